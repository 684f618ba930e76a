//! What a style can paint over its fill.

use core::fmt;

use super::look::{Corners, SHARP};

use crate::base::{Anchor, Axis, Color, Opacity, Padding, Point, Rect, Size, signed};
use crate::graphics::{Bitmap, Canvas, Look, LookState, Style};

/// A gradient, a picture or a shade for [`Style::background`](crate::Style::background), with sharp
/// or smooth corners. Only the kinds that an app constructs are linked.
///
/// It lies over the style's fill and under its border, and keeps inside the corner radius. With the
/// focus it gives way to its [`focused`](Self::focused) one, or else to a focused fill that differs
/// from the fill. On a disabled element it is faded.
///
/// ```
/// use ui_core::{Background, Color, Opacity, Style};
///
/// static SKY: Background = Background::vertical(Color::hex(0x2060C0), Color::SURFACE).smooth();
/// static HEADER: Style = Style::CARD.radius(8).background(&SKY);
/// static SOFT: Style = Style::BUTTON.background(&Background::fill().smooth());
/// static DIM: Style = Style::PLAIN.background(&Background::shade(Color::BLACK, Opacity::HALF));
/// ```
#[derive(Clone, Copy)]

pub struct Background {
    // Pointers and not flags, so that only what is in use is linked.
    /// Paints the element's fill, background and border.
    pub(super) paint: fn(&Self, &Look, &Style, &mut Canvas<'_>),
    corners: Corners,
    /// What lies over the fill, and how that is kept inside the corners.
    content: Option<(Painter, Painter)>,
    focused: Option<&'static Background>,
    bitmap: Option<&'static Bitmap>,
    /// The ends of a gradient. The first is also a shade's colour, or a mask's tint.
    colors: [Color; 2],
    rim: Padding,
    anchor: Anchor,
    opacity: Opacity,
}

type Painter = fn(&Background, &Look, &mut Canvas<'_>);

impl Background {
    /// Only the style's fill: the start for [`smooth`](Self::smooth) corners on a plain colour.
    pub const fn fill() -> Self {
        Self {
            paint: Self::paint_box,
            corners: SHARP,
            content: None,
            focused: None,
            bitmap: None,
            colors: [Color::NONE; 2],
            rim: Padding::NONE,
            anchor: Anchor::Center,
            opacity: Opacity::OPAQUE,
        }
    }

    /// A gradient from the top row to the bottom row, dithered on RGB565 and on mono. Towards an
    /// end that is [`Color::NONE`] it fades out.
    pub const fn vertical(top: Color, bottom: Color) -> Self {
        Self::of([top, bottom], |it, look, canvas| {
            canvas.gradient(look.area, Axis::Y, it.colors);
        })
    }

    /// The same from the left column to the right column.
    pub const fn horizontal(left: Color, right: Color) -> Self {
        Self::of([left, right], |it, look, canvas| {
            canvas.gradient(look.area, Axis::X, it.colors);
        })
    }

    /// A translucent colour, as by [`Canvas::shade`]. Without a fill, what is behind shows through.
    pub const fn shade(color: Color, opacity: Opacity) -> Self {
        let shade = Self::of([color; 2], |it, look, canvas| {
            canvas.shade(look.area, it.colors[0], it.opacity);
        });
        Self { opacity, ..shade }
    }

    /// A picture at its own size.
    pub const fn image(bitmap: &'static Bitmap, anchor: Anchor) -> Self {
        let image = Self::picture(bitmap, |it, look, canvas| {
            if let Some(bitmap) = it.bitmap {
                let Size { width, height } = bitmap.size();
                look.magnified(canvas, &|area, canvas| {
                    let area = area.place(it.anchor, signed(width), signed(height));
                    canvas.bitmap(area.top_left(), bitmap, it.tint_in(look));
                });
            }
        });
        Self { anchor, ..image }
    }

    /// A picture that repeats from the top left corner.
    pub const fn tiled(bitmap: &'static Bitmap) -> Self {
        Self::picture(bitmap, |it, look, canvas| {
            look.magnified(canvas, &|area, canvas| it.paint_tiles(area, look, canvas));
        })
    }

    /// A picture that is stretched over the element, but for its `rim`: the corners keep their
    /// size, and the sides their thickness. Without a rim, all of it is stretched.
    pub const fn nine_patch(bitmap: &'static Bitmap, rim: Padding) -> Self {
        let patch = Self::picture(bitmap, |it, look, canvas| {
            if let Some(bitmap) = it.bitmap {
                look.magnified(canvas, &|area, canvas| {
                    canvas.nine_patch(area, bitmap, it.rim, it.tint_in(look))
                });
            }
        });
        Self { rim, ..patch }
    }

    /// Anti-aliases the corners of the fill, the background and the border, on a strip that
    /// [can blend](Canvas::can_blend).
    #[must_use]
    pub const fn smooth(mut self) -> Self {
        self.corners = |canvas, shape| canvas.paint_smooth(shape);
        self
    }

    /// Sets the colour of a picture that is a mask, in place of the text colour.
    #[must_use]
    pub const fn tint(mut self, color: Color) -> Self {
        if self.bitmap.is_some() {
            self.colors[0] = color;
        }
        self
    }

    /// Sets the background with the focus.
    #[must_use]
    pub const fn focused(mut self, background: &'static Background) -> Self {
        self.focused = Some(background);
        self
    }

    const fn of(colors: [Color; 2], content: Painter) -> Self {
        Self {
            content: Some((content, Self::paint_content)),
            colors,
            ..Self::fill()
        }
    }

    const fn picture(bitmap: &'static Bitmap, content: Painter) -> Self {
        Self {
            bitmap: Some(bitmap),
            ..Self::of([Color::NONE; 2], content)
        }
    }

    /// Whether it paints more than a flat fill, with the focus or without.
    pub(crate) const fn has_content(&self) -> bool {
        self.content.is_some() || self.focused.is_some()
    }

    fn paint_box(&self, look: &Look, style: &Style, canvas: &mut Canvas<'_>) {
        let (shown, content) = match self.focused {
            Some(focused) if look.state.contains(LookState::LIT) => (focused, focused.content),
            _ if look.colors.fill != style.normal.fill => (self, None),
            _ => (self, self.content),
        };
        match content {
            Some((_, paint)) => paint(shown, look, canvas),
            None => look.paint_plain(shown.corners, canvas),
        }
    }

    /// Paints the shape of the fill on a canvas that puts the content in place of each of its parts.
    fn paint_content(&self, look: &Look, canvas: &mut Canvas<'_>) {
        let Some((content, _)) = self.content else {
            return;
        };
        let opacity = match look.state.contains(LookState::DIMMED) {
            true => Opacity::DISABLED,
            false => Opacity::OPAQUE,
        };
        let inside = |canvas: &mut Canvas<'_>| {
            canvas.fill(canvas.clip(), look.colors.fill);
            canvas.faded(opacity, |canvas| content(self, look, canvas));
        };
        canvas.adapted(
            canvas.clip(),
            &|outer, part, _, coverage| outer.clipped_to(part).faded(coverage, inside),
            |canvas| (self.corners)(canvas, &look.inside(Color::WHITE)),
        );
        look.paint_border(self.corners, canvas);
    }

    fn tint_in(&self, look: &Look) -> Color {
        match self.colors[0] {
            Color::NONE => look.colors.text,
            tint => tint,
        }
    }

    fn paint_tiles(&self, area: Rect, look: &Look, canvas: &mut Canvas<'_>) {
        let clip = canvas.clip();
        let first = |axis, length: u32| {
            let (origin, start) = (area.span(axis).start, clip.span(axis).start);
            Some(start - start.abs_diff(origin).checked_rem(length)? as i32)
        };
        if let Some(bitmap) = self.bitmap
            && let Size { width, height } = bitmap.size()
            && let Some((left, mut y)) = first(Axis::X, width).zip(first(Axis::Y, height))
        {
            while y < clip.bottom() {
                let mut x = left;
                while x < clip.right() {
                    canvas.bitmap(Point::new(x, y), bitmap, self.tint_in(look));
                    x = x.saturating_add_unsigned(width);
                }
                y = y.saturating_add_unsigned(height);
            }
        }
    }
}

impl fmt::Debug for Background {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Background")
            .field("colors", &self.colors)
            .field("bitmap", &self.bitmap)
            .finish_non_exhaustive()
    }
}
