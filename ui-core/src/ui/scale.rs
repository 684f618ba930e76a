//! Fitting a screen that was designed for one size to another.
//!
//! Elements keep the numbers of the design, and layout scales them as it reads them, through hooks
//! that only [`Ui::set_design_size`] sets.

use crate::base::{Axis, Color, PerAxis, Point, Rect, Side, Size, Span, Turn};
use crate::graphics::Canvas;
use crate::graphics::font::{Font, Scaled};
use crate::tree::{Extent, MAX_PIXELS};
use crate::ui::Ui;
use crate::widget::{Environment, Flow, Look};

type Painter<'a> = &'a dyn Fn(&mut Canvas<'_>, Point);

pub(crate) struct Hooks {
    pub fit: fn(&mut Ui),
    pub extent: fn(&Scale, Extent) -> Extent,
    pub flow: fn(&Scale, Flow) -> Flow,
    pub font: for<'a> fn(&'a Look<'a>) -> &'a dyn Font,
    pub magnify: fn(&mut Canvas<'_>, Rect, u8, Painter<'_>),
}

static HOOKS: Hooks = Hooks {
    fit: Ui::fit_design,
    extent: |scale, extent| extent.scaled(|pixels| scale.apply(pixels)),
    flow: |scale, flow| flow.scaled(|pixels| scale.apply(pixels)),
    font: |look| match look.environment.zoom() {
        1 => look.unscaled_font(),
        _ => look,
    },
    magnify: |canvas, area, zoom, paint| {
        canvas.transformed(area, Turn::None, zoom, |canvas| {
            paint(canvas, Point::zero())
        });
    },
};

/// All zeroes until a design size is set.
pub(crate) struct Scale {
    pub hooks: Option<&'static Hooks>,
    design: PerAxis<u16>,
    /// Screen and design along the axis that limits the scale.
    pixels: u16,
    units: u16,
}

impl Scale {
    pub const NONE: Self = Self {
        hooks: None,
        design: PerAxis([0; 2]),
        pixels: 0,
        units: 0,
    };

    /// Rounded to the nearest pixel. `units` is within a few screens of zero.
    fn apply(&self, units: i32) -> i32 {
        let (above, below) = (i32::from(self.pixels), i32::from(self.units));
        let scaled = (units * above + below / 2).checked_div_euclid(below);
        scaled.unwrap_or(units)
    }
}

impl Environment {
    /// How many times its size text is shown.
    pub fn zoom(&self) -> u8 {
        let whole = self.scale.pixels.checked_div(self.scale.units);
        whole.unwrap_or(1).clamp(1, u8::MAX.into()) as u8
    }

    /// The longest way in the design that goes no further than `pixels` of the screen.
    pub fn units_within(&self, pixels: i32) -> i32 {
        let pixels = pixels.clamp(-2 * MAX_PIXELS, 2 * MAX_PIXELS);
        let units = (pixels * i32::from(self.scale.units)).checked_div(self.scale.pixels.into());
        units.unwrap_or(pixels)
    }

    /// The least length of the design that covers `pixels` of the screen.
    pub fn unscaled(&self, pixels: i32) -> i32 {
        let (above, below) = (i32::from(self.scale.units), i32::from(self.scale.pixels));
        let units = (pixels * above + below - 1).checked_div(below);
        units.unwrap_or(pixels)
    }
}

impl Ui {
    /// Says which size the screens were designed for, or with `None` that their numbers are pixels.
    ///
    /// On a display of another size, the design is scaled as far as it fits with its aspect kept,
    /// and centred between bars of the background. Lengths, offsets, gaps and paddings are scaled.
    /// Text and images grow by the whole part of the scale, and never shrink. Corner radii and
    /// borders keep their pixels. Rectangles and touches are always in the display's pixels.
    ///
    /// ```
    /// use ui_core::{Panel, Rect, Size, UiBuf, theme};
    ///
    /// let mut ui: UiBuf<1> = UiBuf::new();
    /// ui.set_screen(Size::new(160, 128), &theme::DARK);
    /// ui.set_design_size(Size::new(320, 240));
    /// let card = ui.add(Panel::new().offset(20, 40).size(200, 100))?;
    /// ui.layout();
    /// assert_eq!(ui.get(card)?.rect(), Rect::new(10, 24, 100, 50));
    /// # Ok::<(), ui_core::Error>(())
    /// ```
    pub fn set_design_size(&mut self, size: impl Into<Option<Size>>) {
        let side = |length: u32| length.clamp(1, MAX_PIXELS as u32) as u16;
        self.root.environment.scale = size.into().map_or(Scale::NONE, |size| Scale {
            hooks: Some(&HOOKS),
            design: PerAxis([side(size.width), side(size.height)]),
            ..Scale::NONE
        });
        if let Some(theme) = self.root.theme {
            self.set_screen(self.screen().size(), theme);
        }
    }

    /// Shrinks the screen's node, which has the size of the display, to the scaled design.
    fn fit_design(&mut self) {
        let (screen, scale) = (&self.root.screen, &mut self.root.environment.scale);
        let room = |axis| screen.span(axis).len();
        let reach = |axis: Axis| room(axis) * i32::from(scale.design[axis.across()]);
        let tight = if reach(Axis::X) <= reach(Axis::Y) {
            Axis::X
        } else {
            Axis::Y
        };
        (scale.pixels, scale.units) = (room(tight) as u16, scale.design[tight]);
        let loose = tight.across();
        let length = scale.apply(scale.design[loose].into()).min(room(loose));
        let start = Side::MIDDLE.start(screen.span(loose), length);
        screen.set_span(loose, Span::new(start, start + length));
    }
}

impl Look<'_> {
    fn zoomed_font(&self) -> Scaled<'_> {
        Scaled::new(self.unscaled_font(), self.environment.zoom())
    }
}

/// A context has no room for a scaled font, so it stands in for one.
impl Font for Look<'_> {
    fn height(&self) -> u8 {
        self.zoomed_font().height()
    }

    fn advance(&self, character: char) -> u8 {
        self.zoomed_font().advance(character)
    }

    fn paint(&self, character: char, at: Point, color: Color, canvas: &mut Canvas<'_>) {
        self.zoomed_font().paint(character, at, color, canvas);
    }

    #[cfg(feature = "inspect")]
    fn lacks(&self, character: char) -> bool {
        self.unscaled_font().lacks(character)
    }
}
