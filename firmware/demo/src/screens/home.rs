//! The home page: the room on a dial, the target, and the keys to the other pages.

mod layout;

use ui_core::font::icon;
use ui_core::model::Value;
use ui_core::{
    Anchor, Angle, Button, Color, Decimal, Direction, Element, Gauge, Id, Indicator, Label,
};
use ui_core::{
    Length::Fill, NumberField, Padding, Panel, PopupMenu, Quantity, Style, Text, property,
};

use super::{Page, View};
use crate::look::{CONTROL, QUIET, ROW, UNMIRRORED};
use crate::settings::{MODE, Mode, Settings, Temperature};
use crate::{Thermostat, words};

const TARGET: Id = Id::new("home.target");
const STATUS: Id = Id::new("home.status");
const HISTORY: Id = Id::new("home.history");
const SETTINGS: Id = Id::new("home.settings");

// The ends of the dial, in tenths of a degree.
const COLDEST: i32 = 100;
const WARMEST: i32 = 300;
const DIAL_START: Angle = Angle::degrees(225);
const DIAL_SWEEP: Angle = Angle::degrees(270);

static BARE: Style = ROW.text_padding(Padding::NONE);
static WARM: Style = Style::PLAIN.accent(Color::hex(0xF8_7828));
static COLD: Style = Style::PLAIN.accent(Color::hex(0x38_A0F0));
static CALM: Style = Style::PLAIN.accent(Color::MUTED);

/// The parts of the page. Each takes an element that says where it goes.
impl Thermostat {
    pub(crate) fn home(&mut self, view: &mut View<'_>) {
        self.arrange_home(view);
        view.plain(|ui, _| {
            // Left and Right step the target, so Up and Down must lead everywhere.
            let top = if ui.get(STATUS).is_ok() {
                STATUS
            } else {
                TARGET
            };
            for (from, to) in [
                (top, TARGET),
                (TARGET, HISTORY),
                (HISTORY, SETTINGS),
                (SETTINGS, top),
            ] {
                ui.link(from, Direction::Down, to)?;
            }
            ui.link(HISTORY, Direction::Right, SETTINGS)
        });
        let is_locked = self.store.draft().lock;
        view.once(|ui, _| ui.focus(if is_locked { HISTORY } else { TARGET }));
        let question = const { Id::new("home.question") };
        if self.ask(view, question, [words::UNLOCK_ALL, words::UNLOCK], &CONTROL) {
            view.act(|_| self.store.edit(|draft| draft.lock = false));
            self.store.commit();
        }
    }

    fn air(&self) -> Temperature {
        self.room.temperature(self.store.draft().sensor.offset)
    }

    /// Its icon, its word, and the colour of the arc.
    fn activity(&self) -> (&'static str, Label, &'static Style) {
        let (settings, air) = (self.store.draft(), self.air());
        match settings.mode {
            Mode::Off => (icon::POWER, words::OFF, &CALM),
            Mode::Heat if air < settings.profile().target => (icon::FLAME, words::HEATING, &WARM),
            Mode::Cool if air > settings.profile().target => {
                (icon::SNOWFLAKE, words::COOLING, &COLD)
            }
            _ if settings.profile().fan => (icon::FAN, words::FAN_ONLY, &CALM),
            _ => (icon::CHECK, words::IDLE, &CALM),
        }
    }

    /// The gauge, on its arc a knob for the target, and a column in its middle.
    fn dial(
        &mut self,
        view: &mut View<'_>,
        place: Element<Panel>,
        side: i32,
        middle: &dyn Fn(&mut Self, &mut View<'_>),
    ) {
        let look = self.look;
        view.inside(place.size(side, side).style(&UNMIRRORED), |view| {
            let gauge = Gauge::new(COLDEST..=WARMEST).angles(DIAL_START, DIAL_SWEEP);
            let gauge = gauge
                .indicator(Indicator::Arc)
                .thickness(11)
                .value(self.air().scaled());
            let gauge = gauge.style(if look.is_mono {
                &Style::PLAIN
            } else {
                self.activity().2
            });
            view.add(
                gauge
                    .size(side - look.knob / 2, side - look.knob / 2)
                    .centered(),
            );

            let above_coldest = self
                .store
                .draft()
                .profile()
                .target
                .scaled()
                .abs_diff(COLDEST);
            let angle = DIAL_START + DIAL_SWEEP.part(above_coldest, WARMEST.abs_diff(COLDEST));
            // Sines have 14 bits after the point.
            let along = |sine: i32| ((side - look.knob) / 2 * sine + (1 << 13)) >> 14;
            let knob = Panel::new()
                .style(&look.knob_style)
                .size(look.knob, look.knob);
            view.add(
                knob.centered()
                    .offset(along(angle.sin()), -along(angle.cos())),
            );
            view.inside(Panel::column().gap(look.dial_gap).centered(), |view| {
                middle(self, view)
            });
        });
    }

    /// The degree sign is in a smaller font than the number, to keep clear of the arc.
    fn reading(&self, view: &mut View<'_>, style: &'static Style) {
        view.inside(Panel::row().style(&UNMIRRORED).centered(), |view| {
            view.format(
                Text::new("")
                    .id(const { Id::new("home.room") })
                    .style(style),
                self.air(),
            );
            view.add(Text::new("°").style(&self.look.title));
        });
    }

    fn name(view: &mut View<'_>, place: Element<Text>) {
        let name = place.id(const { Id::new("home.name") }).style(&QUIET);
        view.add(name.bind(property!(Settings, "sensor.name")).ellipsis());
    }

    fn clock(&self, view: &mut View<'_>, place: Element<Text>) {
        view.format(
            place.id(const { Id::new("home.clock") }).style(&QUIET),
            self.room.time.text(),
        );
    }

    fn humidity(&self, view: &mut View<'_>, place: Element<Text>) {
        view.format(
            place.style(&QUIET),
            (icon::DROP, Decimal::new(self.room.humidity()), "%"),
        );
    }

    /// It opens the pop-up of the modes. A narrow one shows its icon alone.
    fn status(&mut self, view: &mut View<'_>, place: Element<Button>, has_word: bool) {
        let (symbol, word, _) = self.activity();
        let status = place
            .id(STATUS)
            .style(&ROW)
            .enabled(!self.store.draft().lock);
        let word = if has_word {
            (" ", word)
        } else {
            ("", "".into())
        };
        self.is_choosing_mode |= view.format(status, (symbol, word)).pressed();
        view.fill(|view| {
            let (popup, mut chosen) = (
                PopupMenu::new(MODE.labels()).id(const { Id::new("home.modes.popup") }),
                None,
            );
            let popup = popup.selected(self.store.draft().mode as usize);
            self.is_choosing_mode =
                self.is_choosing_mode && view.popup(popup, |it| chosen = Some(it));
            if let Some(index) = chosen {
                view.act(|_| self.store.set(MODE, Value::Choice(index)));
                self.store.commit();
            }
        });
    }

    fn target(&self) -> Element<NumberField> {
        let target = NumberField::of(Settings::target_in(&self.store)).id(TARGET);
        target
            .style(&self.look.target)
            .enabled(!self.store.draft().lock)
    }

    fn whole_target(&mut self, view: &mut View<'_>) {
        let field =
            NumberField::new(const { &Quantity::new(COLDEST / 10..=WARMEST / 10) }).id(TARGET);
        let field = field
            .style(&BARE)
            .size(Fill, Fill)
            .enabled(!self.store.draft().lock);
        let mut degrees = self.store.draft().profile().target.scaled() / 10;
        if view.edit(field, &mut degrees).changed() {
            let target = Settings::target_in(&self.store);
            view.act(|_| self.store.set(target, Value::Number(10 * degrees)));
            self.store.commit();
        }
    }

    /// With the child lock on, the second key asks to unlock.
    fn keys(
        &mut self,
        view: &mut View<'_>,
        place: &dyn Fn(Element<Button>, Anchor) -> Element<Button>,
    ) {
        let (look, is_locked) = (self.look, self.store.draft().lock);
        if view
            .add(place(look.key(icon::CLOCK).id(HISTORY), Anchor::BottomLeft))
            .pressed()
        {
            view.open(Page::History);
        }
        let key = look
            .key(if is_locked {
                icon::LOCK
            } else {
                icon::SETTINGS
            })
            .id(SETTINGS);
        match view.add(place(key, Anchor::BottomRight)).pressed() {
            true if is_locked => self.is_asking = true,
            true => view.open(Page::Settings),
            false => {}
        }
    }
}
