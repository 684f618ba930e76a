//! The monitor as fragments, with a generated menu, storage and a main loop of its own. The targets
//! are set for these very calls, so do not tune them.

#![no_std]
#![no_main]

use core::hint::black_box;

use images::{layers::flash::Pages, must};
use monitor::look::{CONTROL, DIALOG, FAN_LABEL, HEADER, PLOT, READING, SETUP_LABEL, TREND_LABEL};
use monitor::{Display, Plain, Rows};
use products::{Device, Settings, TURN, history};
use rig::{Rig, UNCOUNTED};
use ui_core::Length::Fill;
use ui_core::font::icon;
use ui_core::fragment::{Fragment, Fragments, Reload, Scope, Screens, Slot, Slots};
use ui_core::model::{Menu, Storage, Store, StoreBuf, buffer_size};
use ui_core::{
    Anchor, Button, Chart, Data, Decimal, Dialog, Error, Event, Gauge, Handle, Id, Indicator, Key,
};
use ui_core::{Padding, Panel, Samples, Series, Size, Tabs, Text, Ui, UiBuf};

const TITLE: Id = Id::new("title");
const BODY: Id = Id::new("body");
const GAUGE: Id = Id::new("gauge");
const DIGITS: Id = Id::new("digits");
const TREND: Id = Id::new("trend");
const SETUP: Id = Id::new("setup");
const CHART: Id = Id::new("chart");
const MENU: Id = Id::new("menu");
const RESET: Id = Id::new("reset");
const CONFIRM: Id = Id::new("confirm");

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Home,
    Trend,
    Settings,
}
enum Message {
    Open(Page),
    Back,
    Reset,
}

/// The header, and the body under it. The menu has a title of its own.
fn frame(cx: &mut Scope<'_>, title: &'static str) -> Result<Handle<Panel>, Error> {
    let root = cx.add(Panel::column().size(Fill, Fill))?;
    let header = cx.add(
        Panel::row()
            .padding(Padding::xy(8, 4))
            .style(&HEADER)
            .parent(root)
            .size(Fill, 28),
    )?;
    cx.add(Text::new(title).id(TITLE).parent(header).width(Fill))?;
    cx.add(Text::new(icon::WIFI).parent(header))?;
    cx.add(
        Panel::column()
            .gap(8)
            .padding(8)
            .id(BODY)
            .parent(root)
            .size(Fill, Fill),
    )
}

#[derive(Clone, PartialEq)]
struct Home {
    reading: i32,
}

impl Fragment<Message> for Home {
    fn mount(&self, cx: &mut Scope<'_>) -> Result<(), Error> {
        let page = frame(cx, "Air quality")?;
        let top = cx.add(Panel::row().gap(16).parent(page).size(Fill, Fill))?;
        let gauge = cx.add(
            Gauge::new(0..=300)
                .indicator(Indicator::Arc)
                .id(GAUGE)
                .parent(top)
                .size(151, 151),
        )?;
        cx.add(
            Text::new("")
                .id(DIGITS)
                .style(&READING)
                .align(Anchor::Center)
                .parent(gauge)
                .width(90)
                .centered(),
        )?;
        let side = cx.add(Panel::column().gap(12).parent(top).anchor(Anchor::Left))?;
        let co2 = cx.add(Text::new("").parent(side))?;
        cx.format_text(co2, ("CO2 ", Decimal::new(black_box(612)), " ppm"))?;
        let climate = cx.add(Text::new("").parent(side))?;
        cx.format_text(
            climate,
            (
                Decimal::new(black_box(215)).decimals(1),
                "°C  ",
                Decimal::new(black_box(45)),
                " %",
            ),
        )?;
        let buttons = cx.add(Panel::row().gap(8).parent(page).size(Fill, 36))?;
        let button = |label| {
            Button::new(label)
                .style(&CONTROL)
                .parent(buttons)
                .size(Fill, Fill)
        };
        cx.add(button(FAN_LABEL))?;
        cx.add(button(TREND_LABEL).id(TREND))?;
        cx.add(button(SETUP_LABEL).id(SETUP))?;
        self.reload(self, cx).map(drop)
    }

    fn reload(&self, _: &Self, cx: &mut Scope<'_>) -> Result<Reload, Error> {
        cx.edit::<Gauge>(GAUGE)?.set_value(self.reading);
        cx.format_text(DIGITS, Decimal::new(self.reading))?;
        Ok(Reload::Done)
    }

    fn event(&self, _: &mut Scope<'_>, event: Event) -> Result<Option<Message>, Error> {
        Ok(match event {
            Event::Pressed(TREND) => Some(Message::Open(Page::Trend)),
            Event::Pressed(SETUP) => Some(Message::Open(Page::Settings)),
            _ => None,
        })
    }
}

#[derive(Clone, PartialEq)]
struct Trend;

impl Fragment<Message> for Trend {
    fn mount(&self, cx: &mut Scope<'_>) -> Result<(), Error> {
        let book = frame(cx, "Trend")?;
        cx.add(
            Tabs::new(&["PM2.5", "CO2", "Temp"])
                .parent(book)
                .width(Fill),
        )?;
        cx.add(
            Chart::new(0..=100)
                .grid(4, 3)
                .style(&PLOT)
                .id(CHART)
                .parent(book)
                .size(Fill, Fill),
        )?;
        for _ in 0..2 {
            cx.add(
                Text::new("No data yet")
                    .align(Anchor::Center)
                    .parent(book)
                    .size(Fill, Fill),
            )?;
        }
        Ok(())
    }
}

#[derive(Clone, PartialEq)]
struct Setup;

impl Fragment<Message> for Setup {
    fn mount(&self, cx: &mut Scope<'_>) -> Result<(), Error> {
        let menu = cx.add_by(Menu::new(&products::MENU).id(MENU), Ui::add_menu)?;
        cx.add(Text::new("Factory reset").id(RESET).parent(menu))
            .map(drop)
    }

    fn event(&self, cx: &mut Scope<'_>, event: Event) -> Result<Option<Message>, Error> {
        if event == Event::Pressed(RESET) {
            let answers = [
                Button::new("Keep").style(&CONTROL),
                Button::new("Reset").style(&CONTROL).id(CONFIRM),
            ];
            cx.add_question(Dialog::new().style(&DIALOG), "Reset all settings?", answers)?;
        }
        Ok(match event {
            Event::Pressed(CONFIRM) => Some(Message::Reset),
            Event::Dismissed(MENU) => Some(Message::Back),
            _ => None,
        })
    }
}

#[derive(Clone, PartialEq)]
struct Root {
    home: Option<Home>,
    trend: Option<Trend>,
    setup: Option<Setup>,
}

impl Fragment<Message> for Root {
    fn mount(&self, _: &mut Scope<'_>) -> Result<(), Error> {
        Ok(())
    }

    fn event(&self, _: &mut Scope<'_>, event: Event) -> Result<Option<Message>, Error> {
        Ok((event == Event::Back).then_some(Message::Back))
    }

    fn children(slots: &mut Slots<'_, '_, Self, Message>) {
        slots.attach(Slot::new(Id::new("home")).screen(), |root| &mut root.home);
        slots.attach(Slot::new(TREND).screen(), |root| &mut root.trend);
        slots.attach(Slot::new(SETUP).screen(), |root| &mut root.setup);
    }
}

struct Lent {
    samples: Samples<100>,
    store: StoreBuf<Settings>,
}

impl Data for Lent {
    fn samples(&self, _: Id) -> Option<Series<'_>> {
        Some(self.samples.series())
    }
    fn store(&self) -> Option<&Store> {
        Some(&self.store)
    }
}

struct Board<'a> {
    display: Plain<'a>,
    ui: &'a mut Ui,
    fragments: Fragments<Root, Message, 4>,
    screens: Screens<Page>,
    storage: Storage<Pages>,
    lent: Lent,
    reading: i32,
}

impl Board<'_> {
    fn event(&mut self, event: Event) -> Result<(), Error> {
        let Some(event) = self.lent.store.handle(self.ui, event)? else {
            return Ok(());
        };
        match self.fragments.handle(self.ui, event)? {
            Some(Message::Open(page)) => self.screens.open(page)?,
            Some(Message::Back) => drop(self.screens.back()),
            Some(Message::Reset) => {
                self.lent.store.restore_factory();
                self.lent.store.commit();
            }
            None => {}
        }
        Ok(())
    }

    fn update(&mut self) {
        let top = self.screens.top();
        let spec = Root {
            home: (top == Page::Home).then_some(Home {
                reading: self.reading,
            }),
            trend: (top == Page::Trend).then_some(Trend),
            setup: (top == Page::Settings).then_some(Setup),
        };
        must(self.screens.rebuild(&mut self.fragments, self.ui, spec));
        must(self.lent.store.show(self.ui));
    }
}

impl Device for Board<'_> {
    #[inline(never)]
    fn turn(&mut self, key: Option<Key>) {
        self.ui.update(TURN);
        let mut event = key.and_then(|key| self.ui.input(key));
        while let Some(event) = event.take().or_else(|| self.ui.next_event()) {
            must(self.event(event));
        }
        self.update();
        must(
            self.storage
                .update(&self.lent.store, TURN, &mut [0; buffer_size::<Settings>()]),
        );
        self.display.draw(self.ui, &self.lent);
    }

    fn is_moving(&self) -> bool {
        self.ui.deadline().is_some()
    }

    fn set_reading(&mut self, value: i32) {
        self.reading = value;
    }

    fn push(&mut self, value: i16) {
        must(Chart::push(
            self.ui,
            TREND.join(CHART),
            &mut self.lent.samples,
            value,
        ));
    }

    fn go_to_settings(&mut self) {
        self.screens.replace(Page::Settings);
    }

    /// Whether a menu glides is fixed in its spec. This one always does.
    fn set_jumping(&mut self, _: bool) {}

    fn has_menu(&self) -> bool {
        true
    }

    fn rig(&mut self) -> &mut Rig {
        self.display.rig()
    }
}

#[cortex_m_rt::entry]
fn main() -> ! {
    static mut UI: UiBuf<15, 64, 0, 0> = UiBuf::new();
    static mut BUFFER: Rows<8> = [[0; _]; _];

    let mut rig = Rig::start(rig::Panel::Tft);
    let board = &mut Board {
        display: Plain::new(&mut rig, BUFFER),
        ui: UI,
        fragments: Fragments::new(),
        screens: Screens::new(Page::Home),
        storage: Storage::new(Pages::BLANK, 0..Pages::LEN as u32),
        lent: Lent {
            samples: history(),
            store: StoreBuf::new(),
        },
        reading: black_box(42),
    };
    board.rig().end_step(UNCOUNTED);
    must(
        board
            .storage
            .load(&mut board.lent.store, &mut [0; buffer_size::<Settings>()]),
    );
    board.ui.set_screen(Size::new(320, 240), &products::THEME);
    products::play(board);
    rig.finish()
}
