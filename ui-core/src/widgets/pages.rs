mod dots;

use super::control::changed_if;
use crate::widget::{
    Bookmark, Canvas, Changes, Context, Cue, Flow, Gesture, Layout, Pace, Phase, Response, Widget,
};
use crate::{
    Color, Element, Error, Handle, Info, Key, Length::Fill, Millis, Padding, Rect, Size, Style, Ui,
};
use dots::Dots;

/// The units of a page's width.
const PAGE: i32 = 1 << 14;
/// Each millisecond of a snap covers this part of the way that is left.
const EASE: u32 = 64;
/// A flick counts as this many times the momentum of the finger.
const FLING_GAIN: i32 = 3;

/// Up to 255 pages side by side, of which one is shown. Its children are the pages, and each fills it. It
/// fills its parent unless it is given a size.
///
/// | input | does |
/// | --- | --- |
/// | a drag sideways | moves the pages with the finger, and snaps to the nearer or the one that is flicked in |
/// | Left, Right | turns the page, if the focus has nowhere to go that way |
/// | an encoder, a lone button | goes through the controls of a page, and then on to the next page |
/// | Down, OK | go from the dots to the first control of the page |
///
/// Each new page sends [`Event::Changed`](crate::Event::Changed). Its [value](Widget::value) is the index.
/// Pages that are out of view are hidden, so they cost no time and take no focus.
///
/// ```
/// use ui_core::{Key, Pages, Panel, Size, Text, UiBuf, theme};
///
/// let mut ui: UiBuf<5> = UiBuf::new();
/// ui.set_screen(Size::new(240, 240), &theme::DARK);
/// let pages = ui.add(Pages::new())?;
/// for title in ["Time", "Steps"] {
///     let page = ui.add(Panel::new().parent(pages))?;
///     ui.add(Text::new(title).centered().parent(page))?;
/// }
/// ui.input(Key::Right);
/// assert_eq!(ui.widget(pages)?.selected(), 1);
/// # Ok::<(), ui_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pages {
    selected: u8,
    /// As of the last layout.
    count: u8,
    has_dots: bool,
    /// A finger is dragging it.
    is_held: bool,
    /// How far it is beyond the selected page, up to one page either way.
    lead: i32,
}

impl Pages {
    /// One that shows its first page, and a dot for each page below that.
    #[inline]
    pub fn new() -> Element<Self> {
        Element::new(Self {
            has_dots: true,
            ..Self::unpack([0; 2])
        })
        .size(Fill, Fill)
    }

    /// The index of the page that is shown, or that it is on its way to.
    pub const fn selected(&self) -> usize {
        self.selected as usize
    }

    /// Slides to a page, or to the last if there are too few.
    pub fn set_selected(&mut self, index: usize) {
        let index = index.min(u8::MAX.into()) as u8;
        self.lead = (self.position() - i32::from(index) * PAGE).clamp(-PAGE, PAGE);
        self.selected = index;
    }

    fn position(&self) -> i32 {
        i32::from(self.selected) * PAGE + self.lead
    }

    /// Returns whether there is a page that way.
    fn turn(&mut self, way: i8) -> bool {
        let next = self
            .selected
            .checked_add_signed(way)
            .filter(|&it| way != 0 && it < self.count);
        next.map(|it| self.set_selected(it.into())).is_some()
    }

    fn confine(&mut self) {
        let last = self.count.saturating_sub(1);
        if self.selected > last {
            (self.selected, self.lead) = (last, 0);
        }
        let lead =
            self.position().min(i32::from(last) * PAGE).max(0) - i32::from(self.selected) * PAGE;
        self.lead = lead.clamp(-PAGE, PAGE);
    }

    fn follow(&mut self, gesture: Gesture, width: i32) -> Response {
        let in_units = |pixels: i32| {
            pixels
                .saturating_mul(PAGE)
                .checked_div(width)
                .unwrap_or(0)
                .clamp(-2 * PAGE, 2 * PAGE)
        };
        let (delta, before) = (gesture.delta(), self.lead);
        match gesture.phase() {
            Phase::Drag if self.is_held || delta.x.abs() > delta.y.abs() => {
                self.lead -= in_units(delta.x);
                self.confine();
                // A drag against the first or the last page is left to what is around it.
                self.is_held |= self.lead != before;
                if self.is_held {
                    Response::Handled
                } else {
                    Response::Ignored
                }
            }
            phase if core::mem::take(&mut self.is_held) && phase == Phase::Release => {
                let aim = self.lead - in_units(gesture.momentum().x * FLING_GAIN);
                changed_if(
                    aim.abs() > PAGE / 2
                        && aim.signum() == before.signum()
                        && self.turn(aim.signum() as i8),
                )
            }
            _ => Response::Ignored,
        }
    }

    fn answer(&mut self, this: Info<'_>, cue: Cue) -> Response {
        let way = match cue {
            Cue::Touch(gesture) => return self.follow(gesture, this.rect().width()),
            Cue::Input(input) => match input.key() {
                Key::Next | Key::Cycle if controls(this).last().is_none_or(Info::is_focused) => 1,
                Key::Right if this.is_focused() => 1,
                Key::Left | Key::Prev if this.is_focused() => -1,
                _ => 0,
            },
            Cue::Unhandled(Key::Right) => 1,
            Cue::Unhandled(Key::Left) => -1,
            // A lone button has no way back, so it starts again.
            Cue::Entered(Key::Cycle) | Cue::Unhandled(Key::Cycle) if self.selected > 0 => {
                self.set_selected(0);
                return Response::Changed;
            }
            _ => 0,
        };
        if self.turn(way) {
            Response::Changed
        } else {
            Response::Ignored
        }
    }

    /// Shows the one or two pages that are in view, and hides the others.
    fn arrange(ui: &mut Ui, this: Handle<Self>) -> Result<(), Error> {
        let (info, mut pages) = (ui.get(this)?, ui.widget(this)?);
        pages.count = pages_of(info).count() as u8;
        if !info.is_drawn() {
            pages.lead = 0;
        }
        pages.confine();
        ui.set_widget(this, pages)?;
        for index in 0..pages.count {
            let page = pages_of(ui.get(this)?)
                .nth(index.into())
                .ok_or(Error::Stale)?;
            let (handle, has_focus) = (page.handle(), page.holds_focus());
            if index != pages.selected && has_focus {
                // If the dots cannot have it, hiding moves it on.
                ui.focus(this).ok();
            }
            ui.set_visible(
                handle,
                (i32::from(index) * PAGE - pages.position()).abs() < PAGE,
            )?;
        }
        Ok(())
    }
}

fn pages_of(this: Info<'_>) -> impl Iterator<Item = Info<'_>> {
    this.children()
        .filter(|it| !it.is_overlay())
        .take(u8::MAX.into())
}

/// What can have the focus in the selected page.
fn controls(this: Info<'_>) -> impl Iterator<Item = Info<'_>> {
    let page = this
        .widget::<Pages>()
        .and_then(|it| pages_of(this).nth(it.selected()));
    let all = this
        .descendants()
        .filter(move |it| page.is_some_and(|page| page.contains(it.handle())));
    all.filter(|it| it.is_focusable() && it.is_reachable())
}

impl Element<Pages> {
    /// Starts it at a page.
    #[inline]
    pub fn selected(self, index: usize) -> Self {
        self.with(|it| it.set_selected(index))
    }

    /// Leaves out the dots, and gives their room to the pages.
    #[inline]
    pub fn without_dots(self) -> Self {
        self.with(|it| it.has_dots = false)
    }
}

impl Widget for Pages {
    type State = [u32; 2];
    const MIRRORED: bool = true;
    const FOCUSABLE: bool = true;
    const TOUCHABLE: bool = true;
    const REACTS: bool = true;
    const TIMED: bool = true;
    const LAYOUT: Layout = Layout::PAGES;
    /// Only the dots show the focus.
    const STYLE: &'static Style = &Style::PLAIN
        .focused_text(Color::TEXT)
        .focused_accent(Color::ACCENT);

    fn pack(self) -> [u32; 2] {
        [
            u32::from_le_bytes([
                self.selected,
                self.count,
                self.has_dots.into(),
                self.is_held.into(),
            ]),
            self.lead as u32,
        ]
    }

    fn unpack([word, lead]: [u32; 2]) -> Self {
        let [selected, count, has_dots, is_held] = word.to_le_bytes();
        Self {
            selected,
            count,
            has_dots: has_dots != 0,
            is_held: is_held != 0,
            lead: lead as i32,
        }
    }

    fn bookmark(&self) -> Option<Bookmark> {
        Some(Bookmark([self.selected.into(), 0]))
    }

    fn resumed(self, Bookmark([selected, _]): Bookmark) -> Option<Self> {
        Some(Self {
            selected: selected as u8,
            lead: 0,
            ..self
        })
    }

    fn keep(&mut self, old: &Self) {
        *self = Self {
            has_dots: self.has_dots,
            ..*old
        };
    }

    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        Dots::of(self, cx).paint(self.selected, cx, canvas);
    }

    fn measure(&self, cx: &Context<'_>) -> Size {
        Size::new(12, 5) * cx.line_height() as u32
    }

    fn flow(&self, cx: &Context<'_>) -> Flow {
        let pixels = (self.position().rem_euclid(PAGE) * cx.area().width() + PAGE / 2) / PAGE;
        Flow::ROW
            .padding(Padding::new(0, 0, 0, Dots::room(self, cx)))
            .scrolled(pixels)
    }

    fn ink(&self, cx: &Context<'_>) -> Rect {
        Dots::of(self, cx).area
    }

    fn changed(&self, before: &Self, cx: &Context<'_>, changes: &mut Changes<'_>) {
        if (self.selected, self.count, self.has_dots)
            != (before.selected, before.count, before.has_dots)
        {
            changes.mark(self.ink(cx).envelope(before.ink(cx)));
        }
    }

    fn update(&mut self, elapsed: Millis, _: &Context<'_>) -> Pace {
        if !self.is_held {
            let step = (self.lead.unsigned_abs() * elapsed.get().min(EASE)).div_ceil(EASE);
            self.lead -= step as i32 * self.lead.signum();
            // What is left is less than a pixel.
            if self.lead.abs() < PAGE >> 9 {
                self.lead = 0;
            }
        }
        if self.is_held || self.lead == 0 {
            Pace::Idle
        } else {
            Pace::Moving
        }
    }

    fn react(ui: &mut Ui, this: Handle<Self>, cue: Cue) -> Result<Response, Error> {
        let (info, mut pages) = (ui.get(this)?, ui.widget(this)?);
        match cue {
            Cue::Layout => Self::arrange(ui, this).map(|()| Response::Ignored),
            Cue::Input(input)
                if info.is_focused() && matches!(input.key(), Key::Down | Key::Ok) =>
            {
                let first = controls(info).next().map(Info::handle);
                first.map_or(Ok(Response::Ignored), |it| {
                    ui.focus(it).map(|()| Response::Handled)
                })
            }
            Cue::Touch(gesture) if gesture.phase() == Phase::Tap => Ok(Response::Handled),
            _ => {
                let response = pages.answer(info, cue);
                ui.set_widget(this, pages).map(|()| response)
            }
        }
    }

    fn value(&self) -> Option<i32> {
        Some(self.selected.into())
    }

    fn set_value(&mut self, value: i32) {
        self.set_selected(value.max(0) as usize);
    }
}
