//! The monitor with a strip of 2 rows, marking each chance to pause.

#![no_std]
#![no_main]

use core::cell::RefCell;

use images::{must, take};
use monitor::{Display, MonitorUi, Plain, Rows};
use rig::{Mark, Panel, Rig};
use ui_core::{Data, Strip, Ui};

struct Marking<'a>(Plain<'a>);

impl Display for Marking<'_> {
    fn draw(&mut self, ui: &mut Ui, data: &dyn Data) {
        let mut strip = Strip::rgb565(self.0.words);
        let rig = RefCell::new(&mut *self.0.rig);
        let mark = |mark| rig.borrow_mut().mark(mark);

        mark(Mark::Frame);
        let frame = ui.frame(&mut strip).with_data(data).pause_when(|| {
            mark(Mark::Pause);
            false
        });
        must(frame.send(|chunk| take(&chunk, &mut rig.borrow_mut().sink)));
        mark(Mark::Done);
    }

    fn rig(&mut self) -> &mut Rig {
        self.0.rig
    }
}

#[cortex_m_rt::entry]
fn main() -> ! {
    static mut UI: MonitorUi = MonitorUi::new();
    static mut BUFFER: Rows<2> = [[0; _]; _];

    let mut rig = Rig::start(Panel::Tft);
    monitor::play(UI, Marking(Plain::new(&mut rig, BUFFER)));
    rig.finish()
}
