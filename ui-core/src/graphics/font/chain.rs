use core::fmt;

use embedded_graphics::geometry::Point;

use super::{Chainable, Font, Ink, Needs, Run, utf8};
use crate::base::Color;
use crate::graphics::Canvas;

/// Fonts that fall back on each other: a character comes from the first that has it. If none has,
/// the first font paints its mark.
///
/// They stand on one baseline, in a line that is high enough for all of them.
///
/// ```
/// use embedded_graphics::mono_font::iso_8859_5::FONT_9X15;
/// use ui_core::font::{Chain, Chainable, FIXED_8X13};
///
/// static TEXT: Chain = Chain::new(&[&FIXED_8X13, &FONT_9X15]);
/// assert!(TEXT.has('°') && TEXT.has('Ж'));
/// ```
#[derive(Clone, Copy)]
pub struct Chain<'a> {
    fonts: &'a [&'a dyn Chainable],
}

impl<'a> Chain<'a> {
    /// Put the font of most characters first, since it is asked first.
    pub const fn new(fonts: &'a [&'a dyn Chainable]) -> Self {
        Self { fonts }
    }

    fn font_of(&self, character: char) -> Option<&'a dyn Chainable> {
        let found = self.fonts.iter().find(|font| font.has(character));
        found.or(self.fonts.first()).copied()
    }

    /// The font that takes most of a letter and its accents.
    fn font_of_accented(&self, run: &Run<'_>) -> Option<&'a dyn Chainable> {
        let rest = |font: &&dyn Chainable| {
            let trial = &mut Run::new(run.text, 0, 1);
            font.take_run(trial, None);
            trial.text.len()
        };
        self.fonts
            .iter()
            .copied()
            .min_by_key(rest)
            .filter(|font| rest(font) < run.text.len())
    }

    /// The most rows that any of the fonts has above its baseline, and below.
    fn extent(&self) -> (u8, u8) {
        self.fonts.iter().fold((0, 0), |(above, below), font| {
            let baseline = font.baseline();
            (
                above.max(baseline),
                below.max(font.height().saturating_sub(baseline)),
            )
        })
    }

    /// The rows by which `font` is lowered. No line is higher than 255, and it must stay inside.
    fn drop_of(&self, font: &dyn Chainable) -> i32 {
        let drop = self.baseline().saturating_sub(font.baseline());
        drop.min(u8::MAX - font.height()).into()
    }
}

impl Font for Chain<'_> {
    fn height(&self) -> u8 {
        let (above, below) = self.extent();
        above.saturating_add(below)
    }

    fn advance(&self, character: char) -> u8 {
        self.font_of(character)
            .map_or(0, |font| font.advance(character))
    }

    fn paint(&self, character: char, mut at: Point, color: Color, canvas: &mut Canvas<'_>) {
        if let Some(font) = self.font_of(character) {
            at.y = at.y.saturating_add(self.drop_of(font));
            font.paint(character, at, color, canvas);
        }
    }

    fn take_run(&self, run: &mut Run<'_>, mut ink: Option<&mut Ink<'_, '_>>) {
        let (before, stop) = (run.text, run.stop);
        let Some((character, rest)) = utf8::split_first(before) else {
            return;
        };
        let accented = utf8::starts_with_accent(rest)
            .then(|| self.font_of_accented(run))
            .flatten();

        // Only the first font goes on beyond one cell, since it may have what the others have.
        if accented.is_some() {
            run.stop = run.x + 1;
        }
        for &font in accented.iter().chain(self.fonts) {
            match &mut ink {
                Some(Ink { canvas, color, top }) => {
                    let (color, top) = (*color, *top + self.drop_of(font));
                    font.take_run(run, Some(&mut Ink { canvas, color, top }));
                }
                None => font.take_run(run, None),
            }
            if run.text.len() < before.len() || font.has(character) {
                break;
            }
            run.stop = run.x + 1;
        }
        run.stop = stop;
    }

    fn needs(&self) -> Needs {
        self.fonts
            .iter()
            .map(|font| font.needs())
            .fold(Needs::NONE, |all, one| Needs {
                overhang: all.overhang.max(one.overhang),
                is_shaped: all.is_shaped || one.is_shaped,
                reordering: all.reordering.or(one.reordering),
            })
    }

    #[cfg(feature = "inspect")]
    fn lacks(&self, character: char) -> bool {
        self.fonts.iter().all(|it| it.lacks(character))
    }
}

impl Chainable for Chain<'_> {
    fn has(&self, character: char) -> bool {
        self.fonts.iter().any(|font| font.has(character))
    }

    fn baseline(&self) -> u8 {
        self.fonts
            .iter()
            .fold(0, |most, font| most.max(font.baseline()))
    }
}

impl fmt::Debug for Chain<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Chain({} fonts)", self.fonts.len())
    }
}
