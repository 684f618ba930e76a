//! Each kind of widget state goes into the arena and comes out whole.
//!
//! Rust 1.95 has miscompiled a match on such a state into an illegal instruction, at opt-levels 1, `s`
//! and `z`. `cargo xtask opt-levels` builds this file at each of them.

use std::fmt::Debug;
use std::hint::black_box;

use ui_core::widget::{Canvas, Context, State, Widget, WithText};
use ui_core::{Bar, Button, Choice, Element, Error, Gauge, Labels, NumberField, Panel, Quantity};
use ui_core::{Size, Tabs, Text, UiBuf, theme};

static PERCENT: Quantity = Quantity::new(0..=100);

/// A widget that is nothing but its state.
#[derive(Clone, Copy)]
struct Bare<S>(S);

impl<S: State + 'static> Widget for Bare<S> {
    type State = S;

    fn pack(self) -> S {
        self.0
    }

    fn unpack(state: S) -> Self {
        Self(state)
    }

    fn paint(&self, _: &Context<'_>, _: &mut Canvas<'_>) {}
}

/// The widget of an element, as it is read back once it has been added.
fn stored<W: Widget>(element: Element<W>) -> Result<W, Error> {
    let mut ui = UiBuf::<1>::new();
    ui.set_screen(Size::new(64, 32), &theme::MONO);
    let handle = ui.add(element)?;
    black_box(&ui).widget(handle)
}

fn assert_kept<S: State + PartialEq + Debug + 'static>(state: S) -> Result<(), Error> {
    assert_eq!(stored(Element::new(Bare(state)))?.0, state);
    Ok(())
}

#[test]
fn words_are_kept_whether_or_not_they_are_zero() -> Result<(), Error> {
    assert_kept([0_u32; 0])?;
    assert_kept([0_u32; 4])?;
    assert_kept([1_u32, 2])?;
    assert_kept([0_u32, 0, 3])?;
    assert_kept([1_u32, 2, 0, u32::MAX])?;
    assert_kept(black_box([0_u32, 0, 0, 4]))
}

#[test]
fn references_and_texts_are_kept() -> Result<(), Error> {
    assert_kept((&7_u8, [0, 0]))?;
    assert_kept((&[0_u32; 2], [1, 2]))?;
    assert_kept(WithText([0, 0]))?;
    let labels = Labels::from(&["Low", "High"]);
    let (labels, words) = stored(Element::new(Bare((labels, [0, 5]))))?.0;
    assert_eq!((labels.len(), words), (2, [0, 5]));
    Ok(())
}

#[test]
fn a_built_in_widget_of_each_kind_is_kept() -> Result<(), Error> {
    stored(Panel::new())?;
    stored(Text::new("Text"))?;
    stored(Button::new(""))?;
    assert_eq!(stored(Bar::new(0..=9).value(4))?.value(), 4);
    assert_eq!(stored(Gauge::new(-5..=5).value(0))?.range(), -5..=5);
    assert_eq!(stored(NumberField::new(&PERCENT).value(7))?.value(), 7);
    assert_eq!(stored(Choice::new(&["A", "B"]).selected(1))?.selected(), 1);
    assert_eq!(stored(Tabs::new(&["A", "B"]))?.selected(), 0);
    Ok(())
}
