use core::num::NonZeroU32;

use embedded_graphics::pixelcolor::raw::RawU16;
use embedded_graphics::pixelcolor::{BinaryColor, PixelColor, Rgb565, Rgb888, RgbColor};

use crate::base::Opacity;

/// A fixed colour, a colour of the current [`Theme`](crate::Theme), or none.
///
/// A style made of theme colours such as [`Color::ACCENT`] follows the theme when it changes.
/// On an RGB565 panel a colour keeps its top 5, 6 and 5 bits. On a mono panel it is on if its
/// luma is at least half.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Color(u32);

/// Set in a fixed colour. Without it, the value is one more than an index into the palette.
const FIXED: u32 = 0xFF00_0000;

impl Color {
    /// Nothing is painted.
    pub const NONE: Self = Self(0);
    /// Black.
    pub const BLACK: Self = Self::hex(0x00_0000);
    /// White.
    pub const WHITE: Self = Self::hex(0xFF_FFFF);

    /// The theme's colour behind everything.
    pub const BACKGROUND: Self = Self(1);
    /// The theme's fill of cards and title bars.
    pub const SURFACE: Self = Self(2);
    /// The theme's fill of dialogs.
    pub const RAISED: Self = Self(3);
    /// The theme's fill of buttons.
    pub const CONTROL: Self = Self(4);
    /// The theme's colour of the empty part of a bar.
    pub const TRACK: Self = Self(5);
    /// The theme's colour of borders. A theme without borders has [`Color::NONE`] here.
    pub const OUTLINE: Self = Self(6);
    /// The theme's colour of text.
    pub const TEXT: Self = Self(7);
    /// The theme's colour of secondary text.
    pub const MUTED: Self = Self(8);
    /// The theme's colour of what is on a disabled element.
    pub const DISABLED: Self = Self(9);
    /// The theme's colour of the focus and of values.
    pub const ACCENT: Self = Self(10);
    /// The theme's colour of what is on top of [`Color::ACCENT`].
    pub const ON_ACCENT: Self = Self(11);

    pub(crate) const THEME_COLORS: usize = Self::ON_ACCENT.0 as usize;

    /// A colour written as `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        Self(FIXED | rgb)
    }

    /// A colour from its channels.
    pub const fn rgb(red: u8, green: u8, blue: u8) -> Self {
        Self::hex(u32::from_be_bytes([0, red, green, blue]))
    }

    /// The channels of a fixed colour. [`Theme::resolve`](crate::Theme::resolve) fixes any other.
    pub const fn to_rgb888(self) -> Option<Rgb888> {
        match self.fixed() {
            Some(color) => Some(color.to_888()),
            None => None,
        }
    }

    /// The colour as a word of a widget's [`State`](crate::widget::State).
    pub const fn to_word(self) -> u32 {
        self.0
    }

    /// The inverse of [`to_word`](Self::to_word). A word that is no colour paints nothing.
    pub const fn from_word(word: u32) -> Self {
        Self(word)
    }

    /// This colour with `amount` of `other` over it.
    ///
    /// Only fixed colours mix: resolve a theme's with [`Theme::resolve`](crate::Theme::resolve) or
    /// [`Canvas::resolve`](crate::widget::Canvas::resolve). Any other pair switches over half way.
    #[must_use]
    pub const fn mix(self, other: Self, amount: Opacity) -> Self {
        match (self.fixed(), other.fixed()) {
            (Some(under), Some(over)) => Self(under.mix(over, amount).0.get()),
            _ if amount.level() < Opacity::HALF.level() => self,
            _ => other,
        }
    }

    /// Past the end of the palette for a fixed colour and for none.
    pub(crate) const fn palette_index(self) -> usize {
        self.0.wrapping_sub(1) as usize
    }

    pub(crate) const fn fixed(self) -> Option<Rgb> {
        match NonZeroU32::new(self.0) {
            Some(bits) if self.0 >= FIXED => Some(Rgb(bits)),
            _ => None,
        }
    }
}

impl PixelColor for Color {
    type Raw = ();
}

impl From<Rgb888> for Color {
    fn from(color: Rgb888) -> Self {
        Self::rgb(color.r(), color.g(), color.b())
    }
}

impl From<Rgb565> for Color {
    fn from(color: Rgb565) -> Self {
        Rgb888::from(color).into()
    }
}

impl From<BinaryColor> for Color {
    fn from(color: BinaryColor) -> Self {
        Rgb888::from(color).into()
    }
}

impl From<Rgb> for Color {
    fn from(color: Rgb) -> Self {
        Self(color.0.get())
    }
}

/// A colour that can go into a strip: it is neither none nor a reference to the theme.
#[derive(Clone, Copy, Debug)]
pub struct Rgb(NonZeroU32);

impl Rgb {
    pub(crate) const BLACK: Self = Color::BLACK.fixed().unwrap();

    /// From `0xRRGGBB`.
    pub(crate) const fn hex(rgb: u32) -> Self {
        match Color::hex(rgb).fixed() {
            Some(color) => color,
            None => Self::BLACK,
        }
    }

    pub(crate) fn from_565(bits: u16) -> Self {
        Self::from_888(Rgb565::from(RawU16::new(bits)).into())
    }

    pub(crate) fn from_888(color: Rgb888) -> Self {
        Self::hex(Color::from(color).0)
    }

    pub(crate) const fn mix(self, over: Self, amount: Opacity) -> Self {
        // Red and blue are far enough apart to share a multiplication.
        const fn channels(mask: u32, under: Rgb, over: Rgb, weight: u32) -> u32 {
            let sum = (over.0.get() & mask) * weight + (under.0.get() & mask) * (256 - weight);
            (sum + (0x80_8080 & mask)) >> 8 & mask
        }
        let weight = amount.weight();
        Self::hex(channels(0xFF_00FF, self, over, weight) | channels(0xFF00, self, over, weight))
    }

    pub(crate) const fn to_565(self) -> u16 {
        let bits = self.0.get();
        (bits >> 8 & 0xF800 | bits >> 5 & 0x07E0 | bits >> 3 & 0x001F) as u16
    }

    pub(crate) const fn to_888(self) -> Rgb888 {
        let [red, green, blue] = self.channels();
        Rgb888::new(red, green, blue)
    }

    pub(crate) const fn channels(self) -> [u8; 3] {
        let [_, channels @ ..] = self.0.get().to_be_bytes();
        channels
    }

    /// The share of white that is as bright.
    pub(crate) fn luma(self) -> Opacity {
        Opacity::new((self.brightness() >> 8) as u8)
    }

    pub(crate) fn is_lit(self) -> bool {
        self.brightness() >= 128 * 256
    }

    fn brightness(self) -> u32 {
        let channel = |shift: u32| self.0.get() >> shift & 0xFF;
        channel(16) * 77 + channel(8) * 150 + channel(0) * 29
    }
}
