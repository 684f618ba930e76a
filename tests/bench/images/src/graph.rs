//! A graph of two curves with 100 samples each, on axes that follow them.

use core::hint::black_box;

use rig::Rig;
use ui_core::{
    Angle, Color, Curve, Data, Graph, GraphSpec, Id, Length::Fill, Samples, Series, Strip, UiBuf,
    theme,
};

use crate::{must, take};

/// One element, and no other pool.
pub type GraphUi = UiBuf<1, 0, 0, 0>;
/// The buffer of a strip.
pub type EightRows = [u16; 8 * scene::SIZE.width as usize];

/// A curve on each side.
pub const SPEC: GraphSpec = GraphSpec::new(&[
    Curve::new(Color::ACCENT),
    Curve::new(Color::TEXT).on_right(),
]);

struct History([Samples<100>; 2]);

impl Data for History {
    fn curve(&self, _: Id, index: usize) -> Option<Series<'_>> {
        self.0.get(index).map(Samples::series)
    }
}

/// Two waves that fill most of their axes.
fn reading(count: i32) -> [i16; 2] {
    let phase = Angle::degrees(black_box(count) * 9);
    [phase.sin() / 18 + 1000, phase.cos() / 80 + 250].map(|it| it as i16)
}

/// Each step adds its samples, and sends a frame.
pub fn play(rig: &mut Rig, ui: &mut GraphUi, buffer: &mut EightRows, spec: &'static GraphSpec) {
    let (mut strip, mut history) = (Strip::rgb565(buffer), History(Default::default()));
    ui.set_screen(scene::SIZE, &theme::DARK);
    let graph = must(ui.add(Graph::new(spec).size(Fill, 120)));
    let mut next = 0;
    for (name, samples) in [("first", 130), ("idle", 0), ("sample", 1), ("another", 1)] {
        for _ in 0..samples {
            must(Graph::push(ui, graph, &mut history.0, reading(next)));
            next += 1;
        }
        must(
            ui.frame(&mut strip)
                .with_data(&history)
                .send(|chunk| take(&chunk, &mut rig.sink)),
        );
        rig.end_step(name);
    }
}
