mod bar;

use super::control::{Options, Pens, changed_if, mark, selection};
use crate::widget::{
    Bookmark, Canvas, Changes, Context, Cue, Gesture, Phase, Response, Step, Widget,
};
use crate::{Anchor, Color, Element, Error, Handle, Labels, Rect, Size, Style, Ui};
use bar::TabBar;

/// A bar of tabs. The elements that follow it in its parent are its pages, in the order of the
/// tabs: from the next frame or input on, it shows the selected one and hides the others.
///
/// | input | does |
/// | --- | --- |
/// | Left, Right | the tab before or after; at either end, moves the focus |
/// | OK | starts and ends edit mode, in which all arrows, an encoder and a lone button choose |
/// | a tap | that tab |
///
/// Each new tab sends [`Event::Changed`](crate::Event::Changed). Its [value](Widget::value) is the
/// index. If the focus is on a page that it hides, the bar takes it. Tabs that do not all fit scroll
/// between two arrows, which can be tapped too.
///
/// ```
/// use ui_core::{Length::Fill, Panel, Tabs, Toggle, UiBuf};
///
/// let mut ui: UiBuf<6> = UiBuf::new();
/// let book = ui.add(Panel::column().size(Fill, Fill))?;
/// let tabs = ui.add(Tabs::new(&["Heat", "Fan"]).parent(book).width(Fill))?;
/// let heat = ui.add(Panel::column().parent(book).size(Fill, Fill))?;
/// let fan = ui.add(Panel::column().parent(book).size(Fill, Fill))?;
/// ui.add(Toggle::new("Eco").parent(heat))?;
/// ui.add(Toggle::new("Quiet").parent(fan))?;
/// ui.edit(tabs)?.set_selected(1);
/// # Ok::<(), ui_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tabs {
    options: Options,
}

selection!(Tabs);

impl Tabs {
    /// A bar in which the first of `titles` is selected.
    #[inline]
    pub fn new(titles: impl Into<Labels>) -> Element<Self> {
        Element::new(Self::unpack((titles.into(), [0; 2])))
    }

    /// The thickness of the line under the selected tab.
    fn underline(cx: &Context<'_>) -> i32 {
        1 + mark::stroke(cx.line_height() + 3)
    }

    /// `shown` is the part of the tab that its title is centred in.
    fn paint_tab(
        &self,
        (index, area): (i32, Rect),
        shown: Rect,
        pens: &Pens,
        cx: &Context<'_>,
        canvas: &mut Canvas<'_>,
    ) {
        let (underline, _) = area.split_bottom(Self::underline(cx));
        let ink = if index != self.options.selected {
            pens.soft()
        } else if cx.is_focused() {
            // In edit mode it keeps clear of the ring around the bar.
            let margin = if cx.is_editing() {
                mark::stroke(cx.line_height()) + 1
            } else {
                0
            };
            pens.highlight(area.inset(margin, margin), cx, canvas).ink
        } else {
            canvas.fill(underline, pens.accent);
            pens.ink
        };
        let (room, _) = shown.split_top(underline.top() + 1 - area.top());
        cx.line_of(self.options.text(index, cx), room, Anchor::Center)
            .paint_cut(0, ink, canvas);
    }

    fn show_page(ui: &mut Ui, this: Handle<Self>) -> Option<()> {
        let bar = ui.get(this).ok()?;
        let (mut page, mut before) = (bar.next_sibling()?, bar.widget::<Self>()?.options.selected);
        loop {
            let info = ui.get(page).ok()?;
            let next = info.next_sibling();
            if info.is_attachment() {
                page = next?;
                continue;
            }
            if before != 0 && info.holds_focus() {
                // If the bar cannot have it, hiding moves it on.
                ui.focus(this).ok();
            }
            ui.set_visible(page, before == 0).ok()?;
            (page, before) = (next?, before - 1);
        }
    }
}

impl Widget for Tabs {
    type State = (Labels, [u32; 2]);
    const MIRRORED: bool = true;
    const FOCUSABLE: bool = true;
    const ADJUSTABLE: bool = true;
    const TOUCHABLE: bool = true;
    const REACTS: bool = true;
    const MOVABLE: bool = true;
    /// The focus fills only the selected tab, with the focused accent.
    const STYLE: &'static Style = &Style::PLAIN
        .fill(Color::SURFACE)
        .focused_text(Color::TEXT)
        .focused_accent(Color::ACCENT);

    fn pack(self) -> Self::State {
        self.options.pack()
    }

    fn unpack((labels, [selected, _]): Self::State) -> Self {
        let options = Options::new(labels, selected);
        Self { options }
    }

    fn bookmark(&self) -> Option<Bookmark> {
        Some(Bookmark([self.options.selected as u32, 0]))
    }

    fn resumed(mut self, Bookmark([selected, _]): Bookmark) -> Option<Self> {
        self.options.select(selected as i32);
        Some(self)
    }

    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        let (mut bar, pens) = (TabBar::new(&self.options, cx), Pens::of(cx));
        if cx.is_editing() {
            canvas.outline(
                cx.area(),
                cx.radius(),
                mark::stroke(cx.line_height()) as u8,
                pens.accent,
            );
        } else if cx.is_enabled() {
            canvas.fill(cx.area().split_bottom(1).0, Color::OUTLINE);
        }
        bar.arrows
            .paint(mark::arrow, self.options.ways(), &pens, cx, canvas);
        let canvas = &mut canvas.clipped_to(bar.view);
        while let Some((index, tab)) = bar.next_tab() {
            let canvas = &mut canvas.clipped_to(tab);
            if !canvas.clip().is_empty() {
                // The selected one is in view, unless it is wider than that.
                let shown = if index == self.options.selected {
                    tab.intersection(bar.view)
                } else {
                    tab
                };
                self.paint_tab((index, tab), shown, &pens, cx, canvas);
            }
        }
    }

    fn measure(&self, cx: &Context<'_>) -> Size {
        let [_, top, _, bottom] = cx.text_padding().edges();
        let height =
            cx.line_height() + i32::from(top) + i32::from(bottom) + Self::underline(cx) - 1;
        let width = TabBar::new(&self.options, cx).needed;
        Size::new(width as u32, height as u32)
    }

    fn cursor(&self, cx: &Context<'_>) -> Rect {
        let mut bar = TabBar::new(&self.options, cx);
        let selected = core::iter::from_fn(|| bar.next_tab())
            .find(|&(index, _)| index == self.options.selected);
        selected.map_or(cx.area(), |(_, tab)| tab.intersection(cx.area()))
    }

    fn changed(&self, before: &Self, cx: &Context<'_>, changes: &mut Changes<'_>) {
        let (old, new) = (&before.options, &self.options);
        let mut bar = TabBar::new(new, cx);
        if !new.labels.is_same(old.labels) || bar.left != TabBar::new(old, cx).left {
            return changes.mark(cx.area());
        }
        while let Some((index, tab)) = bar.next_tab() {
            if index == old.selected || index == new.selected {
                changes.mark(tab);
            }
        }
        bar.arrows.mark_changes(old.ways(), new.ways(), changes);
    }

    fn adjust(&mut self, step: Step) -> Response {
        self.options.adjust(step)
    }

    fn touch(&mut self, gesture: Gesture, cx: &Context<'_>) -> Response {
        if gesture.phase() != Phase::Tap {
            return Response::Ignored;
        }
        let index = TabBar::new(&self.options, cx).index_at(gesture.origin().x);
        changed_if(self.options.select(index))
    }

    fn react(ui: &mut Ui, this: Handle<Self>, cue: Cue) -> Result<Response, Error> {
        if matches!(cue, Cue::Layout) {
            Self::show_page(ui, this);
        }
        Ok(Response::Ignored)
    }

    fn value(&self) -> Option<i32> {
        Some(self.options.selected)
    }

    fn set_value(&mut self, value: i32) {
        self.options.select(value);
    }
}
