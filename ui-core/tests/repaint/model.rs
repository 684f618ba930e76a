//! What the test has asked for, kept as plain data beside the `Ui`.

use embedded_graphics::mono_font::{MonoFont, iso_8859_1};
use fastrand::Rng;
use ui_core::font::{FIXED_6X10, FIXED_8X13, Font};
use ui_core::widget::Widget;
use ui_core::{
    Anchor, Bar, Button, Color, Element, Error, Handle, Length, Padding, Panel, Pool, Size, Style,
    Text, Theme, Ui, UiBuf, theme,
};

/// A style, in terms that the reference painter can read.
pub struct Look {
    /// Fill, border, text and accent.
    pub normal: [Color; 4],
    pub focused: [Color; 4],
    pub border_width: u8,
    pub radius: u8,
    pub face: &'static MonoFont<'static>,
    pub style: Style,
}

const fn look(
    normal: [Color; 4],
    focused: [Color; 4],
    (border_width, radius): (u8, u8),
    (font, face): (&'static dyn Font, &'static MonoFont<'static>),
) -> Look {
    let style = Style::PLAIN
        .fill(normal[0])
        .border(border_width, normal[1])
        .text(normal[2])
        .accent(normal[3])
        .focused_fill(focused[0])
        .focused_border(focused[1])
        .focused_text(focused[2])
        .focused_accent(focused[3])
        .text_padding(Padding::xy(PADDING.0, PADDING.1))
        .radius(radius)
        .font(font);
    Look {
        normal,
        focused,
        border_width,
        radius,
        face,
        style,
    }
}

const NONE: Color = Color::NONE;
const RED: Color = Color::hex(0xC0_2010);
const LIME: Color = Color::hex(0x90_F040);
const NAVY: Color = Color::hex(0x10_2070);
const SMALL: (&dyn Font, &MonoFont) = (&FIXED_6X10, &iso_8859_1::FONT_6X10);
const LARGE: (&dyn Font, &MonoFont) = (&FIXED_8X13, &iso_8859_1::FONT_8X13);
const FOREIGN: (&dyn Font, &MonoFont) = (&iso_8859_1::FONT_9X15, &iso_8859_1::FONT_9X15);

#[rustfmt::skip]
pub static LOOKS: [Look; 7] = [
    look([NONE, NONE, Color::TEXT, Color::ACCENT], [NONE, NONE, RED, LIME], (0, 0), SMALL),
    look([NONE, NONE, LIME, RED], [LIME, NONE, NAVY, NAVY], (2, 3), FOREIGN),
    look([NAVY, NONE, LIME, LIME], [LIME, RED, NAVY, RED], (1, 0), LARGE),
    look([LIME, RED, NAVY, RED], [RED, LIME, LIME, LIME], (1, 4), SMALL),
    look([NONE, Color::TEXT, Color::TEXT, LIME], [NONE, NONE, LIME, LIME], (3, 9), SMALL),
    look([Color::CONTROL, Color::OUTLINE, Color::MUTED, RED], [Color::ACCENT; 4], (1, 2), LARGE),
    look([RED, NONE, Color::WHITE, LIME], [LIME, NONE, RED, RED], (0, 200), SMALL),
];

pub const PADDING: (u8, u8) = (3, 1);

pub static THEMES: [Theme; 3] = [theme::DARK, theme::LIGHT, theme::MONO];

#[derive(Clone, Debug)]
pub enum Content {
    Panel { flow: u8, gap: u8, padding: Padding },
    Text { text: &'static str, align: Anchor },
    Button { text: &'static str, align: Anchor },
    Bar { min: i32, max: i32, value: i32 },
}

#[derive(Clone)]
pub struct Item {
    pub parent: Option<Handle>,
    pub content: Content,
    pub look: &'static Look,
    pub depth: Option<u8>,
    pub anchor: Anchor,
    pub offset: (i32, i32),
    pub size: (Length, Length),
    pub hidden: bool,
    pub disabled: bool,
    pub overlay: bool,
    pub modal: bool,
}

impl Item {
    pub fn add(&self, ui: &mut Ui, parent: Option<Handle>) -> Result<Handle, Error> {
        match self.content {
            Content::Panel { flow, gap, padding } => {
                let panel = [Panel::new(), Panel::row(), Panel::column()][usize::from(flow)];
                self.add_as(panel.gap(gap).padding(padding), ui, parent)
            }
            Content::Text { text, align } => self.add_as(Text::new(text).align(align), ui, parent),
            Content::Button { text, align } => {
                self.add_as(Button::new(text).align(align), ui, parent)
            }
            Content::Bar { min, max, value } => {
                self.add_as(Bar::new(min..=max).value(value), ui, parent)
            }
        }
    }

    fn add_as<W: Widget>(
        &self,
        element: Element<W>,
        ui: &mut Ui,
        parent: Option<Handle>,
    ) -> Result<Handle, Error> {
        let mut element = element
            .style(&self.look.style)
            .anchor(self.anchor)
            .offset(self.offset.0, self.offset.1)
            .size(self.size.0, self.size.1);
        element = parent.map_or(element, |parent| element.parent(parent));
        element = self.depth.map_or(element, |depth| element.depth(depth));
        element = if self.hidden {
            element.hidden()
        } else {
            element
        };
        element = if self.disabled {
            element.disabled()
        } else {
            element
        };
        element = if self.overlay {
            element.overlay()
        } else {
            element
        };
        element = if self.modal { element.modal() } else { element };
        ui.add(element).map(Handle::untyped)
    }
}

pub struct Model {
    pub size: Size,
    pub theme: &'static Theme,
    /// Siblings are in their order.
    pub items: Vec<(Handle, Item)>,
    pub removed: Vec<Handle>,
}

impl Model {
    pub fn new(ui: &mut Ui, rng: &mut Rng) -> Self {
        let mut model = Self {
            size: Size::zero(),
            theme: &THEMES[0],
            items: Vec::new(),
            removed: Vec::new(),
        };
        model.set_screen(ui, rng);
        model
    }

    pub fn set_screen(&mut self, ui: &mut Ui, rng: &mut Rng) {
        self.size = Size::new(rng.u32(30..100), rng.u32(20..70));
        self.theme = &THEMES[rng.usize(..THEMES.len())];
        ui.set_screen(self.size, self.theme);
    }

    pub fn item(&self, handle: Handle) -> &Item {
        &self.items.iter().find(|(own, _)| *own == handle).unwrap().1
    }

    /// The element, then its parent, and so on.
    pub fn lineage(&self, handle: Handle) -> impl Iterator<Item = (Handle, &Item)> {
        std::iter::successors(Some(handle), |&handle| self.item(handle).parent)
            .map(|handle| (handle, self.item(handle)))
    }

    pub fn tree_order(&self, parent: Option<Handle>) -> Vec<Handle> {
        let children = self.items.iter().filter(|(_, item)| item.parent == parent);
        children
            .flat_map(|&(child, _)| [vec![child], self.tree_order(Some(child))].concat())
            .collect()
    }

    /// The shown elements, from the bottom up.
    pub fn drawing_order(&self) -> Vec<Handle> {
        let mut order = self.tree_order(None);
        order.retain(|&handle| self.lineage(handle).all(|(_, item)| !item.hidden));
        order.sort_by_key(|&handle| {
            self.lineage(handle)
                .find_map(|(_, item)| item.depth)
                .unwrap_or(0)
        });
        order
    }

    /// Checks the tree, the layout and the focus of a `Ui` that has just been laid out.
    pub fn check(&self, ui: &Ui, case: &str) {
        let order = self.tree_order(None);
        let actual: Vec<_> = ui.elements().map(|info| info.handle()).collect();
        assert_eq!(actual, order, "{case}");
        assert_eq!(ui.usage(Pool::Elements).used(), order.len(), "{case}");
        for &handle in &self.removed {
            assert_eq!(ui.get(handle).err(), Some(Error::Stale), "{case}");
        }
        self.check_layout(ui, &order, case);
        self.check_focus(ui, case);
    }

    /// Laying out what is dirty gives what laying out a new `Ui` gives.
    fn check_layout(&self, ui: &Ui, order: &[Handle], case: &str) {
        let mut fresh: UiBuf<24> = UiBuf::new();
        fresh.set_screen(self.size, self.theme);
        let mut twins = std::collections::HashMap::new();
        for &handle in order {
            let item = self.item(handle);
            let parent = item.parent.map(|parent| twins[&parent]);
            twins.insert(handle, item.add(&mut fresh, parent).unwrap());
        }
        fresh.layout();
        for (kept, new) in ui.elements().zip(fresh.elements()) {
            assert_eq!(
                (kept.rect(), kept.text()),
                (new.rect(), new.text()),
                "{case}"
            );
        }
    }

    fn check_focus(&self, ui: &Ui, case: &str) {
        let shown = self.drawing_order();
        let scope = shown
            .iter()
            .copied()
            .rfind(|&handle| self.item(handle).modal);
        let can_focus = |handle: Handle| {
            let modal = self.lineage(handle).find(|(_, item)| item.modal);
            matches!(self.item(handle).content, Content::Button { .. })
                && self
                    .lineage(handle)
                    .all(|(_, item)| !item.hidden && !item.disabled)
                && modal.map(|(modal, _)| modal) == scope
        };
        match ui.focused() {
            Some(handle) => assert!(can_focus(handle), "{case}"),
            None => assert!(!shown.into_iter().any(can_focus), "no focus: {case}"),
        }
    }
}
