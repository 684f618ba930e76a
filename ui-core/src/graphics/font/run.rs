//! Going through a text cell by cell.
//!
//! A cell is the least that a font sets by itself: a character, a letter with its marks, a syllable, or
//! Arabic letters that are joined.

use super::line::Reordering;
use super::{Font, blanks, utf8};
use crate::base::{Color, Point, Span};
use crate::graphics::Canvas;

/// Further than any rectangle reaches. A longer line stops growing there.
pub(super) const FAR: i32 = 1 << 20;

/// What is left of a text, and where its next cell begins.
#[derive(Clone, Copy, Debug)]
pub struct Run<'a> {
    /// UTF-8.
    pub(super) text: &'a [u8],
    pub(super) x: i32,
    /// No cell is taken that begins here or later.
    pub(super) stop: i32,
    /// The columns of the cells that were taken, and of all their ink.
    pub(super) reach: Span,
}

/// What a run is painted with.
#[derive(Debug)]
pub struct Ink<'a, 'c> {
    pub(super) canvas: &'a mut Canvas<'c>,
    pub(super) color: Color,
    /// The first row of the cells.
    pub(super) top: i32,
}

/// What a line must allow for in a font.
#[derive(Clone, Copy, Debug)]
pub struct Needs {
    /// The most pixels by which ink begins before its cell.
    pub(crate) overhang: u8,
    /// A cell may be more than one character, or depend on the next, or have ink outside itself.
    pub(crate) is_shaped: bool,
    /// Set for a font with letters that run from right to left.
    pub(crate) reordering: Option<&'static Reordering>,
}

impl Needs {
    pub(crate) const NONE: Self = Self {
        overhang: 0,
        is_shaped: false,
        reordering: None,
    };
}

impl<'a> Run<'a> {
    pub(super) const fn new(text: &'a [u8], x: i32, stop: i32) -> Self {
        let reach = Span::new(x, x);
        Self {
            text,
            x,
            stop,
            reach,
        }
    }

    /// Paints its cells up to the stop.
    pub(super) fn paint(&mut self, font: &dyn Font, ink: &mut Ink<'_, '_>) {
        while self.is_open() {
            let len = self.text.len();
            font.take_run(self, Some(ink));
            if self.text.len() == len {
                self.paint_character(font, ink);
            }
        }
    }

    /// Paints one that the font has left.
    #[inline(never)] // It would be on the stack under all the others.
    fn paint_character(&mut self, font: &dyn Font, ink: &mut Ink<'_, '_>) {
        let at = Point::new(self.x, ink.top);
        if let Some(shown) = take_character(font, &mut self.text, &mut self.x)
            && self.x > ink.canvas.clip().left()
        {
            font.paint(shown, at, ink.color, ink.canvas);
        }
    }

    pub(super) const fn is_open(&self) -> bool {
        self.x < self.stop && !self.text.is_empty()
    }
}

/// Takes a character that a font has left in its run, moves `x` on by its cell, and returns what it shows as.
#[inline]
pub(super) fn take_character(font: &dyn Font, text: &mut &[u8], x: &mut i32) -> Option<char> {
    let shown = match **text {
        [byte @ b' '..=b'~', ref rest @ ..] => {
            *text = rest;
            byte.into()
        }
        _ => take_unusual(text)?,
    };
    *x += i32::from(font.advance(shown));
    Some(shown)
}

#[inline(never)] // Plain ASCII is spared its stack.
fn take_unusual(text: &mut &[u8]) -> Option<char> {
    let character;
    (character, *text) = utf8::split_first(text)?;
    blanks::shown_as(character, text.is_empty())
}
