//! The usual containers and controls, each in one call. For any other look, describe the element.

use core::ops::RangeInclusive;

use super::{Editable, Reply, View};
use crate::Length::Fill;
use crate::format::TextPart;
use crate::widget::Widget;
use crate::widgets::row_label;
use crate::{Bar, Button, Checkbox, Choice, Element, Label, Labels, Language, NumberField, Panel};
use crate::{Key, Quantity, Scroll, Slider, SoftKey, Text, Toggle};

/// The pixels between the children of the containers here.
const GAP: u8 = 2;

impl<P> View<'_, P> {
    /// A column as wide as its container.
    #[track_caller]
    #[inline]
    pub fn column(&mut self, content: impl FnOnce(&mut Self)) -> Reply<Panel> {
        self.inside(Panel::column().gap(GAP).width(Fill), content)
    }

    /// A row as wide as its container.
    #[track_caller]
    #[inline]
    pub fn row(&mut self, content: impl FnOnce(&mut Self)) -> Reply<Panel> {
        self.inside(Panel::row().gap(GAP).width(Fill), content)
    }

    /// A column that fills its container, and scrolls.
    #[track_caller]
    #[inline]
    pub fn scroll(&mut self, content: impl FnOnce(&mut Self)) -> Reply<Scroll> {
        self.inside(Scroll::column().gap(GAP), content)
    }

    /// A constant text, which stays in flash.
    #[track_caller]
    pub fn label(&mut self, text: impl Into<Label>) -> Reply<Text> {
        self.add(Text::new(text))
    }

    /// A text that is written from [parts](TextPart), into the `TEXT` pool.
    #[track_caller]
    pub fn text(&mut self, text: impl TextPart) -> Reply<Text> {
        self.format(Text::new(""), text)
    }

    /// A bar as wide as its container.
    #[track_caller]
    pub fn bar(&mut self, value: i32, range: RangeInclusive<i32>) -> Reply<Bar> {
        self.add(Bar::new(range).value(value).width(Fill))
    }

    /// A button as wide as its container, or as its share of a row.
    #[track_caller]
    pub fn button(&mut self, label: impl Into<Label>) -> Reply<Button> {
        self.add(Button::new(label).width(Fill))
    }

    /// The label of a key of the app's own, as its share of a row.
    #[track_caller]
    pub fn soft_key(&mut self, key: Key, label: impl Into<Label>) -> Reply<SoftKey> {
        let label = label.into();
        // What a key does changes with its label, so a press must not outlast that.
        self.keyed((key as u32, label.in_language(Language::new(0))), |view| {
            view.add(SoftKey::new(key, label))
        })
    }

    /// A row with a switch.
    #[track_caller]
    pub fn toggle(&mut self, label: impl Into<Label>, is_on: &mut bool) -> Reply<Toggle> {
        self.edit(Toggle::new(label).width(Fill), is_on)
    }

    /// A row with a box.
    #[track_caller]
    pub fn checkbox(&mut self, label: impl Into<Label>, is_checked: &mut bool) -> Reply<Checkbox> {
        self.edit(Checkbox::new(label).width(Fill), is_checked)
    }

    /// A row with a slider.
    #[track_caller]
    pub fn slider(
        &mut self,
        label: impl Into<Label>,
        value: &mut impl Editable,
        range: RangeInclusive<i32>,
    ) -> Reply<Slider> {
        self.edit_row(label, Slider::new(range), value)
    }

    /// A row with a number.
    #[track_caller]
    pub fn number(
        &mut self,
        label: impl Into<Label>,
        value: &mut impl Editable,
        quantity: &'static Quantity,
    ) -> Reply<NumberField> {
        self.edit_row(label, NumberField::new(quantity), value)
    }

    /// A row with one of `options`.
    #[track_caller]
    pub fn choice(
        &mut self,
        label: impl Into<Label>,
        index: &mut impl Editable,
        options: impl Into<Labels>,
    ) -> Reply<Choice> {
        self.edit_row(label, Choice::new(options), index)
    }

    /// [`Ui::add_row`](crate::Ui::add_row): a control as wide as its container, with a label at its left.
    #[track_caller]
    pub fn add_row<W: Widget>(&mut self, label: impl Into<Label>, control: Element<W>) -> Reply<W> {
        self.labelled(label.into(), |view| view.add(control.width(Fill)))
    }

    /// The same for a control that [edits](Self::edit) `value`.
    #[track_caller]
    pub fn edit_row<W: Widget>(
        &mut self,
        label: impl Into<Label>,
        control: Element<W>,
        value: &mut impl Editable,
    ) -> Reply<W> {
        self.labelled(label.into(), |view| view.edit(control.width(Fill), value))
    }

    #[track_caller]
    #[inline]
    pub(crate) fn labelled<T>(&mut self, label: Label, control: impl FnOnce(&mut Self) -> T) -> T {
        let reply = self.keyed(label.in_language(Language::new(0)), control);
        self.add_label(label);
        reply
    }

    #[inline(never)]
    fn add_label(&mut self, label: Label) {
        self.fill(|view| _ = view.add(row_label(label)));
    }
}
