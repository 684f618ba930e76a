//! One simulated display module, shared by its driver and whoever looks at it.

use std::{
    fmt,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use crate::{
    Panel, Picture, Rotation, Traffic,
    controller::{self, Controller},
    hal::{AsyncSpi, BusyPin, DcPin, Delay, ResetPin, SelectPin, Spi},
    traffic::Meter,
};

/// A simulated display module. Clones are handles to the same one.
///
/// It shows what real glass would. Until the firmware has woken the controller and turned the
/// display on it is blank, and whatever has not been drawn since power-up is noise.
#[derive(Clone)]
pub struct Glass {
    panel: Panel,
    state: Arc<Mutex<State>>,
}

struct State {
    controller: Box<dyn Controller>,
    meter: Meter,
    rotation: Rotation,
    dc_high: bool,
    in_reset: bool,
    /// How many more bytes the SPI carries before it fails.
    budget: Option<usize>,
}

impl State {
    fn receive(&mut self, is_data: bool, bytes: &[u8]) {
        self.meter.count_bytes(bytes.len());
        if self.in_reset {
            return;
        }
        if is_data {
            self.controller.data(bytes, &mut self.meter);
        } else {
            for &byte in bytes {
                self.controller.command(byte, &mut self.meter);
            }
        }
    }
}

impl Glass {
    /// A module that has just been powered up.
    pub fn new(panel: Panel) -> Self {
        let state = Arc::new(Mutex::new(State {
            controller: controller::power_up(panel),
            meter: Meter::new(panel.native_size()),
            rotation: Rotation::Deg0,
            dc_high: false,
            in_reset: false,
            budget: None,
        }));
        Self { panel, state }
    }

    /// Which module this is.
    pub fn panel(&self) -> Panel {
        self.panel
    }

    /// The SPI device, for a blocking driver.
    pub fn spi(&self) -> Spi {
        Spi(self.clone())
    }

    /// The SPI device, for an async driver.
    pub fn async_spi(&self) -> AsyncSpi {
        AsyncSpi(self.spi())
    }

    /// The data/command pin.
    pub fn dc(&self) -> DcPin {
        DcPin(self.clone())
    }

    /// The reset pin, or DISP on a memory LCD.
    pub fn reset_pin(&self) -> ResetPin {
        ResetPin(self.clone())
    }

    /// The SCS pin of a memory LCD.
    pub fn select_pin(&self) -> SelectPin {
        SelectPin(self.clone())
    }

    /// The BUSY pin of e-paper.
    pub fn busy_pin(&self) -> BusyPin {
        BusyPin(self.clone())
    }

    /// A delay that returns at once, and lets that time [pass](Self::wait) for the model.
    pub fn delay(&self) -> Delay {
        Delay(self.clone())
    }

    /// Lets time pass. Only e-paper needs it: it takes no byte until its refresh is over.
    pub fn wait(&self, time: Duration) {
        self.state().controller.wait(time);
    }

    /// Whether the controller is off or asleep. E-paper keeps its picture then.
    pub fn is_asleep(&self) -> bool {
        self.state().controller.is_asleep()
    }

    /// Takes bytes that were captured elsewhere, with the level that the DC pin had.
    ///
    /// They may be split anywhere. [`fail_after`](Self::fail_after) does not apply to them.
    pub fn feed(&self, is_data: bool, bytes: &[u8]) {
        self.state().receive(is_data, bytes);
    }

    /// Turns the module so that an image drawn at `rotation` from its normal mounting is upright.
    ///
    /// This changes only how pictures and traffic are seen; the controller is not told.
    pub fn turn_to(&self, rotation: Rotation) {
        self.state().rotation = rotation;
    }

    /// What the viewer sees now. A mono panel is pure black and white.
    pub fn picture(&self) -> Picture {
        let state = self.state();
        let view = self.panel.native_rotation(state.rotation);
        let native = self.panel.native_size();
        Picture::from_fn(view.turn_size(native), |point| {
            state.controller.shown(view.to_native(point, native))
        })
    }

    /// What crossed the bus since this was last called.
    pub fn take_traffic(&self) -> Traffic {
        let mut state = self.state();
        let view = self.panel.native_rotation(state.rotation);
        state.meter.take(view)
    }

    /// Lets the SPI carry `bytes` more bytes and then fail, until [`repair`](Self::repair).
    ///
    /// The transfer that fails delivers its first part, and may leave half a command behind. An
    /// SSD1306 then takes the next command bytes for the missing arguments, so reset it.
    pub fn fail_after(&self, bytes: usize) {
        self.state().budget = Some(bytes);
    }

    /// Undoes [`fail_after`](Self::fail_after).
    pub fn repair(&self) {
        self.state().budget = None;
    }

    pub(crate) fn transmit(&self, bytes: &[u8]) -> Result<(), BusError> {
        let mut state = self.state();
        let carried = bytes.len().min(state.budget.unwrap_or(usize::MAX));
        if let Some(budget) = &mut state.budget {
            *budget -= carried;
        }
        let is_data = state.dc_high;
        state.receive(is_data, &bytes[..carried]);
        if carried == bytes.len() {
            Ok(())
        } else {
            Err(BusError)
        }
    }

    pub(crate) fn set_dc(&self, high: bool) {
        self.state().dc_high = high;
    }

    pub(crate) fn drive_reset(&self, is_high: bool) {
        let mut state = self.state();
        state.in_reset = state.controller.drive_reset(is_high);
    }

    pub(crate) fn drive_select(&self, is_high: bool) {
        self.state().controller.drive_select(is_high);
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.state().controller.is_busy()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        // After a panic elsewhere the picture is still worth having.
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl fmt::Debug for Glass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Glass({})", self.panel)
    }
}

/// The failure that [`Glass::fail_after`] asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the SPI bus failed")]
#[non_exhaustive]
pub struct BusError;
