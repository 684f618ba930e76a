//! What a graph shows, as constant data.

use core::ops::RangeInclusive;

use super::ChartMode;
use crate::{Color, Label};

/// The curves and the axes of a [`Graph`](crate::Graph). Make it a `static`, so that it stays in flash.
#[derive(Clone, Copy, Debug)]
pub struct GraphSpec {
    pub(super) curves: &'static [Curve],
    /// The left one and the right one.
    pub(super) axes: [ValueAxis; 2],
    pub(super) mode: ChartMode,
    pub(super) columns: u8,
}

impl GraphSpec {
    /// These curves, which sweep, on axes that follow their values.
    pub const fn new(curves: &'static [Curve]) -> Self {
        Self {
            curves,
            axes: [ValueAxis::AUTO; 2],
            mode: ChartMode::Sweep,
            columns: 0,
        }
    }

    /// For each curve, the values of its axis from the bottom to the top, if those are fixed.
    pub fn ranges(&self) -> impl Iterator<Item = Option<RangeInclusive<i16>>> {
        let [left, right] = self.axes.map(|it| it.range);
        self.curves.iter().map(move |it| {
            if it.is_on_right { right } else { left }.map(|(bottom, top)| bottom..=top)
        })
    }

    /// Sets the axis at the left.
    #[must_use]
    pub const fn left(mut self, axis: ValueAxis) -> Self {
        self.axes[0] = axis;
        self
    }

    /// Sets the axis at the right, which shows if a curve is [on it](Curve::on_right).
    #[must_use]
    pub const fn right(mut self, axis: ValueAxis) -> Self {
        self.axes[1] = axis;
        self
    }

    /// Sets how it makes room for a new sample.
    #[must_use]
    pub const fn mode(mut self, mode: ChartMode) -> Self {
        self.mode = mode;
        self
    }

    /// Divides the time into that many parts by upright lines.
    #[must_use]
    pub const fn columns(mut self, columns: u8) -> Self {
        self.columns = columns;
        self
    }
}

/// One line of a [`Graph`](crate::Graph).
#[derive(Clone, Copy, Debug)]
pub struct Curve {
    pub(super) color: Color,
    pub(super) is_on_right: bool,
    pub(super) is_filled: bool,
}

impl Curve {
    /// One on the left axis. A display that cannot show the colour tells the curves apart by dashes.
    pub const fn new(color: Color) -> Self {
        Self {
            color,
            is_on_right: false,
            is_filled: false,
        }
    }

    /// Puts it on the right axis.
    #[must_use]
    pub const fn on_right(mut self) -> Self {
        self.is_on_right = true;
        self
    }

    /// Tints the area under it.
    #[must_use]
    pub const fn filled(mut self) -> Self {
        self.is_filled = true;
        self
    }
}

/// The range of a [`Graph`](crate::Graph) on one side, and how its ticks are labelled.
#[derive(Clone, Copy, Debug)]
pub struct ValueAxis {
    /// From the bottom to the top.
    pub(super) range: Option<(i16, i16)>,
    pub(super) decimals: u8,
    pub(super) unit: Label,
}

impl ValueAxis {
    /// One that holds all the samples, with ticks that are 1, 2 or 5 times a power of ten apart.
    pub const AUTO: Self = Self {
        range: None,
        decimals: 0,
        unit: Label::new(""),
    };

    /// One that always has these values, from the bottom to the top.
    pub const fn fixed(range: RangeInclusive<i16>) -> Self {
        Self {
            range: Some((*range.start(), *range.end())),
            ..Self::AUTO
        }
    }

    /// Says how many digits of a sample are after the point, up to 5. Labels leave out zeroes that they all end in.
    #[must_use]
    pub const fn decimals(mut self, decimals: u8) -> Self {
        self.decimals = if decimals < 5 { decimals } else { 5 };
        self
    }

    /// Sets the text that follows the top label.
    #[must_use]
    pub const fn unit(mut self, unit: Label) -> Self {
        self.unit = unit;
        self
    }
}
