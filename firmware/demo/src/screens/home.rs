//! The home screen: the room on a dial, the target, and the keys to the other screens.

mod layout;

use ui_core::font::icon;
use ui_core::fragment::{Fragment, Reload, Scope, Slot, Slots};
use ui_core::model::Property;
use ui_core::{Angle, Color, Decimal, Direction, Error, Event, Gauge, Id, PopupMenu, Style};

use super::{Message, Screen};
use crate::settings::{MODE, Mode, Profile, Settings, Temperature};
use crate::{Look, Thermostat, parts::Question, room::Time, words};

const TARGET: Id = Id::new("target");
const ROOM: Id = Id::new("room");
const GAUGE: Id = Id::new("gauge");
const KNOB: Id = Id::new("knob");
const NAME: Id = Id::new("name");
const CLOCK: Id = Id::new("clock");
const HUMIDITY: Id = Id::new("humidity");
const STATUS: Id = Id::new("status");
const HISTORY: Id = Id::new("history");
const SETTINGS: Id = Id::new("settings");
const POPUP: Id = Id::new("popup");

// The ends of the dial, in tenths of a degree.
const COLDEST: i32 = 100;
const WARMEST: i32 = 300;
const DIAL_START: Angle = Angle::degrees(225);
const DIAL_SWEEP: Angle = Angle::degrees(270);

static WARM: Style = Style::PLAIN.accent(Color::hex(0xF8_7828));
static COLD: Style = Style::PLAIN.accent(Color::hex(0x38_A0F0));
static CALM: Style = Style::PLAIN.accent(Color::MUTED);

#[derive(Clone, PartialEq)]
pub struct Home {
    look: &'static Look,
    /// What the keys for the target are bound to.
    binding: Property,
    mode: Mode,
    profile: Profile,
    time: Time,
    air: Temperature,
    humidity: i32,
    /// The status is formatted, so it is not translated by itself.
    language: words::Language,
    lock: Option<ChildLock>,
    modes: Option<Modes>,
    question: Option<Question>,
}

impl Home {
    pub fn of(app: &Thermostat) -> Self {
        let (look, settings, top) = (app.look, app.store.draft(), app.screens.top());
        Self {
            look,
            binding: Settings::target_in(&app.store),
            mode: settings.mode,
            profile: settings.profile().clone(),
            time: app.room.time,
            air: app.room.temperature(settings.sensor.offset),
            humidity: app.room.humidity(),
            language: settings.display.language,
            lock: settings.lock.then_some(ChildLock),
            modes: (top == Screen::Modes).then_some(Modes(settings.mode)),
            question: (top == Screen::Unlock).then_some(Question {
                look,
                texts: [words::UNLOCK_ALL, words::UNLOCK],
                yes: Message::Unlock,
            }),
        }
    }
}

impl Fragment<Message> for Home {
    fn mount(&self, cx: &mut Scope<'_>) -> Result<(), Error> {
        layout::add_all(cx, self.look, self.binding)?;
        // Left and Right step the target, so Up and Down must lead everywhere.
        cx.link(STATUS, Direction::Down, TARGET)?;
        cx.link(TARGET, Direction::Down, HISTORY)?;
        cx.link(HISTORY, Direction::Down, SETTINGS)?;
        cx.link(SETTINGS, Direction::Down, STATUS)?;
        cx.link(HISTORY, Direction::Right, SETTINGS)?;
        cx.focus(TARGET)?;
        self.reload(self, cx).map(drop)
    }

    fn reload(&self, before: &Self, cx: &mut Scope<'_>) -> Result<Reload, Error> {
        if self.binding != before.binding {
            return Ok(Reload::Remount);
        }
        let Self { look, air, .. } = *self;
        let Profile { target, fan, .. } = self.profile;
        cx.format_text(ROOM, air)?;
        cx.edit::<Gauge>(GAUGE)?.set_value(air.scaled());
        cx.format_text(CLOCK, self.time.text())?;
        cx.format_text(HUMIDITY, (icon::DROP, Decimal::new(self.humidity), "%"))?;

        let (symbol, word, arc) = match self.mode {
            Mode::Off => (icon::POWER, words::OFF, &CALM),
            Mode::Heat if air < target => (icon::FLAME, words::HEATING, &WARM),
            Mode::Cool if air > target => (icon::SNOWFLAKE, words::COOLING, &COLD),
            _ if fan => (icon::FAN, words::FAN_ONLY, &CALM),
            _ => (icon::CHECK, words::IDLE, &CALM),
        };
        cx.format_text(STATUS, (symbol, " ", word))?;
        cx.set_style(GAUGE, if look.is_mono { &Style::PLAIN } else { arc })?;

        let above_coldest = target.scaled().abs_diff(COLDEST);
        let angle = DIAL_START + DIAL_SWEEP.part(above_coldest, WARMEST.abs_diff(COLDEST));
        // Sines have 14 bits after the point.
        let along = |sine: i32| ((look.dial - look.knob) / 2 * sine + (1 << 13)) >> 14;
        cx.set_offset(KNOB, along(angle.sin()), -along(angle.cos()))?;
        Ok(Reload::Done)
    }

    fn children(slots: &mut Slots<'_, '_, Self, Message>) {
        let under_status = const { Slot::new(Id::new("modes")).inside(STATUS) };
        slots.attach(const { Id::new("lock") }, |it| &mut it.lock);
        slots.attach(under_status, |it| &mut it.modes);
        slots.attach(const { Id::new("question") }, |it| &mut it.question);
    }

    fn event(&self, _: &mut Scope<'_>, event: Event) -> Result<Option<Message>, Error> {
        Ok(match event {
            Event::Pressed(STATUS) => Some(Message::Open(Screen::Modes)),
            Event::Pressed(HISTORY) => Some(Message::Open(Screen::History)),
            Event::Pressed(SETTINGS) => Some(Message::Open(Screen::Settings)),
            _ => None,
        })
    }
}

/// Takes the home screen's controls out of service. To detach it reverts all of that.
#[derive(Clone, PartialEq)]
struct ChildLock;

impl Fragment<Message> for ChildLock {
    fn mount(&self, cx: &mut Scope<'_>) -> Result<(), Error> {
        cx.set_enabled(cx.parent_element(TARGET)?, false)?;
        cx.set_enabled(cx.parent_element(STATUS)?, false)?;
        cx.set_text(cx.parent_element(SETTINGS)?, icon::LOCK)
    }

    /// A child hears an event first, so its parent never gets this one.
    fn event(&self, cx: &mut Scope<'_>, _: Event) -> Result<Option<Message>, Error> {
        let is_pressed = cx.parent_event() == Some(Event::Pressed(SETTINGS));
        Ok(is_pressed.then_some(Message::Open(Screen::Unlock)))
    }
}

/// The pop-up of the modes, at the one in force.
#[derive(Clone, PartialEq)]
struct Modes(Mode);

impl Fragment<Message> for Modes {
    fn mount(&self, cx: &mut Scope<'_>) -> Result<(), Error> {
        let popup = PopupMenu::new(MODE.labels()).id(POPUP);
        cx.add(popup.selected(self.0 as usize))?;
        cx.set_visible(POPUP, true)
    }

    fn event(&self, cx: &mut Scope<'_>, event: Event) -> Result<Option<Message>, Error> {
        let chosen = cx.widget::<PopupMenu>(POPUP)?.selected();
        let chosen = chosen.filter(|_| event == Event::Pressed(POPUP));
        Ok(chosen.map(Message::SetMode))
    }
}
