//! The colours, font and shapes that styles fall back on.

use core::fmt;

use super::look::TwoTone;
use crate::base::{Color, Padding, Rgb};
use crate::graphics::font::{FIXED_6X10, FIXED_8X13, Font};

/// Light text on a blue-black background.
pub static DARK: Theme = Theme::new(&FIXED_8X13)
    .background(Color::hex(0x0C_1218))
    .surface(Color::hex(0x18_2430))
    .raised(Color::hex(0x28_3848))
    .control(Color::hex(0x38_4C60))
    .track(Color::hex(0x38_4450))
    .outline(Color::NONE)
    .text(Color::hex(0xF0_F4F8))
    .muted(Color::hex(0x98_A8B8))
    .disabled(Color::hex(0x70_8090))
    .accent(Color::hex(0xF8_9C38))
    .on_accent(Color::hex(0x18_1008))
    .radius(4)
    .padding(10, 6);

/// Dark text on an off-white background.
pub static LIGHT: Theme = DARK
    .background(Color::hex(0xE8_ECF0))
    .surface(Color::WHITE)
    .raised(Color::WHITE)
    .control(Color::hex(0xF0_F4F8))
    .track(Color::hex(0xD8_E0E8))
    .outline(Color::hex(0xC0_C8D0))
    .text(Color::hex(0x18_2028))
    .muted(Color::hex(0x58_6878))
    .disabled(Color::hex(0xA0_A8B0))
    .accent(Color::hex(0x10_68D0))
    .on_accent(Color::WHITE);

/// For a panel of one bit: outlines in place of fills, and an inverted focus.
pub static MONO: Theme = Theme::new(&FIXED_6X10).radius(2).padding(4, 1);

/// Black on white, for e-paper and memory LCDs. Its shapes are those of [`MONO`].
pub static PAPER: Theme = LCD.font(&FIXED_8X13).radius(4).padding(6, 3);

/// [`PAPER`] with a red accent, for e-paper of three colours.
pub static PAPER_RED: Theme = PAPER.accent(Color::hex(0xFF_0000));

/// Black on white in the small font of [`MONO`], for a dot-matrix LCD.
pub static LCD: Theme = MONO
    .background(Color::WHITE)
    .surface(Color::WHITE)
    .raised(Color::WHITE)
    .control(Color::WHITE)
    .track(Color::WHITE)
    .outline(Color::BLACK)
    .text(Color::BLACK)
    .muted(Color::BLACK)
    .disabled(Color::BLACK)
    .accent(Color::BLACK)
    .on_accent(Color::WHITE);

/// Greys on an unlit background, for an OLED of 16 levels.
pub static GRAY: Theme = MONO
    .surface(Color::hex(0x11_1111))
    .raised(Color::hex(0x22_2222))
    .control(Color::hex(0x44_4444))
    .track(Color::hex(0x33_3333))
    .outline(Color::NONE)
    .muted(Color::hex(0xAA_AAAA))
    .disabled(Color::hex(0x77_7777))
    .accent(Color::hex(0xDD_DDDD))
    .padding(4, 2);

/// A palette, a font and the measures of controls.
///
/// Start from one of this module, such as [`DARK`], [`LIGHT`] or [`MONO`]. Only the font that a theme ends up with is linked.
///
/// ```
/// use ui_core::{Color, Theme, theme};
///
/// static BRAND: Theme = theme::DARK.accent(Color::hex(0x40C060)).radius(8);
/// ```
#[derive(Clone, Copy)]
#[repr(C)] // The palette first, where it is cheapest to index.
pub struct Theme {
    palette: [Color; Color::THEME_COLORS],
    pub(crate) font: &'static dyn Font,
    pub(crate) radius: u8,
    pub(crate) padding: Padding,
    /// Set while disabled text is like any other, so that states must show by shape.
    pub(crate) two_tone: Option<TwoTone>,
}

macro_rules! palette_setters {
    ($($setter:ident => $color:ident,)*) => {$(
        #[doc = concat!("Sets what [`Color::", stringify!($color), "`] stands for.")]
        #[must_use]
        pub const fn $setter(self, color: Color) -> Self {
            self.with(Color::$color, color)
        }
    )*};
}

impl Theme {
    const fn new(font: &'static dyn Font) -> Self {
        let black = Self {
            palette: [Color::BLACK; Color::THEME_COLORS],
            font,
            radius: 0,
            padding: Padding::NONE,
            two_tone: None,
        };
        black
            .outline(Color::WHITE)
            .text(Color::WHITE)
            .muted(Color::WHITE)
            .disabled(Color::WHITE)
            .accent(Color::WHITE)
    }

    /// Whether it draws as `other` does. One `const` can be at many addresses.
    pub(crate) fn looks_like(&self, other: &Self) -> bool {
        self.palette == other.palette
            && core::ptr::addr_eq(self.font, other.font)
            && (self.radius, self.padding) == (other.radius, other.padding)
    }

    palette_setters! {
        background => BACKGROUND,
        surface => SURFACE,
        raised => RAISED,
        control => CONTROL,
        track => TRACK,
        outline => OUTLINE,
        text => TEXT,
        muted => MUTED,
        disabled => DISABLED,
        accent => ACCENT,
        on_accent => ON_ACCENT,
    }

    /// Sets the font of every style that names none.
    #[must_use]
    pub const fn font(mut self, font: &'static dyn Font) -> Self {
        self.font = font;
        self
    }

    /// Sets the corner radius of every style that names none.
    #[must_use]
    pub const fn radius(mut self, radius: u8) -> Self {
        self.radius = radius;
        self
    }

    /// Sets the space that a control keeps beside (`x`) and above and below (`y`) its label.
    #[must_use]
    pub const fn padding(mut self, x: u8, y: u8) -> Self {
        self.padding = Padding::xy(x, y);
        self
    }

    /// What `color` is in this theme: a fixed colour, or [`Color::NONE`].
    pub const fn resolve(&self, color: Color) -> Color {
        match self.palette.split_at_checked(color.palette_index()) {
            Some((_, [entry, ..])) => *entry,
            _ => color,
        }
    }

    /// How bright a colour is, or `None` if it paints nothing.
    #[inline(never)] // Each of its callers needs it several times.
    pub(crate) fn luma(&self, color: Color) -> Option<u8> {
        Some(self.rgb(color)?.luma().level())
    }

    pub(crate) const fn rgb(&self, color: Color) -> Option<Rgb> {
        self.resolve(color).fixed()
    }

    const fn with(mut self, name: Color, color: Color) -> Self {
        let color = self.resolve(color);
        if let Some((_, [entry, ..])) = self.palette.split_at_mut_checked(name.palette_index()) {
            *entry = color;
        }
        let is_two_tone =
            self.resolve(Color::DISABLED).to_word() == self.resolve(Color::TEXT).to_word();
        self.two_tone = if is_two_tone {
            Some(TwoTone::NEW)
        } else {
            None
        };
        self
    }
}

impl fmt::Debug for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Theme")
            .field("palette", &self.palette)
            .field("radius", &self.radius)
            .field("padding", &self.padding)
            .finish_non_exhaustive()
    }
}
