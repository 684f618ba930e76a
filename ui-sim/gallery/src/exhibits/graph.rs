use ui_core::{
    Angle, Color, Curve, Data, Error, Event, Graph, GraphSpec, Handle, Id, Label, Length::Fill,
    Millis, Panel, Samples, Series, Ui, ValueAxis,
};

const GRAPH: Id = Id::new("graph");
const SAMPLE: Id = Id::new("sample");

static OUTPUT: GraphSpec =
    GraphSpec::new(&[Curve::new(Color::ACCENT), Curve::new(Color::hex(0x2F_A87A)).on_right()])
        .left(ValueAxis::fixed(0..=120).decimals(1).unit(Label::new("V")))
        .right(ValueAxis::AUTO.decimals(2).unit(Label::new("A")));

pub fn build(ui: &mut Ui, page: Handle<Panel>) -> Result<(), Error> {
    ui.add(Graph::new(&OUTPUT).id(GRAPH).parent(page).size(Fill, Fill))?;
    ui.start_repeating_timer(SAMPLE, Millis::new(100))?;
    Ok(())
}

/// Lent to each frame.
#[derive(Debug)]
pub struct Readings {
    pub samples: [Samples<60>; 2],
    pub phase: Angle,
}

impl Readings {
    pub fn on_event(&mut self, ui: &mut Ui, event: Event) -> Result<(), Error> {
        if event == Event::Timer(SAMPLE) {
            // Waves stand in for two sensors, of which one drops out now and then.
            self.phase = (self.phase + Angle::degrees(11)).normalized();
            let volts = (80 + self.phase.sin() * 25 / Angle::SINE_ONE) as i16;
            let amps = (50 + self.phase.cos() * 40 / Angle::SINE_ONE) as i16;
            let amps = if amps > 85 { Series::MISSING } else { amps };
            Graph::push(ui, GRAPH, &mut self.samples, [volts, amps])?;
        }
        Ok(())
    }
}

impl Data for Readings {
    fn curve(&self, _: Id, index: usize) -> Option<Series<'_>> {
        self.samples.get(index).map(Samples::series)
    }
}
