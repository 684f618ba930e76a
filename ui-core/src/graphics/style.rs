use core::fmt;

use crate::base::{Color, Padding, PerAxis};
use crate::graphics::font::Font;
use crate::graphics::{Background, Theme};

/// How an element looks. Styles are constants, so they stay in flash.
///
/// The library paints every element's fill and border from its style; the widget then paints its
/// content in the text and accent colours. The `focused_` colours hold while the element has the
/// focus, and for what is inside it. Where [`Color::ON_ACCENT`] would be hard to read on the fill, the
/// colour without the focus stands in for it. A disabled element has no border, and its content is
/// [`Color::DISABLED`].
///
/// ```
/// use ui_core::{Color, Style};
///
/// static DANGER: Style = Style::BUTTON.focused_fill(Color::hex(0xD03030)).radius(0);
/// static CAPTION: Style = Style::PLAIN.text(Color::MUTED);
/// ```
#[derive(Clone, Copy)]
pub struct Style {
    pub(crate) normal: Colors,
    pub(crate) focused: Colors,
    pub(crate) font: Option<&'static dyn Font>,
    pub(crate) background: Option<&'static Background>,
    pub(crate) text_padding: Padding,
    pub(crate) flags: StyleFlags,
    pub(crate) radius: Option<u8>,
    pub(crate) border_width: u8,
    /// The least and the greatest width and height.
    pub(crate) limits: PerAxis<Limits>,
}

bitflags::bitflags! {
    #[derive(Clone, Copy)]
    pub(crate) struct StyleFlags: u8 {
        /// An `Option` around the padding would make a style four bytes longer.
        const HAS_TEXT_PADDING = 1 << 0;
        const LEFT_TO_RIGHT = 1 << 1;
/// A number of pixels.
const TOUCH_MARGIN = 0x3F << 2;
    }
}

/// The least and the greatest length of an element on one axis.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Limits {
    pub min: u16,
    pub max: u16,
}

impl Limits {
    pub const NONE: Self = Self {
        min: 0,
        max: u16::MAX,
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colors {
    pub fill: Color,
    pub border: Color,
    pub text: Color,
    pub accent: Color,
}

impl Style {
    /// The colours of an element that is enabled.
    pub(crate) fn colors(&self, is_focused: bool) -> Colors {
        *if is_focused {
            &self.focused
        } else {
            &self.normal
        }
    }

    /// The room on each side that its border and the corners of that take, with or without the focus.
    pub(crate) fn frame_width(&self, theme: &Theme) -> i32 {
        let is_painted = |colors: &Colors| theme.rgb(colors.border).is_some();
        match self.border_width > 0 && (is_painted(&self.normal) || is_painted(&self.focused)) {
            true => {
                i32::from(self.border_width)
                    + i32::from(self.radius.unwrap_or(theme.radius) / 2).max(1)
            }
            false => 0,
        }
    }

    /// Whether [`Color::ON_ACCENT`] reads better than the usual text on what it is filled with while it has
    /// the focus. `None` if it has no fill then.
    pub(crate) fn is_on_accent(&self, theme: &Theme) -> Option<bool> {
        // The colours of a picture or a gradient are not known.
        if self.focused.fill == Color::ACCENT
            || self.background.is_some_and(Background::has_content)
        {
            return Some(true);
        }
        let fill = theme.luma(self.focused.fill)?;
        let contrast = |color| theme.luma(color).map_or(0, |text| text.abs_diff(fill));
        Some(contrast(Color::ON_ACCENT) >= contrast(self.normal.text))
    }

    /// Whether only its text would show the focus, and that by lying on an accent that is not there.
    pub(crate) fn hides_focus(&self, theme: &Theme) -> bool {
        let (usual, focused) = (&self.normal, &self.focused);
        focused.text == Color::ON_ACCENT
            && theme.luma(focused.fill) == theme.luma(usual.fill)
            && theme.luma(focused.border) == theme.luma(usual.border)
    }

    /// No fill and no border: what a [`Panel`](crate::Panel) and a [`Text`](crate::Text) start with.
    pub const PLAIN: Self = Self {
        normal: Colors {
            fill: Color::NONE,
            border: Color::NONE,
            text: Color::TEXT,
            accent: Color::ACCENT,
        },
        focused: Colors {
            fill: Color::NONE,
            border: Color::NONE,
            text: Color::ON_ACCENT,
            accent: Color::ON_ACCENT,
        },
        font: None,
        background: None,
        text_padding: Padding::NONE,
        flags: StyleFlags::empty(),
        radius: None,
        border_width: 0,
        limits: PerAxis([Limits::NONE; 2]),
    };

    /// A card that groups other elements.
    pub const CARD: Self = Self::PLAIN.fill(Color::SURFACE).border(1, Color::OUTLINE);

    /// A dialog, with a border in every theme to set it off from what it covers.
    pub const DIALOG: Self = Self::PLAIN.fill(Color::RAISED).border(1, Color::DISABLED);

    /// What a [`Button`](crate::Button) starts with.
    pub const BUTTON: Self = Self::CARD
        .fill(Color::CONTROL)
        .focused_fill(Color::ACCENT)
        .focused_border(Color::NONE);

    /// What a [`Bar`](crate::Bar) starts with.
    pub const BAR: Self = Self::CARD
        .fill(Color::TRACK)
        .focused_fill(Color::NONE)
        .focused_border(Color::ON_ACCENT);

    /// Sets the fill, in every state.
    #[must_use]
    pub const fn fill(mut self, color: Color) -> Self {
        self.normal.fill = color;
        self.focused_fill(color)
    }

    /// Sets a gradient, a picture or a shade over the fill, or smooth corners.
    #[must_use]
    pub const fn background(mut self, background: &'static Background) -> Self {
        self.background = Some(background);
        self
    }

    /// Sets the border, which lies inside the element, with and without the focus.
    #[must_use]
    pub const fn border(mut self, width: u8, color: Color) -> Self {
        self.border_width = width;
        self.normal.border = color;
        self.focused_border(color)
    }

    /// Sets the corner radius, in place of the theme's.
    #[must_use]
    pub const fn radius(mut self, radius: u8) -> Self {
        self.radius = Some(radius);
        self
    }

    /// Sets the font, in place of the theme's.
    #[must_use]
    pub const fn font(mut self, font: &'static dyn Font) -> Self {
        self.font = Some(font);
        self
    }

    /// Sets the space that a text or a button keeps around its text and its children. Without it,
    /// a focusable widget has the theme's padding, and any other has none.
    #[must_use]
    pub const fn text_padding(mut self, padding: Padding) -> Self {
        self.text_padding = padding;
        self.flags = self.flags.union(StyleFlags::HAS_TEXT_PADDING);
        self
    }

    /// Keeps the element and all that is inside it unmirrored in a language that runs from right to left: a
    /// number pad, the keys of a player, or the parts of a time.
    #[must_use]
    pub const fn left_to_right(mut self) -> Self {
        self.flags = self.flags.union(StyleFlags::LEFT_TO_RIGHT);
        self
    }

    /// Lets a finger that misses every control by up to 63 pixels still reach this one.
    #[must_use]
    pub const fn touch_margin(mut self, pixels: u8) -> Self {
        let margin = StyleFlags::from_bits_retain(if pixels < 63 { pixels } else { 63 } << 2);
        self.flags = self
            .flags
            .difference(StyleFlags::TOUCH_MARGIN)
            .union(margin);
        self
    }

    pub(crate) fn touch_reach(&self) -> i32 {
        (self.flags.bits() >> 2).into()
    }

    /// Sets the least width and height, whatever [length](crate::Length) the element asks for.
    #[must_use]
    pub const fn min_size(mut self, width: u16, height: u16) -> Self {
        let [x, y] = &mut self.limits.0;
        (x.min, y.min) = (width, height);
        self
    }

    /// Sets the greatest width and height. `u16::MAX` is no limit, and the least size outranks this.
    #[must_use]
    pub const fn max_size(mut self, width: u16, height: u16) -> Self {
        let [x, y] = &mut self.limits.0;
        (x.max, y.max) = (width, height);
        self
    }

    /// Sets the colour of text without the focus.
    #[must_use]
    pub const fn text(mut self, color: Color) -> Self {
        self.normal.text = color;
        self
    }

    /// Sets the colour of a value, such as the full part of a bar, without the focus.
    #[must_use]
    pub const fn accent(mut self, color: Color) -> Self {
        self.normal.accent = color;
        self
    }

    /// Sets the fill with the focus. Call it after [`fill`](Self::fill).
    #[must_use]
    pub const fn focused_fill(mut self, color: Color) -> Self {
        self.focused.fill = color;
        self
    }

    /// Sets the colour of the border with the focus. Call it after [`border`](Self::border).
    #[must_use]
    pub const fn focused_border(mut self, color: Color) -> Self {
        self.focused.border = color;
        self
    }

    /// Sets the colour of text with the focus.
    #[must_use]
    pub const fn focused_text(mut self, color: Color) -> Self {
        self.focused.text = color;
        self
    }

    /// Sets the colour of a value with the focus.
    #[must_use]
    pub const fn focused_accent(mut self, color: Color) -> Self {
        self.focused.accent = color;
        self
    }
}

impl fmt::Debug for Style {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Style")
            .field("normal", &self.normal)
            .field("focused", &self.focused)
            .field("background", &self.background)
            .field("radius", &self.radius)
            .field("border_width", &self.border_width)
            .finish_non_exhaustive()
    }
}
