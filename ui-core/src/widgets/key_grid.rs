//! Rows of keys under a line of text, of which one key is picked.

use super::control::{Pens, mark};
use super::text_entry::Cap;
use super::track::track_color;
use crate::widget::{Canvas, Changes, Context, Cue, Phase};
use crate::{Anchor, Color, Input, Key, Rect, Size, Style};

/// Each has this many.
const ROWS: u8 = 4;

/// The focus fills only the picked key.
pub const STYLE: &Style = &Style::PLAIN
    .focused_text(Color::TEXT)
    .focused_accent(Color::ACCENT)
    .text_padding(crate::Padding::NONE);

/// What a key does and shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Legend {
    Cap(Cap),
    /// Changes between small letters and capitals, or two pages of signs. It says whether it is on the second.
    Shift(bool),
    /// Changes between letters and signs.
    Mode(&'static str),
}

/// Gives the key in a row and a column, and its share of the row's width.
pub type Legends<'a> = &'a dyn Fn(u8, u8) -> Option<(Legend, u8)>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pick {
    row: u8,
    column: u8,
}

impl Pick {
    pub const fn to_bits(self) -> u8 {
        self.row << 6 | self.column
    }

    pub const fn from_bits(bits: u8) -> Self {
        Self {
            row: bits >> 6,
            column: bits & 63,
        }
    }
}

/// What a cue has done.
pub enum Outcome {
    Ignored,
    Moved,
    Pressed(Legend),
}

pub struct KeyGrid<'a> {
    pub legends: Legends<'a>,
    pub cx: &'a Context<'a>,
}

/// The size for that many keys side by side.
pub fn measure(columns: u32, cx: &Context<'_>) -> Size {
    let side = 3 * cx.line_height() as u32 / 2;
    Size::new(columns * side, (u32::from(ROWS) + 1) * side)
}

/// The line above the keys, or else one of their rows.
fn band(row: Option<u8>, cx: &Context<'_>) -> Rect {
    let (area, index) = (cx.content_area(), row.map_or(0, |it| i32::from(it) + 1));
    let edge = |index: i32| area.top() + area.height() * index / (i32::from(ROWS) + 1);
    Rect::with_edges(area.left(), edge(index), area.right(), edge(index + 1))
}

/// Where the text goes.
pub fn field(cx: &Context<'_>) -> Rect {
    band(None, cx).inset(cx.line_height() >> 2, 0)
}

impl KeyGrid<'_> {
    fn row(&self, row: u8) -> impl Iterator<Item = (Legend, u8)> {
        (0..63).map_while(move |column| (self.legends)(row, column))
    }

    fn last(&self, row: u8) -> Pick {
        Pick {
            row,
            column: self.row(row).count().saturating_sub(1) as u8,
        }
    }

    /// The keys of a row with their cells.
    fn cells(&self, row: u8) -> impl Iterator<Item = (Legend, Rect)> {
        let (area, total) = (
            band(Some(row), self.cx),
            self.row(row).map(|it| i32::from(it.1)).sum(),
        );
        let edge = move |weights: i32| {
            area.left() + (area.width() * weights).checked_div(total).unwrap_or(0)
        };
        self.row(row).scan(0, move |before, (legend, weight)| {
            let left = edge(core::mem::replace(before, *before + i32::from(weight)));
            Some((
                legend,
                Rect::with_edges(left, area.top(), edge(*before), area.bottom()),
            ))
        })
    }

    fn cell(&self, pick: Pick) -> Rect {
        self.cells(pick.row)
            .nth(pick.column.into())
            .map_or(Rect::EMPTY, |it| it.1)
    }

    /// The key of a row that is nearest to column `x`.
    fn nearest(&self, row: u8, x: i32) -> Pick {
        let before = self.cells(row).filter(|it| it.1.right() <= x).count() as u8;
        Pick {
            row,
            column: before.min(self.last(row).column),
        }
    }

    /// `pick`, or the last of its row if that has become shorter.
    pub fn confined(&self, pick: Pick) -> Pick {
        Pick {
            column: pick.column.min(self.last(pick.row).column),
            ..pick
        }
    }

    /// The key that `key` leads to. Past an edge there is none, unless it `wraps`.
    fn neighbour(&self, pick: Pick, key: Key, wraps: bool) -> Option<Pick> {
        let (Pick { row, column }, cell) = (pick, self.cell(pick));
        let (above, below, x) = (
            (row + ROWS - 1) % ROWS,
            (row + 1) % ROWS,
            (cell.left() + cell.right()) / 2,
        );
        let (next, is_past_edge) = match key {
            Key::Left | Key::Prev if column > 0 => (
                Pick {
                    row,
                    column: column - 1,
                },
                false,
            ),
            Key::Right | Key::Next | Key::Cycle if pick != self.last(row) => (
                Pick {
                    row,
                    column: column + 1,
                },
                false,
            ),
            Key::Left => (self.last(row), true),
            Key::Right => (Pick { row, column: 0 }, true),
            Key::Prev => (self.last(above), row == 0),
            Key::Next | Key::Cycle => (
                Pick {
                    row: below,
                    column: 0,
                },
                below == 0,
            ),
            Key::Up => (self.nearest(above, x), row == 0),
            Key::Down => (self.nearest(below, x), below == 0),
            _ => return None,
        };
        (wraps || !is_past_edge).then_some(next)
    }

    pub fn answer(&self, pick: &mut Pick, cue: Cue, is_focused: bool) -> Outcome {
        let next = match cue {
            _ if !is_focused => None,
            Cue::Input(Input::Press(Key::Ok)) => {
                return (self.legends)(pick.row, pick.column)
                    .map_or(Outcome::Moved, |it| Outcome::Pressed(it.0));
            }
            Cue::Input(input) => self.neighbour(*pick, input.key(), false),
            Cue::Unhandled(key) => self.neighbour(*pick, key, true),
            Cue::Entered(Key::Next | Key::Cycle) => Some(Pick::from_bits(0)),
            Cue::Entered(Key::Prev) => Some(self.last(ROWS - 1)),
            Cue::Touch(gesture) => {
                let at = gesture.origin();
                match (
                    (0..ROWS)
                        .rev()
                        .find(|&row| band(Some(row), self.cx).top() <= at.y),
                    gesture.phase(),
                ) {
                    (Some(row), Phase::Press) => Some(self.nearest(row, at.x)),
                    (None, Phase::Tap) => Some(*pick),
                    // A tap on a key comes again as OK.
                    _ => None,
                }
            }
            _ => None,
        };
        next.map_or(Outcome::Ignored, |next| {
            *pick = next;
            Outcome::Moved
        })
    }

    pub fn mark_changes(&self, before: Pick, pick: Pick, changes: &mut Changes<'_>) {
        if before != pick {
            changes.mark(self.cell(before));
            changes.mark(self.cell(pick));
        }
    }

    pub fn paint(&self, pick: Pick, canvas: &mut Canvas<'_>) {
        let (cx, line) = (self.cx, self.cx.line_height());
        let has_shades = track_color(cx).is_some();
        if !has_shades {
            canvas.fill(band(None, cx).split_bottom(1).0, cx.text_color());
        }
        for row in 0..ROWS {
            if !band(Some(row), cx).overlaps(canvas.clip()) {
                continue;
            }
            for ((legend, cell), column) in self.cells(row).zip(0..) {
                let (canvas, mut pens) = (&mut canvas.clipped_to(cell), Pens::of(cx));
                if canvas.clip().is_empty() {
                    continue;
                }
                let gap = i32::from(has_shades) * mark::stroke(line);
                if cx.is_focused() && pick == (Pick { row, column }) {
                    pens = pens.highlight(cell.inset(gap, gap), cx, canvas);
                } else if has_shades {
                    pens.paper =
                        canvas.resolve(if matches!(legend, Legend::Cap(Cap::Character(_))) {
                            Color::CONTROL
                        } else {
                            Color::TRACK
                        });
                    canvas.fill_rounded(cell.inset(gap, gap), cx.radius(), pens.paper);
                }
                match legend {
                    Legend::Cap(cap) => cap.paint(cell, pens, cx, canvas),
                    Legend::Shift(is_on) => shift(cell, line, is_on, pens.ink, canvas),
                    Legend::Mode(text) => cx
                        .line_of(text, cell, Anchor::Center)
                        .paint(pens.ink, canvas),
                }
            }
        }
    }
}

/// An arrow that points up, with a line under it while it is on.
fn shift(cell: Rect, line: i32, is_on: bool, ink: Color, canvas: &mut Canvas<'_>) {
    let head = (line + 6) >> 2;
    let sign = cell.place(Anchor::Center, 2 * head - 1, 2 * head);
    for row in 0..2 * head {
        let half = match 2 * head - row {
            _ if row < head => row,
            1 if is_on => head - 1,
            ..=2 if is_on => continue,
            _ => head / 3,
        };
        canvas.fill(
            Rect::new(
                sign.left() + head - 1 - half,
                sign.top() + row,
                2 * half + 1,
                1,
            ),
            ink,
        );
    }
}
