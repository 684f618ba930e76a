//! Every kind of text under random use.

use fastrand::Rng;
use ui_core::widget::{Widget, WithText};
use ui_core::{Anchor, Data, Element, Error, Handle, Label, Language, Panel, Text, Ui};
use ui_core::{CutText, WrappedText};

use crate::support::{Subject, monkey};

const PIECES: [&str; 12] = [
    "a", "on", "21.5", " ", " ", "-", "\n", "\r\n", "\u{A0}", "温度", "。", "long",
];
const LABEL: Label = Label::translated(&["Heat up", "Das Haus wird jetzt aufgeheizt"]);

trait Kind: Widget<State = WithText> {
    fn of(text: Element<Text>) -> Element<Self>;

    fn edit(&mut self, align: Anchor, rng: &mut Rng);
}

impl Kind for WrappedText {
    fn of(text: Element<Text>) -> Element<Self> {
        text.wrap()
    }

    fn edit(&mut self, align: Anchor, _: &mut Rng) {
        self.set_align(align);
    }
}

impl Kind for CutText {
    fn of(text: Element<Text>) -> Element<Self> {
        text.ellipsis()
    }

    fn edit(&mut self, align: Anchor, _: &mut Rng) {
        self.set_align(align);
    }
}

struct Texts<W>(Handle<W>);

impl<W> Data for Texts<W> {}

impl<W: Kind> Subject for Texts<W> {
    fn build(ui: &mut Ui, parent: Handle<Panel>, rng: &mut Rng) -> Result<(Self, Handle), Error> {
        let text = Text::new(LABEL).parent(parent).width(rng.i32(10..70));
        let text = ui.add(W::of(text))?;
        Ok((Self(text), text.untyped()))
    }

    fn edit(&mut self, ui: &mut Ui, rng: &mut Rng) -> Result<(), Error> {
        match rng.u8(..8) {
            0 | 1 => ui.edit(self.0)?.edit(Anchor::from_word(rng.u32(..9)), rng),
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
}
