mod axes;
mod graph;
mod plot;
mod spec;

mod trace;

use core::ops::RangeInclusive;

use crate::widget::{Canvas, Context, Widget};
use crate::{Color, Element, Error, Samples, Selector, Series, Size, Style, Ui};
pub use graph::Graph;
use plot::Plot;
pub use spec::{Curve, GraphSpec, ValueAxis};

/// How a [`Chart`] makes room for a new sample.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ChartMode {
    /// The newest is at the right, and the others move left. A push repaints a band along the line.
    #[default]
    Scroll,
    /// The line is written from left to right over the last one, behind a gap, as on a heart monitor.
    /// A push repaints a few columns.
    Sweep,
}

/// A line through [`Samples`] that the app owns, and lends through [`Data::samples`](crate::Data::samples).
///
/// The capacity of the ring is spread over the width. Samples that are further apart than the columns
/// are joined by straight lines; where several share a column, it shows their highest and lowest. A
/// value outside the range is drawn at the edge, and a range of a single value puts all in the middle.
/// It takes no input.
///
/// ```
/// use ui_core::{Chart, Data, Id, Samples, Series};
///
/// struct Log {
///     tenths: Samples<120>,
/// }
///
/// impl Data for Log {
///     fn samples(&self, _chart: Id) -> Option<Series<'_>> {
///         Some(self.tenths.series())
///     }
/// }
///
/// # let mut ui: ui_core::UiBuf<4> = ui_core::UiBuf::new();
/// let mut log = Log { tenths: Samples::new() };
/// let chart = ui.add(Chart::new(150..=250).grid(6, 4).filled().size(240, 100))?;
/// Chart::push(&mut ui, chart, &mut log.tenths, 215)?;
/// // Then draw with `ui.frame(&mut strip).with_data(&log)`.
/// # Ok::<(), ui_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chart {
    bottom: i16,
    top: i16,
    columns: u8,
    rows: u8,
    mode: ChartMode,
    is_filled: bool,
    /// As a curve of a graph: whether it leaves out [`Series::MISSING`], and the bit of a column that makes a dash's gap.
    has_gaps: bool,
    dash: u8,
}

impl Chart {
    /// A scrolling chart of the values in `range`, from the bottom to the top. If it ends below its
    /// start, higher values are drawn lower.
    #[inline]
    pub fn new(range: RangeInclusive<i16>) -> Element<Self> {
        Element::new(Self::unpack([0; 2])).with(|chart| chart.set_range(range))
    }

    /// Adds `value` to the samples that `chart` shows, and has what that changes repainted.
    pub fn push<const N: usize>(
        ui: &mut Ui,
        chart: impl Into<Selector>,
        samples: &mut Samples<N>,
        value: i16,
    ) -> Result<(), Error> {
        Self::mark_push(ui, chart.into(), samples.series(), value)?;
        samples.push(value);
        Ok(())
    }

    /// The values from the bottom to the top.
    pub const fn range(&self) -> RangeInclusive<i16> {
        self.bottom..=self.top
    }

    /// Sets the values from the bottom to the top.
    pub fn set_range(&mut self, range: RangeInclusive<i16>) {
        (self.bottom, self.top) = range.into_inner();
    }

    /// Sets how it makes room for a new sample.
    pub fn set_mode(&mut self, mode: ChartMode) {
        self.mode = mode;
    }

    /// Sets into how many columns and rows a grid divides it. With 0 or 1 there is no line.
    pub fn set_grid(&mut self, columns: u8, rows: u8) {
        (self.columns, self.rows) = (columns, rows);
    }

    /// Sets whether the area under the line is tinted, or on mono dotted.
    pub fn set_filled(&mut self, is_filled: bool) {
        self.is_filled = is_filled;
    }

    #[inline(never)] // Its plots would stay on the stack under all that the caller does.
    fn mark_push(ui: &mut Ui, this: Selector, old: Series<'_>, value: i16) -> Result<(), Error> {
        let (info, new) = (ui.get(this)?, old.after(value));
        let chart: &Self = &info.widget().ok_or(Error::WrongWidget)?;
        let Some(cx) = &info.context() else {
            return Ok(());
        };
        let area = plot::plot_area(cx);
        let (mut old, mut new) = (
            Plot::new(chart, &old, area, cx),
            Plot::new(chart, &new, area, cx),
        );
        let to_corner = -cx.area().top_left();
        // The element was just found, so this is not refused.
        new.differences(&mut old, 0..area.width(), &mut |part| {
            _ = ui.repaint_area(this, part.translated(to_corner))
        });
        Ok(())
    }
}

impl Element<Chart> {
    /// Sets how it makes room for a new sample.
    #[inline]
    pub fn mode(self, mode: ChartMode) -> Self {
        self.with(|chart| chart.set_mode(mode))
    }

    /// Divides it into columns and rows by a grid.
    #[inline]
    pub fn grid(self, columns: u8, rows: u8) -> Self {
        self.with(|chart| chart.set_grid(columns, rows))
    }

    /// Tints the area under the line.
    #[inline]
    pub fn filled(self) -> Self {
        self.with(|chart| chart.set_filled(true))
    }
}

impl Widget for Chart {
    type State = [u32; 2];
    const STYLE: &'static Style = &Style::BAR.fill(Color::SURFACE).focused_fill(Color::NONE);

    fn pack(self) -> [u32; 2] {
        let range = u32::from(self.bottom as u16) | u32::from(self.top as u16) << 16;
        let look = [
            self.columns,
            self.rows,
            self.mode as u8,
            self.is_filled.into(),
        ];
        [range, u32::from_le_bytes(look)]
    }

    fn unpack([range, look]: [u32; 2]) -> Self {
        let [columns, rows, mode, is_filled] = look.to_le_bytes();
        Self {
            bottom: range as i16,
            top: (range >> 16) as i16,
            columns,
            rows,
            mode: match mode {
                0 => ChartMode::Scroll,
                _ => ChartMode::Sweep,
            },
            is_filled: is_filled != 0,
            has_gaps: false,
            dash: 0,
        }
    }

    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        let area = plot::plot_area(cx);
        plot::paint_grid([self.columns, self.rows], area, cx, canvas);
        if let Some(series) = &canvas.data().and_then(|data| data.samples(cx.id())) {
            Plot::new(self, series, area, cx).paint(cx.accent_color(), canvas);
        }
    }

    fn measure(&self, cx: &Context<'_>) -> Size {
        let line = cx.line_height() as u32;
        Size::new(line * 10, line * 4)
    }
}
