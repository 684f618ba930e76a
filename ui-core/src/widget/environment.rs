//! What every widget's [`Context`](super::Context) knows of the `Ui` as a whole.

use super::Flow;
use crate::base::{Color, Language, Locale, MAX_PIXELS, Padding, PerAxis, Point, Rect, Turn};
use crate::graphics::font::{Font, Ink, Needs, Run, Scaled};
use crate::graphics::{Canvas, Look, Style, Theme};

pub(crate) struct Environment {
    /// The column of the language. The rest of it is `locale`, which keeps this struct small.
    pub column: u8,
    /// That of the theme's font, which a chain of fonts is slow to work out.
    pub line_height: u8,
    /// Nothing is to animate.
    pub is_still: bool,
    /// How much of each edge of the viewport may be hidden.
    pub safe_margin: u8,
    /// The part of the display in which elements are placed.
    pub viewport: Rect,
    pub scale: Scale,
    pub locale: Option<&'static Locale>,
}

impl Environment {
    pub const fn new() -> Self {
        Self {
            column: 0,
            line_height: 0,
            is_still: false,
            safe_margin: 0,
            viewport: Rect::EMPTY,
            scale: Scale::NONE,
            locale: None,
        }
    }

    pub const fn language(&self) -> Language {
        Language {
            number: self.column,
            locale: self.locale,
        }
    }
}

/// All zeroes until a design size is set.
pub(crate) struct Scale {
    pub hooks: Option<&'static ScaleHooks>,
    pub design: PerAxis<u16>,
    /// Screen and design along the axis that limits the scale.
    pub pixels: u16,
    pub units: u16,
}

impl Scale {
    pub const NONE: Self = Self {
        hooks: None,
        design: PerAxis([0; 2]),
        pixels: 0,
        units: 0,
    };

    /// Rounded to the nearest pixel. `units` is within a few screens of zero.
    pub fn apply(&self, units: i32) -> i32 {
        let (above, below) = (i32::from(self.pixels), i32::from(self.units));
        let scaled = (units * above + below / 2).checked_div_euclid(below);
        scaled.unwrap_or(units)
    }

    /// The same, but an app without a design size links none of it.
    pub fn length(&self, units: i32) -> i32 {
        self.hooks
            .map_or(units, |hooks| (hooks.pixels)(self, units))
    }

    /// For a design of that size, before it is fitted to a display.
    pub fn for_design(design: PerAxis<u16>, hooks: &'static ScaleHooks) -> Self {
        Self {
            hooks: Some(hooks),
            design,
            ..Self::NONE
        }
    }

    /// How many times its size text is shown.
    pub fn zoom(&self) -> u8 {
        let whole = self.pixels.checked_div(self.units);
        whole.unwrap_or(1).clamp(1, u8::MAX.into()) as u8
    }

    /// The longest way in the design that goes no further than `pixels` of the screen.
    pub fn units_within(&self, pixels: i32) -> i32 {
        let pixels = pixels.clamp(-2 * MAX_PIXELS, 2 * MAX_PIXELS);
        let units = (pixels * i32::from(self.units)).checked_div(self.pixels.into());
        units.unwrap_or(pixels)
    }

    /// The least length of the design that covers `pixels` of the screen.
    pub fn unscaled(&self, pixels: i32) -> i32 {
        let (above, below) = (i32::from(self.units), i32::from(self.pixels));
        let units = (pixels * above + below - 1).checked_div(below);
        units.unwrap_or(pixels)
    }
}

type Painter<'a> = &'a dyn Fn(&mut Canvas<'_>, Point);

/// Scaling is reached through these, so that an app without a design size links none of it.
pub(crate) struct ScaleHooks {
    /// Fits the design into the viewport.
    pub fit: fn(&mut Environment),
    /// Scales where an element asks to be. That is a word here, since its type is the tree's.
    pub extent: fn(&Scale, u32) -> u32,
    pub pixels: fn(&Scale, i32) -> i32,
    pub flow: fn(&Scale, Flow) -> Flow,
    pub font: for<'a> fn(&'a Typeface<'a>) -> &'a dyn Font,
    /// Scales a look, and the padding of a text and the height of its line.
    pub look: fn(&Scale, &mut Look, Padding, u8) -> (Padding, u8),
    pub magnify: fn(&mut Canvas<'_>, Rect, u8, Painter<'_>),
}

impl ScaleHooks {
    pub const fn new(fit: fn(&mut Environment), extent: fn(&Scale, u32) -> u32) -> Self {
        Self {
            fit,
            extent,
            pixels: Scale::apply,
            flow: |scale, flow| flow.scaled(|pixels| scale.apply(pixels)),
            font: |typeface| match typeface.environment.scale.zoom() {
                1 => typeface.font(),
                _ => typeface,
            },
            look: |scale, look, padding, height| {
                let scaled = |units: u8| scale.apply(units.into()).clamp(0, u8::MAX.into()) as u8;
                // The largest radius stands for a full round, and a border does not vanish.
                look.radius = if look.radius == u8::MAX {
                    u8::MAX
                } else {
                    scaled(look.radius)
                };
                look.border_width = scaled(look.border_width).max(look.border_width.min(1));
                look.zoom = scale.zoom();
                let flow = Flow::FREE
                    .padding(padding)
                    .scaled(|pixels| scale.apply(pixels));
                (flow.padding, height.saturating_mul(scale.zoom()))
            },
            magnify: |canvas, area, zoom, paint| {
                canvas.transformed(area, Turn::None, zoom, |canvas| {
                    paint(canvas, Point::zero())
                });
            },
        }
    }
}

/// An element's font at the zoom of the design.
#[derive(Clone, Copy)]
pub(crate) struct Typeface<'a> {
    pub style: &'static Style,
    pub theme: &'static Theme,
    pub environment: &'a Environment,
}

impl Typeface<'_> {
    /// Without the zoom.
    pub fn font(&self) -> &'static dyn Font {
        self.style.font.unwrap_or(self.theme.font)
    }

    fn zoomed_font(&self) -> Scaled<'_> {
        Scaled::new(self.font(), self.environment.scale.zoom())
    }
}

impl Font for Typeface<'_> {
    fn height(&self) -> u8 {
        self.zoomed_font().height()
    }

    fn advance(&self, character: char) -> u8 {
        self.zoomed_font().advance(character)
    }

    fn paint(&self, character: char, at: Point, color: Color, canvas: &mut Canvas<'_>) {
        self.zoomed_font().paint(character, at, color, canvas);
    }

    fn take_run(&self, run: &mut Run<'_>, ink: Option<&mut Ink<'_, '_>>) {
        self.zoomed_font().take_run(run, ink);
    }

    fn needs(&self) -> Needs {
        self.zoomed_font().needs()
    }

    #[cfg(feature = "inspect")]
    fn lacks(&self, character: char) -> bool {
        self.font().lacks(character)
    }
}
