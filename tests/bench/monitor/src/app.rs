//! The monitor's screens and its answers to events.

use core::hint::black_box;

use ui_core::{
    Anchor, Button, Chart, Checkbox, Choice, Data, Decimal, Dialog, Error, Event, Gauge, Id,
    Indicator, Length::Fill, NumberField, Padding, Panel, Quantity, Samples, Scroll, Series, Size,
    Slider, Tabs, Text, Toggle, Ui, font::icon,
};

use crate::look::{
    CONTROL, DIALOG, FAN_LABEL, HEADER, PLOT, READING, SETUP_LABEL, THEME, TREND_LABEL,
};

const TITLE: Id = Id::new("title");
const BODY: Id = Id::new("body");
const GAUGE: Id = Id::new("gauge");
const DIGITS: Id = Id::new("digits");
const TREND: Id = Id::new("trend");
const SETUP: Id = Id::new("setup");
const CHART: Id = Id::new("chart");
pub const ROWS: Id = Id::new("rows");
const RESET: Id = Id::new("reset");
const CONFIRM: Id = Id::new("confirm");
const AUTO_FAN: Id = Id::new("auto_fan");
const FAN_SPEED: Id = Id::new("fan_speed");
static ALARM: Quantity = Quantity::new(0..=300).step(10);

pub struct Monitor {
    reading: i32,
    samples: Samples<100>,
    auto_fan: bool,
    fan_speed: i32,
}

impl Data for Monitor {
    fn samples(&self, _: Id) -> Option<Series<'_>> {
        Some(self.samples.series())
    }
}

fn page(ui: &mut Ui, title: &'static str) -> Result<(), Error> {
    ui.remove_children(BODY)?;
    ui.set_text(TITLE, title)
}

impl Monitor {
    pub fn new(reading: i32, samples: Samples<100>) -> Self {
        Self {
            reading,
            samples,
            auto_fan: false,
            fan_speed: 50,
        }
    }

    pub fn start(&self, ui: &mut Ui) -> Result<(), Error> {
        ui.set_screen(Size::new(320, 240), &THEME);
        let root = ui.add(Panel::column().size(Fill, Fill))?;
        let header = ui.add(
            Panel::row()
                .padding(Padding::xy(8, 4))
                .style(&HEADER)
                .parent(root)
                .size(Fill, 28),
        )?;
        ui.add(Text::new("").id(TITLE).parent(header).width(Fill))?;
        ui.add(Text::new(icon::WIFI).parent(header))?;
        ui.add(Panel::column().id(BODY).parent(root).size(Fill, Fill))?;
        self.home(ui)
    }

    fn home(&self, ui: &mut Ui) -> Result<(), Error> {
        page(ui, "Air quality")?;
        let page = ui.add(
            Panel::column()
                .gap(8)
                .padding(8)
                .parent(BODY)
                .size(Fill, Fill),
        )?;
        let top = ui.add(Panel::row().gap(16).parent(page).size(Fill, Fill))?;
        ui.add(
            Gauge::new(0..=300)
                .indicator(Indicator::Arc)
                .id(GAUGE)
                .parent(top)
                .size(151, 151),
        )?;
        ui.add(
            Text::new("")
                .id(DIGITS)
                .style(&READING)
                .align(Anchor::Center)
                .parent(GAUGE)
                .width(90)
                .centered(),
        )?;
        let side = ui.add(Panel::column().gap(12).parent(top).anchor(Anchor::Left))?;
        let co2 = ui.add(Text::new("").parent(side))?;
        ui.format_text(co2, ("CO2 ", Decimal::new(black_box(612)), " ppm"))?;
        let climate = ui.add(Text::new("").parent(side))?;
        ui.format_text(
            climate,
            (
                Decimal::new(black_box(215)).decimals(1),
                "°C  ",
                Decimal::new(black_box(45)),
                " %",
            ),
        )?;
        let buttons = ui.add(Panel::row().gap(8).parent(page).size(Fill, 36))?;
        let button = |label| {
            Button::new(label)
                .style(&CONTROL)
                .parent(buttons)
                .size(Fill, Fill)
        };
        ui.add(button(FAN_LABEL))?;
        ui.add(button(TREND_LABEL).id(TREND))?;
        ui.add(button(SETUP_LABEL).id(SETUP))?;
        self.show_reading(ui)
    }

    fn show_reading(&self, ui: &mut Ui) -> Result<(), Error> {
        ui.edit::<Gauge>(GAUGE)?.set_value(self.reading);
        ui.format_text(DIGITS, Decimal::new(self.reading))
    }

    pub fn set_reading(&mut self, ui: &mut Ui, value: i32) -> Result<(), Error> {
        self.reading = value;
        self.show_reading(ui)
    }

    pub fn push_sample(&mut self, ui: &mut Ui, value: i16) -> Result<(), Error> {
        Chart::push(ui, CHART, &mut self.samples, value)
    }

    fn trend(&self, ui: &mut Ui) -> Result<(), Error> {
        page(ui, "Trend")?;
        let book = ui.add(
            Panel::column()
                .gap(8)
                .padding(8)
                .parent(BODY)
                .size(Fill, Fill),
        )?;
        ui.add(
            Tabs::new(&["PM2.5", "CO2", "Temp"])
                .parent(book)
                .width(Fill),
        )?;
        ui.add(
            Chart::new(0..=100)
                .grid(4, 3)
                .style(&PLOT)
                .id(CHART)
                .parent(book)
                .size(Fill, Fill),
        )?;
        for _ in 0..2 {
            ui.add(
                Text::new("No data yet")
                    .align(Anchor::Center)
                    .parent(book)
                    .size(Fill, Fill),
            )?;
        }
        Ok(())
    }

    pub fn settings(&self, ui: &mut Ui) -> Result<(), Error> {
        page(ui, "Settings")?;
        let rows = ui.add(
            Scroll::column()
                .gap(2)
                .padding(4)
                .jumping()
                .id(ROWS)
                .parent(BODY),
        )?;
        let toggle = |label, on| {
            Toggle::new(label)
                .on(on)
                .style(&CONTROL)
                .parent(rows)
                .width(Fill)
        };
        let slider = |value| {
            Slider::new(0..=100)
                .step(5)
                .value(value)
                .style(&CONTROL)
                .parent(rows)
        };
        ui.add(toggle("Wi-Fi", true))?;
        ui.add_row("Brightness", slider(70))?;
        ui.add_row(
            "Units",
            Choice::new(&["Celsius", "Fahrenheit"])
                .style(&CONTROL)
                .parent(rows),
        )?;
        ui.add(
            Checkbox::new("Key beep")
                .checked(true)
                .style(&CONTROL)
                .parent(rows)
                .width(Fill),
        )?;
        ui.add_row(
            "Alarm level",
            NumberField::new(&ALARM)
                .value(150)
                .style(&CONTROL)
                .parent(rows),
        )?;
        ui.add(toggle("Night mode", false))?;
        ui.add_row("Volume", slider(40))?;
        ui.add(toggle("Auto fan", self.auto_fan).id(AUTO_FAN))?;
        ui.add_row("Fan speed", slider(self.fan_speed).id(FAN_SPEED))?;
        ui.add(toggle("LED ring", true))?;
        ui.add(toggle("Child lock", false))?;
        ui.add(
            Button::new("Factory reset")
                .id(RESET)
                .style(&CONTROL)
                .parent(rows)
                .width(Fill),
        )
        .map(drop)
    }

    pub fn event(&mut self, ui: &mut Ui, event: Event) -> Result<(), Error> {
        match event {
            Event::Pressed(TREND) => self.trend(ui)?,
            Event::Pressed(SETUP) => self.settings(ui)?,
            Event::Back => self.home(ui)?,
            Event::Changed(AUTO_FAN) => self.auto_fan = ui.widget::<Toggle>(AUTO_FAN)?.is_on(),
            Event::Changed(FAN_SPEED) => self.fan_speed = ui.widget::<Slider>(FAN_SPEED)?.value(),
            Event::Pressed(RESET) => {
                let answers = [
                    Button::new("Keep").style(&CONTROL),
                    Button::new("Reset").style(&CONTROL).id(CONFIRM),
                ];
                ui.add_question(Dialog::new().style(&DIALOG), "Reset all settings?", answers)?;
            }
            Event::Pressed(CONFIRM) => (self.auto_fan, self.fan_speed) = (false, 50),
            _ => {}
        }
        Ok(())
    }
}
