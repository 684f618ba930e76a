//! Fitting a screen that was designed for one size to another.
//!
//! Elements keep the numbers of the design, and layout scales them as it reads them, through hooks
//! that only [`Ui::set_design_size`] sets.

use crate::base::{Axis, MAX_PIXELS, PerAxis, Side, Size, Span};
use crate::pipeline::Ui;
use crate::tree::Extent;
use crate::widget::{Environment, Scale, ScaleHooks};

impl Ui {
    /// Says which size the screens were designed for, or with `None` that their numbers are pixels.
    ///
    /// On a display of another size, the design is scaled as far as it fits with its aspect kept,
    /// and centred between bars of the background. Lengths, offsets, gaps, paddings, radii and borders
    /// are scaled. Text and images, also those of a background, grow by the whole part of the scale, and
    /// never shrink. Rectangles and touches are always in the display's pixels.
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
        let design = size
            .into()
            .map(|size| PerAxis([side(size.width), side(size.height)]));
        self.root.environment.scale =
            design.map_or(Scale::NONE, |design| Scale::for_design(design, &HOOKS));
        if let Some(theme) = self.root.theme {
            self.set_screen(self.screen().size(), theme);
        }
    }
}

static HOOKS: ScaleHooks = ScaleHooks::new(fit_design, |scale, extent| {
    let extent = Extent::from_word(extent);
    extent.scaled(|pixels| scale.apply(pixels)).to_word()
});

/// Shrinks the viewport, which has the size of the display, to the scaled design.
fn fit_design(
    Environment {
        viewport, scale, ..
    }: &mut Environment,
) {
    let room = |axis| viewport.span(axis).len();
    let reach = |axis: Axis| room(axis) * i32::from(scale.design[axis.across()]);
    let tight = if reach(Axis::X) <= reach(Axis::Y) {
        Axis::X
    } else {
        Axis::Y
    };
    (scale.pixels, scale.units) = (room(tight) as u16, scale.design[tight]);
    let loose = tight.across();
    let length = scale.apply(scale.design[loose].into()).min(room(loose));
    let start = Side::MIDDLE.start(viewport.span(loose), length);
    *viewport = viewport.with_span(loose, Span::new(start, start + length));
}
