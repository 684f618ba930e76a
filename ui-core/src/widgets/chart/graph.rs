use super::axes::{Axes, Curves};
use super::{Chart, GraphSpec, Plot};
use crate::widget::{Canvas, Context, Widget};
use crate::widgets::track::track_color;
use crate::{Color, Element, Error, Rect, Samples, Selector, Size, Style, Ui};

/// For each curve where there are no colours: the bit of a column that makes a gap.
const DASHES: [u8; 4] = [0, 2, 1, 4];

/// Several curves between two value axes with ticks and labels. Each is drawn as a [`Chart`] is, from samples that the
/// app lends through [`Data::curve`](crate::Data::curve). A sample that is [`Series::MISSING`](crate::Series::MISSING)
/// leaves a gap. It takes no input.
///
/// ```
/// use ui_core::{Color, Curve, Data, Graph, GraphSpec, Id, Label, Samples, Series, ValueAxis};
///
/// static OUTPUT: GraphSpec = GraphSpec::new(&[Curve::new(Color::ACCENT), Curve::new(Color::TEXT).on_right()])
///     .left(ValueAxis::fixed(0..=3000).decimals(2).unit(Label::new("V")))
///     .right(ValueAxis::AUTO.decimals(3).unit(Label::new("A")));
///
/// struct History([Samples<100>; 2]);
///
/// impl Data for History {
///     fn curve(&self, _graph: Id, index: usize) -> Option<Series<'_>> {
///         self.0.get(index).map(Samples::series)
///     }
/// }
///
/// # let mut ui: ui_core::UiBuf<4> = ui_core::UiBuf::new();
/// let mut history = History([Samples::new(), Samples::new()]);
/// let graph = ui.add(Graph::new(&OUTPUT).size(300, 120))?;
/// Graph::push(&mut ui, graph, &mut history.0, [1200, Series::MISSING])?;
/// # Ok::<(), ui_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Graph {
    spec: &'static GraphSpec,
}

impl Graph {
    /// One with the curves and the axes of `spec`.
    #[inline]
    pub fn new(spec: &'static GraphSpec) -> Element<Self> {
        Element::new(Self { spec })
    }

    /// The curves and the axes.
    pub const fn spec(&self) -> &'static GraphSpec {
        self.spec
    }

    /// Adds a value to the samples of each curve, and has what that changes repainted. They are added also while the
    /// graph is not in the `Ui`, as when another page is shown.
    pub fn push<const N: usize, const CURVES: usize>(
        ui: &mut Ui,
        graph: impl Into<Selector>,
        samples: &mut [Samples<N>; CURVES],
        values: [i16; CURVES],
    ) -> Result<(), Error> {
        let old = |index| samples.get(index).map(Samples::series);
        let marked = Self::mark_push(ui, graph.into(), &old, &|index| {
            Some(old(index)?.after(*values.get(index)?))
        });
        samples
            .iter_mut()
            .zip(values)
            .for_each(|(samples, value)| samples.push(value));
        marked
    }

    #[inline(never)] // Its plots would stay on the stack under all that the caller does.
    fn mark_push(
        ui: &mut Ui,
        this: Selector,
        old: Curves<'_>,
        new: Curves<'_>,
    ) -> Result<(), Error> {
        let Ok(info) = ui.get(this) else {
            return Ok(());
        };
        let graph: Self = info.widget().ok_or(Error::WrongWidget)?;
        let Some(cx) = &info.context().filter(|_| info.is_drawn()) else {
            return Ok(());
        };
        let (axes, to_corner) = (Axes::new(graph.spec, new, cx), -cx.area().top_left());
        if axes != Axes::new(graph.spec, old, cx) {
            return ui.repaint(this);
        }
        for index in 0..graph.spec.curves.len() {
            let Some((cx, chart)) = ui.get(this)?.context().zip(graph.chart(index, &axes)) else {
                continue;
            };
            let Some((old, new)) = old(index).zip(new(index)) else {
                continue;
            };
            let [mut old, mut new] = [&old, &new].map(|it| Plot::new(&chart, it, axes.area, &cx));
            for columns in new.news() {
                // The element was just found, so this is not refused.
                new.differences(&mut old, columns, &mut |part: Rect| {
                    _ = ui.repaint_area(this, part.translated(to_corner))
                });
            }
        }
        Ok(())
    }

    /// One of its curves.
    fn chart(&self, index: usize, axes: &Axes) -> Option<Chart> {
        let curve = self.spec.curves.get(index)?;
        let (bottom, top) = if curve.is_on_right {
            axes.ranges[1]
        } else {
            axes.ranges[0]
        }?;
        Some(Chart {
            bottom,
            top,
            mode: self.spec.mode,
            is_filled: curve.is_filled,
            has_gaps: true,
            ..Chart::unpack([0; 2])
        })
    }
}

impl Widget for Graph {
    type State = (&'static GraphSpec, [u32; 2]);
    const STYLE: &'static Style = Chart::STYLE;

    fn pack(self) -> Self::State {
        (self.spec, [0; 2])
    }

    fn unpack((spec, _): Self::State) -> Self {
        Self { spec }
    }

    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        let data = canvas.data();
        let curves = |index| data?.curve(cx.id(), index);
        let (axes, has_colors) = (
            Axes::new(self.spec, &curves, cx),
            track_color(cx).is_some() && cx.is_enabled(),
        );
        let shown = |color| if has_colors { color } else { cx.text_color() };
        // An axis with one curve has the colour of that.
        let colors = [false, true].map(|is_right| {
            let mut on_side = self
                .spec
                .curves
                .iter()
                .filter(|it| it.is_on_right == is_right);
            shown(
                on_side
                    .next()
                    .filter(|_| on_side.next().is_none())
                    .map_or(Color::MUTED, |it| it.color),
            )
        });
        axes.paint(self.spec, colors, cx, canvas);
        for (index, (curve, dash)) in self
            .spec
            .curves
            .iter()
            .zip(DASHES.into_iter().cycle())
            .enumerate()
        {
            if let Some((chart, series)) = self.chart(index, &axes).zip(curves(index)) {
                let chart = Chart {
                    dash: if has_colors { 0 } else { dash },
                    ..chart
                };
                Plot::new(&chart, &series, axes.area, cx).paint(shown(curve.color), canvas);
            }
        }
    }

    fn measure(&self, cx: &Context<'_>) -> Size {
        let line = cx.line_height() as u32;
        Size::new(line * 12, line * 5)
    }
}
