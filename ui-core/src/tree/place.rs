use crate::base::{Anchor, Axis, MAX_PIXELS, Side, limit};

const VALUE_BITS: u32 = MAX_PIXELS.count_ones();

/// A width or a height. A plain number converts into [`Length::Px`].
///
/// Pixels count up to 8,191, and no element grows past 16,383. In a parent that is itself [`Fit`](Self::Fit), a length that depends on
/// the parent asks for the size of its content, and then takes its part of the result. Along
/// a row or column, each weight gets what the neediest one asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Length {
    /// As large as the content and the children, with the padding.
    Fit,
    /// That many pixels.
    Px(i32),
    /// All of the parent inside its padding. Along a row or column, a share of weight 1.
    Fill,
    /// [`Fill`](Self::Fill), less that many pixels.
    FillLess(i32),
    /// That part of the parent inside its padding, rounded down.
    Percent(u8),
    /// Along a row or column, a share of what the other children leave. Elsewhere,
    /// [`Fill`](Self::Fill). A weight of 0 is no pixels.
    Weight(u8),
}

impl From<i32> for Length {
    fn from(pixels: i32) -> Self {
        Self::Px(pixels)
    }
}

/// The kinds of `Length`, as an `Extent` keeps them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rule(u16);

impl Rule {
    pub const FIT: Self = Self(0);
    pub const PX: Self = Self(1);
    pub const PERCENT: Self = Self(2);
    const FILL_LESS: Self = Self(3);
    const WEIGHT: Self = Self(4);
}

/// Where an element asks to be on one axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Extent {
    /// The offset, above two bits of `Side`.
    position: i16,
    /// The `Rule`, above its value.
    length: u16,
}

impl Extent {
    pub const fn to_word(self) -> u32 {
        self.position as u16 as u32 | (self.length as u32) << 16
    }

    pub const fn from_word(word: u32) -> Self {
        Self {
            position: word as i16,
            length: (word >> 16) as u16,
        }
    }
    pub const fn side(&self) -> Side {
        Side::from_bits(self.position as u32)
    }

    pub const fn offset(&self) -> i32 {
        (self.position >> 2) as i32
    }

    pub const fn rule(&self) -> Rule {
        Rule(self.length >> VALUE_BITS)
    }

    pub fn fits(&self) -> bool {
        self.rule() == Rule::FIT
    }

    pub const fn value(&self) -> i32 {
        self.length as i32 & MAX_PIXELS
    }

    pub const fn length(&self) -> Length {
        match (self.rule(), self.value()) {
            (Rule::PX, pixels) => Length::Px(pixels),
            (Rule::PERCENT, percent) => Length::Percent(percent as u8),
            (Rule::FILL_LESS, 0) => Length::Fill,
            (Rule::FILL_LESS, pixels) => Length::FillLess(pixels),
            (Rule::WEIGHT, weight) => Length::Weight(weight as u8),
            _ => Length::Fit,
        }
    }

    /// Its length, if that is a number of pixels.
    pub fn pixels(&self) -> Option<i32> {
        (self.rule() == Rule::PX).then(|| self.value())
    }

    /// With `scale` applied to its offset and its pixels.
    pub fn scaled(mut self, scale: impl Fn(i32) -> i32) -> Self {
        let (offset, value) = (self.offset(), self.value());
        if matches!(self.rule(), Rule::PX | Rule::FILL_LESS) && value > 0 {
            // By its edges, so that neighbours still meet. A thin line does not vanish.
            let pixels = (scale(offset + value) - scale(offset)).max(1);
            self.length = self.length & !(MAX_PIXELS as u16) | limit(pixels, MAX_PIXELS) as u16;
        }
        self.position = position(self.side(), scale(offset));
        self
    }

    /// For a length that fills, its weight and the pixels that it leaves; for any other, zeroes.
    pub fn share(self) -> (u32, i32) {
        match self.rule() {
            Rule::FILL_LESS => (1, self.value()),
            Rule::WEIGHT => (self.value() as u32, 0),
            _ => (0, 0),
        }
    }
}

/// Where an element asks to be in its parent: an `Extent` for each axis, with X in the low halves.
///
/// Most elements set only one of the two words, and adding them stores only that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub positions: u32,
    pub lengths: u32,
}

// Inlined, so that constant arguments fold.
impl Place {
    /// At the start, as large as the content.
    pub const FIT: Self = Self {
        positions: 0,
        lengths: 0,
    };

    #[inline]
    pub const fn extent(self, axis: Axis) -> Extent {
        let shift = 16 * axis as u32;
        Extent {
            position: (self.positions >> shift) as i16,
            length: (self.lengths >> shift) as u16,
        }
    }

    pub fn anchor(self) -> Anchor {
        let is_right = |anchor: &Anchor| {
            let agrees = |axis| anchor.side(axis) == self.extent(axis).side();
            agrees(Axis::X) && agrees(Axis::Y)
        };
        let found = (0..8).map(Anchor::from_word).find(is_right);
        found.unwrap_or(Anchor::TopLeft)
    }

    /// Whether the size follows the content on either axis.
    pub fn fits(self) -> bool {
        self.extent(Axis::X).fits() || self.extent(Axis::Y).fits()
    }

    #[inline]
    pub fn set_length(&mut self, axis: Axis, length: Length) {
        let (Rule(rule), value) = match length {
            Length::Fit => (Rule::FIT, 0),
            Length::Px(pixels) => (Rule::PX, pixels),
            Length::Fill => (Rule::FILL_LESS, 0),
            Length::FillLess(pixels) => (Rule::FILL_LESS, pixels),
            Length::Percent(percent) => (Rule::PERCENT, percent.into()),
            Length::Weight(0) => (Rule::PX, 0),
            Length::Weight(weight) => (Rule::WEIGHT, weight.into()),
        };
        let length = rule << VALUE_BITS | limit(value, MAX_PIXELS) as u16;
        self.lengths = with_half(self.lengths, axis, length);
    }

    #[inline]
    pub const fn set_anchor(&mut self, anchor: Anchor) {
        const SIDES: u32 = 0x0003_0003;
        let (x, y) = (
            anchor.side(Axis::X).to_bits(),
            anchor.side(Axis::Y).to_bits(),
        );
        self.positions = self.positions & !SIDES | x as u32 | (y as u32) << 16;
    }

    #[inline]
    pub const fn set_offset(&mut self, right: i32, down: i32) {
        self.set_position(Axis::X, self.extent(Axis::X).side(), right);
        self.set_position(Axis::Y, self.extent(Axis::Y).side(), down);
    }

    #[inline]
    const fn set_position(&mut self, axis: Axis, side: Side, offset: i32) {
        self.positions = with_half(self.positions, axis, position(side, offset) as u16);
    }
}

#[inline]
const fn position(side: Side, offset: i32) -> i16 {
    let offset = limit(offset.saturating_add(MAX_PIXELS), 2 * MAX_PIXELS) - MAX_PIXELS;
    (offset as i16) << 2 | side.to_bits() as i16
}

#[inline]
const fn with_half(word: u32, axis: Axis, half: u16) -> u32 {
    let shift = 16 * axis as u32;
    word & !(0xFFFF << shift) | (half as u32) << shift
}
