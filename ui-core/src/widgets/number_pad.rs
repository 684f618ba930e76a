use super::control::Pens;
use super::key_grid::{self, KeyGrid, Legend, Outcome, Pick};
use super::text_entry::Cap;
use crate::format::TextBuf;
use crate::widget::{Canvas, Changes, Context, Cue, Response, Widget};
use crate::{Anchor, Decimal, Element, Error, Handle, Length::Fill, Quantity, Size, Style, Ui};

/// Room for two numbers and a unit.
const LINE_BYTES: usize = 64;

/// A number over the keys to type it with, which are picked as those of a [`Keyboard`](crate::Keyboard) are. It fills
/// its parent unless it is given a size.
///
/// It has a point and a minus only if its [`Quantity`] needs them. The value stays as it is until the tick is pressed,
/// which sends [`Event::Changed`](crate::Event::Changed). A number outside the range is refused, and the range is shown.
///
/// ```
/// use ui_core::{Key, NumberPad, Quantity, Size, UiBuf, theme};
///
/// static VOLTS: Quantity = Quantity::new(0..=3000).decimals(2);
///
/// let mut ui: UiBuf<1> = UiBuf::new();
/// ui.set_screen(Size::new(320, 240), &theme::DARK);
/// let volts = ui.add(NumberPad::new(&VOLTS))?;
/// for key in [Key::Ok, Key::Prev, Key::Ok] {
///     ui.input(key);
/// }
/// assert_eq!(ui.widget(volts)?.value(), 100);
/// # Ok::<(), ui_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NumberPad {
    quantity: &'static Quantity,
    value: i32,
    typed: Typed,
    pick: Pick,
}

/// What has been typed since the last tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Typed {
    /// Without the point.
    digits: u32,
    /// How many of them follow the point, if there is one.
    decimals: Option<u8>,
    is_negative: bool,
    stage: Stage,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Stage {
    #[default]
    Blank,
    Typing,
    Refused,
}

impl NumberPad {
    /// One at the value nearest to zero.
    #[inline]
    pub fn new(quantity: &'static Quantity) -> Element<Self> {
        Element::new(Self::unpack((quantity, [0; 3])))
            .value(0)
            .size(Fill, Fill)
    }

    /// The value, without its point.
    pub const fn value(&self) -> i32 {
        self.value
    }

    /// Sets the value, or the end of the range that it is beyond.
    pub fn set_value(&mut self, value: i32) {
        self.value = self.quantity.steps.limit(value);
    }

    fn legend(&self, row: u8, column: u8, cx: &Context<'_>) -> Option<(Legend, u8)> {
        let last_row = [
            (*self.quantity.whole_range().start() < 0).then_some(Cap::Character('-')),
            (self.quantity.decimal_places() > 0)
                .then_some(Cap::Character(cx.language().decimal_point().into())),
            Some(Cap::Delete),
            Some(Cap::Character('0')),
            Some(Cap::Done),
        ];
        let cap = match row {
            0..3 => (column < 3).then(|| Cap::Character((b'1' + 3 * row + column).into())),
            _ => last_row.into_iter().flatten().nth(column.into()),
        };
        Some((Legend::Cap(cap?), 1))
    }

    fn line(&self, cx: &Context<'_>) -> TextBuf<LINE_BYTES> {
        let (
            Typed {
                digits,
                decimals,
                is_negative,
                stage,
            },
            quantity,
        ) = (self.typed, self.quantity);
        let (unit, mut point) = (quantity.unit_label(), [0; 4]);
        match stage {
            Stage::Blank => cx.format((quantity.decimal(self.value), unit)),
            Stage::Refused => cx.format((
                quantity.decimal(quantity.steps.start),
                "..",
                quantity.decimal(quantity.steps.end),
                unit,
            )),
            Stage::Typing => {
                let point = if decimals == Some(0) {
                    &*char::from(cx.language().decimal_point()).encode_utf8(&mut point)
                } else {
                    ""
                };
                cx.format((
                    if is_negative { "-" } else { "" },
                    Decimal::unsigned(digits).decimals(decimals.unwrap_or(0)),
                    point,
                    unit,
                ))
            }
        }
    }

    fn press(&mut self, cap: Cap) -> Response {
        let (mut typed, places) = (self.typed, self.quantity.decimal_places());
        match (cap, typed.decimals) {
            (Cap::Done, _) => return self.enter(),
            (Cap::Delete, None) if typed.digits < 10 => {
                self.typed = Typed::default();
                return Response::Handled;
            }
            (Cap::Delete, Some(0)) => typed.decimals = None,
            (Cap::Delete, decimals) => {
                (typed.digits, typed.decimals) = (typed.digits / 10, decimals.map(|it| it - 1))
            }
            (Cap::Character('-'), _) => typed.is_negative ^= true,
            (Cap::Character(digit @ '0'..='9'), decimals) => {
                let digits = typed
                    .digits
                    .checked_mul(10)
                    .and_then(|it| it.checked_add(u32::from(digit) - u32::from('0')));
                if let Some(digits) = digits.filter(|_| decimals != Some(places)) {
                    (typed.digits, typed.decimals) = (digits, decimals.map(|it| it + 1));
                }
            }
            (_, decimals) => typed.decimals = decimals.or(Some(0)),
        }
        self.typed = Typed {
            stage: Stage::Typing,
            ..typed
        };
        Response::Handled
    }

    fn enter(&mut self) -> Response {
        let typed = core::mem::take(&mut self.typed);
        let missing = self
            .quantity
            .decimal_places()
            .saturating_sub(typed.decimals.unwrap_or(0));
        let size = (0..missing)
            .try_fold(typed.digits, |it, _| it.checked_mul(10))
            .map(i64::from);
        let number = size.map(|it| if typed.is_negative { -it } else { it });
        match (
            typed.stage,
            number.filter(|it| self.quantity.whole_range().contains(it)),
        ) {
            (Stage::Blank, _) => {}
            (Stage::Refused, _) => return Response::Handled,
            (Stage::Typing, Some(number)) => self.value = self.quantity.value(number),
            (Stage::Typing, None) => {
                self.typed.stage = Stage::Refused;
                return Response::Handled;
            }
        }
        Response::Changed
    }
}

impl Element<NumberPad> {
    /// Sets the value, without its point.
    #[inline]
    pub fn value(self, value: i32) -> Self {
        self.with(|it| it.set_value(value))
    }
}

impl Widget for NumberPad {
    type State = (&'static Quantity, [u32; 3]);
    const FOCUSABLE: bool = true;
    const TOUCHABLE: bool = true;
    const REACTS: bool = true;
    const STYLE: &'static Style = key_grid::STYLE;

    fn pack(self) -> Self::State {
        let Typed {
            digits,
            decimals,
            is_negative,
            stage,
        } = self.typed;
        let rest = [
            self.pick.to_bits(),
            decimals.map_or(0, |it| it + 1),
            is_negative.into(),
            stage as u8,
        ];
        (
            self.quantity,
            [self.value as u32, digits, u32::from_le_bytes(rest)],
        )
    }

    fn unpack((quantity, [value, digits, rest]): Self::State) -> Self {
        let [pick, decimals, is_negative, stage] = rest.to_le_bytes();
        let stage = match stage {
            0 => Stage::Blank,
            1 => Stage::Typing,
            _ => Stage::Refused,
        };
        let typed = Typed {
            digits,
            decimals: decimals.checked_sub(1),
            is_negative: is_negative != 0,
            stage,
        };
        Self {
            quantity,
            value: value as i32,
            typed,
            pick: Pick::from_bits(pick),
        }
    }

    fn keep(&mut self, old: &Self) {
        if core::ptr::eq(self.quantity, old.quantity) {
            (self.typed, self.pick) = (old.typed, old.pick);
        }
    }

    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        let (field, pens) = (key_grid::field(cx), Pens::of(cx));
        if field.overlaps(canvas.clip()) {
            let ink = if self.typed.stage == Stage::Typing {
                pens.ink
            } else {
                pens.soft()
            };
            cx.line_of_formatted(&self.line(cx), field, Anchor::Right)
                .paint_cut(0, ink, &mut canvas.clipped_to(field));
        }
        KeyGrid {
            legends: &|row, column| self.legend(row, column, cx),
            cx,
        }
        .paint(self.pick, canvas);
    }

    fn measure(&self, cx: &Context<'_>) -> Size {
        key_grid::measure(5, cx)
    }

    fn changed(&self, before: &Self, cx: &Context<'_>, changes: &mut Changes<'_>) {
        if !core::ptr::eq(self.quantity, before.quantity) {
            return changes.mark(cx.area());
        }
        if (self.typed, self.value) != (before.typed, before.value) {
            for line in [before.line(cx), self.line(cx)] {
                changes.mark(
                    cx.line_of_formatted(&line, key_grid::field(cx), Anchor::Right)
                        .ellipsis()
                        .bounds(),
                );
            }
        }
        KeyGrid {
            legends: &|row, column| self.legend(row, column, cx),
            cx,
        }
        .mark_changes(before.pick, self.pick, changes);
    }

    fn react(ui: &mut Ui, this: Handle<Self>, cue: Cue) -> Result<Response, Error> {
        let (info, before) = (ui.get(this)?, ui.widget(this)?);
        let (Some(cx), mut pad) = (&info.context(), before) else {
            return Ok(Response::Ignored);
        };
        let grid = KeyGrid {
            legends: &|row, column| before.legend(row, column, cx),
            cx,
        };
        let response = match grid.answer(&mut pad.pick, cue, info.is_focused()) {
            Outcome::Ignored => Response::Ignored,
            Outcome::Pressed(Legend::Cap(cap)) => pad.press(cap),
            _ => Response::Handled,
        };
        ui.set_widget(this, pad).map(|()| response)
    }

    fn value(&self) -> Option<i32> {
        Some(self.value)
    }

    fn set_value(&mut self, value: i32) {
        self.set_value(value);
    }
}
