use core::any::Any;
use core::fmt;

use crate::base::{Defined, Label, LabelList, Labels, Wording};

/// The forms into which a [`Widget`](super::Widget) can pack itself.
///
/// | form | holds |
/// | --- | --- |
/// | `[u32; N]` | up to four words |
/// | [`WithText`] | two words, and the element has a text |
/// | `(&'static T, [u32; 2])` | a reference to constant data, and two words |
/// | `(&'static Quantity, [u32; 3])` | a [`Quantity`](crate::Quantity), and three words |
/// | `(Labels, [u32; 2])` | a constant list of texts, and two words |
pub trait State: Packing {}

impl<T: Packing> State for T {}

/// The state of a widget that shows a text: two words.
///
/// The text itself belongs to the element. [`Element::text`](crate::Element::text) and
/// [`Ui::set_text`](crate::Ui::set_text) set it, and the widget reads it from its
/// [`Context`](super::Context).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(
    clippy::exhaustive_structs,
    reason = "a widget packs its words into it"
)]
pub struct WithText(pub [u32; 2]);

/// Where the user is in a widget, in two words that mean something to that widget only.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(
    clippy::exhaustive_structs,
    reason = "a widget packs its words into it"
)]
pub struct Bookmark(pub [u32; 2]);

/// Any widget's state, as the arena holds it.
#[derive(Clone, Copy)]
pub struct Packed {
    pub(crate) words: [u32; 2],
    pub(crate) payload: Payload,
}

// A fixed representation makes the first variant all zeroes.
#[derive(Clone, Copy)]
#[repr(u32)]
pub(crate) enum Payload {
    Words([u32; 2]),
    Data(&'static (dyn Any + Sync)),
    /// A thin reference leaves room for a third word.
    Number(&'static Defined<'static, NumberRules>, u32),
    Strings(&'static [&'static str]),
    Labels(&'static [Label]),
    Constant(&'static str),
    Pooled(TextRange),
    Translated(&'static [&'static str]),
}

/// Stands for a [`Quantity`](crate::Quantity), which is defined in a later layer.
pub(crate) enum NumberRules {}

/// Where a string is in the text pool.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TextRange {
    pub start: usize,
    pub len: usize,
}

impl From<Label> for Payload {
    fn from(label: Label) -> Self {
        match label.0 {
            Wording::Plain(text) => Self::Constant(text),
            Wording::Translated(texts) => Self::Translated(texts),
        }
    }
}

impl Packed {
    pub(crate) const ZERO: Self = Self {
        words: [0; 2],
        payload: Payload::Words([0; 2]),
    };

    /// Whether all that a widget packs is the same. A text is not the widget's.
    pub(crate) fn is_same_widget(&self, other: &Self) -> bool {
        // Word by word, since `==` on arrays links `memcmp`.
        let are_same = |[a, b]: [u32; 2], [c, d]: [u32; 2]| a == c && b == d;
        let is_same_payload = match (self.payload, other.payload) {
            (Payload::Words(one), Payload::Words(other)) => are_same(one, other),
            (Payload::Data(one), Payload::Data(other)) => core::ptr::addr_eq(one, other),
            (Payload::Number(one, word), Payload::Number(other, same)) => {
                core::ptr::eq(one, other) && word == same
            }
            (Payload::Strings(one), Payload::Strings(other)) => core::ptr::eq(one, other),
            (Payload::Labels(one), Payload::Labels(other)) => core::ptr::eq(one, other),
            _ => self.has_text(),
        };
        is_same_payload && are_same(self.words, other.words)
    }

    /// Packs a widget's state into it. Only a widget with a text keeps the one that is there.
    pub(crate) fn pack<S: Packing>(&mut self, state: S) {
        match (S::HAS_TEXT, self.has_text()) {
            (true, true) => {}
            (true, false) => self.payload = Payload::Constant(""),
            (false, _) => self.payload = Self::ZERO.payload,
        }
        state.store(self);
    }

    /// A widget's state without its text.
    pub(crate) fn of(state: impl Packing) -> Self {
        let mut packed = Self::ZERO;
        state.store(&mut packed);
        packed
    }

    #[inline(never)]
    pub(crate) fn data<T: Any>(&self) -> Option<&'static T> {
        match self.payload {
            Payload::Data(data) => (data as &dyn Any).downcast_ref(),
            _ => None,
        }
    }

    pub(crate) fn has_text(&self) -> bool {
        matches!(
            self.payload,
            Payload::Constant(_) | Payload::Pooled(_) | Payload::Translated(_)
        )
    }
}

/// Seals [`State`].
pub trait Packing: Copy {
    const HAS_TEXT: bool = false;

    fn store(self, packed: &mut Packed);

    fn load(packed: &Packed) -> Option<Self>;
}

impl<const N: usize> Packing for [u32; N] {
    fn store(self, packed: &mut Packed) {
        const { assert!(N <= 4, "a widget packs into at most four words") };
        let word = |index| self.get(index).copied().unwrap_or(0);
        packed.words = [word(0), word(1)];
        if N > 2 {
            packed.payload = Payload::Words([word(2), word(3)]);
        }
    }

    fn load(packed: &Packed) -> Option<Self> {
        let [first, second] = packed.words;
        let [third, fourth] = match packed.payload {
            Payload::Words(words) => words,
            _ => [0; 2],
        };
        [first, second, third, fourth].first_chunk().copied()
    }
}

impl Packing for WithText {
    const HAS_TEXT: bool = true;

    fn store(self, packed: &mut Packed) {
        packed.words = self.0;
    }

    fn load(packed: &Packed) -> Option<Self> {
        Some(Self(packed.words))
    }
}

impl<T: Any + Sync> Packing for (&'static T, [u32; 2]) {
    fn store(self, packed: &mut Packed) {
        packed.words = self.1;
        packed.payload = Payload::Data(self.0);
    }

    fn load(packed: &Packed) -> Option<Self> {
        Some((packed.data()?, packed.words))
    }
}

impl Packing for (Labels, [u32; 2]) {
    fn store(self, packed: &mut Packed) {
        packed.words = self.1;
        packed.payload = match self.0.0 {
            LabelList::Strings(strings) => Payload::Strings(strings),
            LabelList::Labels(labels) => Payload::Labels(labels),
        };
    }

    fn load(packed: &Packed) -> Option<Self> {
        let labels = match packed.payload {
            Payload::Strings(strings) => strings.into(),
            Payload::Labels(labels) => labels.into(),
            _ => return None,
        };
        Some((labels, packed.words))
    }
}

impl fmt::Debug for Packed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Packed").finish_non_exhaustive()
    }
}
