//! Every kind of text under random use.

use fastrand::Rng;
use ui_core::widget::{Widget, WithText};
use ui_core::{Anchor, Data, Element, Error, Handle, Label, Language, Panel, Text, Ui};
use ui_core::{CutText, Marquee, Turn, TurnedText, WrappedText};

use crate::support::{Subject, monkey};

const PIECES: [&str; 12] = [
    "a", "on", "21.5", " ", " ", "-", "\n", "\r\n", "\u{A0}", "温度", "。", "long",
];
const LABEL: Label = Label::translated(&["Heat up", "Das Haus wird jetzt aufgeheizt"]);

trait Kind: Widget<State = WithText> {
    const OF: fn(Element<Text>) -> Element<Self>;
    const EDIT: fn(&mut Self, Anchor);
}

impl Kind for WrappedText {
    const OF: fn(Element<Text>) -> Element<Self> = Element::wrap;
    const EDIT: fn(&mut Self, Anchor) = Self::set_align;
}

impl Kind for CutText {
    const OF: fn(Element<Text>) -> Element<Self> = Element::ellipsis;
    const EDIT: fn(&mut Self, Anchor) = Self::set_align;
}

impl Kind for Marquee {
    const OF: fn(Element<Text>) -> Element<Self> = Element::marquee;
    const EDIT: fn(&mut Self, Anchor) = Self::set_align;
}

impl Kind for TurnedText {
    const OF: fn(Element<Text>) -> Element<Self> = |text| text.turned(Turn::Quarter);
    const EDIT: fn(&mut Self, Anchor) = |text, align| {
        text.set_align(align);
        text.set_turn(Turn::from_word(align.to_word() / 2));
    };
}

struct Texts<W>(Handle<W>);

impl<W> Data for Texts<W> {}

impl<W: Kind> Subject for Texts<W> {
    fn build(ui: &mut Ui, parent: Handle<Panel>, rng: &mut Rng) -> Result<(Self, Handle), Error> {
        let text = Text::new(LABEL).parent(parent).width(rng.i32(10..70));
        let text = ui.add(W::OF(text))?;
        Ok((Self(text), text.untyped()))
    }

    fn edit(&mut self, ui: &mut Ui, rng: &mut Rng) -> Result<(), Error> {
        match rng.u8(..8) {
            0 | 1 => W::EDIT(&mut *ui.edit(self.0)?, Anchor::from_word(rng.u32(..9))),
            2 => ui.set_text(self.0, LABEL)?,
            3 => ui.set_language(Language::new(rng.u8(..2))),
            _ => {
                let count = rng.usize(..12);
                let pieces = (0..count).map(|_| PIECES[rng.usize(..PIECES.len())]);
                let text = pieces.flat_map(str::chars).take(14).collect::<String>();
                if text.len() <= 32 {
                    ui.format_text(self.0, text.as_str())?;
                }
            }
        }
        Ok(())
    }
}

#[test]
fn a_partial_repaint_equals_a_full_one() {
    monkey::<Texts<WrappedText>>();
    monkey::<Texts<CutText>>();
    monkey::<Texts<Marquee>>();
    monkey::<Texts<TurnedText>>();
}
