//! The code of `ui-display` that firmware runs, set up for any [`Panel`] and connected to its model.

mod generic;

use embedded_hal::digital::OutputPin;
use embedded_hal_async::delay::DelayNs;
use ui_core::{Data, DrawError, Instant, Millis, Turn, Ui};
use ui_display::{
    Bus, COLOR_STRIP, Display, Error, MONO_STRIP, Module, Wires, block_on, bus,
    module::{self, Ink, RefreshPolicy, Ssd1680, Tft, models},
};

use self::generic::Generic;
use crate::{
    Glass, Panel, Rotation,
    panel::{PagedGlass, TftChip, Wiring},
};

/// A [`Display`] of any module.
pub(crate) trait Driver {
    /// Sets the screen of `ui` up for it.
    fn prepare(&self, ui: &mut Ui);

    /// Starts the controller with the picture turned that far.
    fn start(&mut self, ui: &mut Ui, turn: Turn) -> Result<(), Error>;

    fn draw(&mut self, scene: (&mut Ui, &dyn Data), now: Instant) -> Result<(), DrawError<Error>>;

    fn deadline(&self, now: Instant) -> Option<Millis>;
}

/// Each named panel gets the constant that its firmware would use, so a wrong one shows in the picture.
pub(crate) fn connect(glass: &Glass, policy: RefreshPolicy) -> Box<dyn Driver> {
    let panel = glass.panel();
    let (width, height) = (
        panel.native_size().width as u16,
        panel.native_size().height as u16,
    );
    match panel.wiring() {
        Wiring::Tft(wiring) => match wiring.chip {
            TftChip::St7789 if panel == Panel::ST7789_320X240 => on(glass, module::ST7789_320X240),
            TftChip::St7789 if panel == Panel::ST7789_240X240 => on(glass, module::ST7789_240X240),
            TftChip::St7789 => on(glass, module::ST7789_240X135),
            TftChip::Ili9341 => on(glass, module::ILI9341_320X240),
            TftChip::St7735 => on(glass, module::ST7735_160X128),
            TftChip::Gc9a01 => on(glass, module::GC9A01_240X240),
            TftChip::Ili9488 => on(glass, module::ILI9488_480X320),
            TftChip::Any565(_) => any_tft(glass, Tft::new(models::ST7789, width, height)),
            TftChip::Any666(_) => any_tft(glass, Tft::new(models::ILI9488Rgb666, width, height)),
        },
        Wiring::Paged(PagedGlass::Ssd1306H64) => on(glass, module::SSD1306_128X64),
        Wiring::Paged(PagedGlass::Ssd1306H32) => on(glass, module::SSD1306_128X32),
        Wiring::Paged(PagedGlass::Ssd1306H16) => on(glass, module::SSD1306_96X16),
        Wiring::Paged(PagedGlass::Sh1106) => on(glass, module::SH1106_128X64),
        Wiring::Paged(PagedGlass::St7565) => on(glass, module::ST7565_128X64),
        Wiring::Ssd1322 => on(glass, module::SSD1322_256X64),
        Wiring::Sharp => on(glass, module::SHARP_400X240.with_select(glass.select_pin())),
        Wiring::EPaper { has_red: false } => epaper(glass, module::SSD1680_296X128, policy),
        Wiring::EPaper { has_red: true } => epaper(glass, module::SSD1680_RED_296X128, policy),
        Wiring::Generic(depth) => on(glass, Generic::new(panel, depth)),
    }
}

/// It does not scroll, since the real controller may not.
fn any_tft(glass: &Glass, tft: Tft<impl models::Model + 'static>) -> Box<dyn Driver> {
    let size = glass.panel().size();
    let tft = tft
        .ram(size.width as u16, size.height as u16)
        .inverted(true)
        .scrolling(false);
    on(
        glass,
        if glass.panel().is_round() {
            tft.round()
        } else {
            tft
        },
    )
}

fn epaper(
    glass: &Glass,
    named: Ssd1680<impl Ink + 'static>,
    policy: RefreshPolicy,
) -> Box<dyn Driver> {
    let (panel, size) = (glass.panel(), glass.panel().native_size());
    let module = match Panel::ALL.contains(&panel) {
        true => named,
        false => Ssd1680::new(size.width as u16, size.height as u16)
            .mounted(panel.native_rotation(Rotation::Deg0).to_turn()),
    };
    on(
        glass,
        module.refresh_policy(policy).with_busy(glass.busy_pin()),
    )
}

fn on(glass: &Glass, module: impl Module + 'static) -> Box<dyn Driver> {
    let (panel, size) = (glass.panel(), glass.panel().size());
    let wires = Wires::new(
        bus::spi(glass.spi(), glass.dc()),
        glass.reset_pin(),
        glass.delay(),
    );
    let len = match Panel::ALL.contains(&panel) {
        true if panel.is_tft() => COLOR_STRIP,
        true => MONO_STRIP,
        false => 16 * size.width.max(size.height) as usize,
    };
    Box::new(Connected {
        display: Display::new(module, wires),
        strip: vec![0; len],
    })
}

struct Connected<D> {
    display: D,
    strip: Vec<u16>,
}

impl<M: Module, B: Bus, R: OutputPin, D: DelayNs> Driver for Connected<Display<M, B, R, D>> {
    fn prepare(&self, ui: &mut Ui) {
        self.display.prepare(ui);
    }

    fn start(&mut self, ui: &mut Ui, turn: Turn) -> Result<(), Error> {
        self.display.set_turn(turn);
        block_on(self.display.start(ui))
    }

    fn draw(&mut self, scene: (&mut Ui, &dyn Data), now: Instant) -> Result<(), DrawError<Error>> {
        block_on(self.display.draw(scene, &mut self.strip, now, || false)).map(drop)
    }

    fn deadline(&self, now: Instant) -> Option<Millis> {
        self.display.deadline(now)
    }
}
