//! Several curves between two axes.

use fastrand::Rng;
use ui_core::{
    ChartMode, Color, Curve, Data, Error, Graph, GraphSpec, Handle, Id, Panel, Samples, Series, Ui,
    ValueAxis, theme,
};

use crate::support::{Lcd, Outcome, Subject, monkey, screen};

const CURVES: &[Curve] = &[
    Curve::new(Color::hex(0xFF_0000)),
    Curve::new(Color::hex(0x00_FF00)).on_right(),
];
static AUTO: GraphSpec = GraphSpec::new(CURVES);
static FIXED: GraphSpec = AUTO
    .left(ValueAxis::fixed(0..=100))
    .right(ValueAxis::fixed(-50..=50));
static SCROLLING: GraphSpec =
    GraphSpec::new(&[Curve::new(Color::ACCENT).filled(), Curve::new(Color::TEXT)])
        .mode(ChartMode::Scroll)
        .columns(3);

struct History<const N: usize>(Handle<Graph>, [Samples<N>; 2]);

impl<const N: usize> Data for History<N> {
    fn curve(&self, _: Id, index: usize) -> Option<Series<'_>> {
        self.1.get(index).map(Samples::series)
    }
}

fn drawn(spec: &'static GraphSpec, values: impl Iterator<Item = [i16; 2]>) -> Outcome<Vec<String>> {
    let mut ui = screen(240, 100);
    ui.set_theme(&theme::DARK);
    let mut history = History::<100>(ui.add(Graph::new(spec).size(240, 100))?, Default::default());
    for values in values {
        Graph::push(&mut ui, history.0, &mut history.1, values)?;
    }
    let mut lcd = Lcd::new(ui.screen().size());
    lcd.show_data(&mut ui, &history, false, 8);
    Ok(lcd.art())
}

#[test]
fn an_automatic_axis_is_the_fixed_one_with_the_nearest_round_ends() -> Outcome {
    static ROUND: GraphSpec = AUTO
        .left(ValueAxis::fixed(100..=180))
        .right(ValueAxis::fixed(-10..=10));
    let values = || {
        (0..80).map(|it| {
            [
                103 + it * 7 / 8,
                if it == 3 { Series::MISSING } else { it / 5 - 7 },
            ]
        })
    };
    assert_eq!(drawn(&AUTO, values())?, drawn(&ROUND, values())?);
    Ok(())
}

#[test]
fn a_missing_sample_leaves_a_gap() -> Outcome {
    let art = drawn(
        &FIXED,
        (0..90).map(|it| {
            [
                if (40..50).contains(&it) {
                    Series::MISSING
                } else {
                    60
                },
                -40,
            ]
        }),
    )?;
    let pieces = |ink| {
        art.iter()
            .map(|row| row.split(|it| it != ink).filter(|it| it.len() > 20).count())
            .max()
    };
    assert_eq!([pieces('r'), pieces('g')], [Some(2), Some(1)]);
    Ok(())
}

#[test]
fn a_sweep_sends_only_the_new_columns_and_keeps_samples_without_its_element() -> Outcome {
    let mut ui = screen(240, 100);
    let mut history = History::<100>(
        ui.add(Graph::new(&FIXED).size(240, 100))?,
        Default::default(),
    );
    let mut lcd = Lcd::new(ui.screen().size());
    lcd.show_data(&mut ui, &history, false, 8);
    for count in 0..250 {
        Graph::push(
            &mut ui,
            history.0,
            &mut history.1,
            [count % 90, 20 - count % 7],
        )?;
        let windows = lcd.show_data(&mut ui, &history, false, 8);
        let columns: std::collections::BTreeSet<_> = windows
            .iter()
            .flat_map(|it| it.left()..it.right())
            .collect();
        assert!((1..20).contains(&columns.len()), "{count}: {windows:?}");
    }
    ui.remove(history.0)?;
    Graph::push(&mut ui, history.0, &mut history.1, [7, 8])?;
    assert_eq!(
        history.1.each_ref().map(|it| it.series().by_age(0)),
        [Some(7), Some(8)]
    );
    Ok(())
}

impl<const N: usize> Subject for History<N> {
    fn build(ui: &mut Ui, parent: Handle<Panel>, rng: &mut Rng) -> Result<(Self, Handle), Error> {
        let graph = ui.add(
            Graph::new([&AUTO, &FIXED, &FIXED, &SCROLLING][rng.usize(..4)])
                .parent(parent)
                .width(86),
        )?;
        Ok((Self(graph, Default::default()), graph.untyped()))
    }

    fn edit(&mut self, ui: &mut Ui, rng: &mut Rng) -> Result<(), Error> {
        (0..=rng.usize(..=N / 3)).try_for_each(|_| {
            let values = [(); 2].map(|()| {
                if rng.u8(..6) == 0 {
                    Series::MISSING
                } else {
                    rng.i16(-60..110)
                }
            });
            Graph::push(ui, self.0, &mut self.1, values)
        })
    }
}

#[test]
fn a_partial_repaint_equals_a_full_one() {
    monkey::<History<1>>();
    monkey::<History<3>>();
    monkey::<History<40>>();
    monkey::<History<200>>();
}
