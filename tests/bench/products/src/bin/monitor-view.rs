//! The monitor as a view, with a model, its menu and storage.

#![no_std]
#![no_main]

use images::layers::flash::Pages;
use monitor::{Plain, Rows};
use products::{MENU, Page, Readings, Running, Settings, Viewed};
use rig::{Panel, Rig};
use ui_core::model::{Menu, MenuSpec, Saving, Storage, Store, StoreBuf, buffer_size};
use ui_core::{Data, Id, Series, UiBuf, View, ViewApp};

/// The header is its title.
static UNTITLED: MenuSpec = MENU.untitled();

struct Monitor {
    readings: Readings,
    store: StoreBuf<Settings>,
    is_asking: bool,
}

impl ViewApp for Monitor {
    type Page = Page;

    fn view(&mut self, view: &mut View<'_, Page>) {
        self.readings.view(view, |view| {
            view.menu(Menu::new(&UNTITLED), |view| {
                self.is_asking |= view.label("Factory reset").pressed()
            });
        });
        if Readings::ask(view, &mut self.is_asking) {
            self.store.restore_factory();
            self.store.commit();
        }
    }

    fn data(&self) -> &dyn Data {
        self
    }

    fn settings(&mut self) -> Option<&mut Store> {
        Some(&mut self.store)
    }
}

impl Data for Monitor {
    fn samples(&self, _: Id) -> Option<Series<'_>> {
        Some(self.readings.samples.series())
    }

    fn store(&self) -> Option<&Store> {
        Some(&self.store)
    }
}

impl Viewed for Monitor {
    const HAS_MENU: bool = true;

    fn readings(&mut self) -> &mut Readings {
        &mut self.readings
    }

    /// Whether a menu glides is fixed in its spec. This one always does.
    fn set_jumping(&mut self, _: bool) {}
}

#[cortex_m_rt::entry]
fn main() -> ! {
    static mut UI: UiBuf<17, 64, 0, 0> = UiBuf::new();
    static mut BUFFER: Rows<8> = [[0; _]; _];

    let mut rig = Rig::start(Panel::Tft);
    let app = Monitor {
        readings: Readings::default(),
        store: StoreBuf::new(),
        is_asking: false,
    };
    let storage = Storage::new(Pages::BLANK, 0..Pages::LEN as u32);
    let saver = Saving::new(storage, [0; buffer_size::<Settings>()]);
    let device = &mut Running::new(UI, app, saver, Plain::new(&mut rig, BUFFER));
    device.start();
    products::play(device);
    rig.finish()
}
