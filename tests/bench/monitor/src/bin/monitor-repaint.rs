//! The monitor with every frame painted whole. The other images must show the same pixels.

#![no_std]
#![no_main]

use monitor::{Display, MonitorUi, Plain, Rows};
use rig::{Panel, Rig};
use ui_core::{Data, Ui};

struct Repainting<'a>(Plain<'a>);

impl Display for Repainting<'_> {
    fn draw(&mut self, ui: &mut Ui, data: &dyn Data) {
        ui.repaint_all();
        self.0.draw(ui, data);
    }

    fn rig(&mut self) -> &mut Rig {
        self.0.rig
    }
}

#[cortex_m_rt::entry]
fn main() -> ! {
    static mut UI: MonitorUi = MonitorUi::new();
    static mut BUFFER: Rows<240> = [[0; _]; _];

    let mut rig = Rig::start(Panel::Tft);
    monitor::play(UI, Repainting(Plain::new(&mut rig, BUFFER)));
    rig.finish()
}
