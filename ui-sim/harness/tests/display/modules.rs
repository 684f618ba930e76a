//! What `ui-display` does besides frames: VCOM, sleep, settings that cannot work, and dropped frames.

use std::{
    pin::pin,
    task::{Context, Waker},
};

use ui_core::{App, DrawError, Instant, Millis, UiBuf};
use ui_display::module::{self, Ssd1322, Tft, models::ST7789};
use ui_display::{Bus, COLOR_STRIP, Display, Error, Module, NoPin, Wires, block_on, bus};
use ui_harness::{Glass, Harness, Panel};

use crate::reference::{Numbers, Scrolling, TITLE, picture_of};

const NOW: Instant = Instant::from_millis(0);

#[test]
fn the_vcom_of_a_memory_lcd_is_reversed_each_second_though_nothing_changes() {
    let mut lcd = Harness::new(Panel::SHARP_400X240, UiBuf::<8>::new(), Scrolling::List).unwrap();
    let picture = lcd.picture();
    assert_eq!(lcd.deadline(), Some(Millis::new(1000)));
    lcd.play("wait:10000").unwrap();
    assert_eq!(
        (lcd.traffic().vcom_reversals(), lcd.traffic().bytes()),
        (10, 20)
    );
    assert_eq!(lcd.picture(), picture);
    // Frames in between neither hasten it nor put it off.
    lcd.play(&"down wait:250 ".repeat(8)).unwrap();
    assert_eq!(
        lcd.traffic().vcom_reversals(),
        lcd.elapsed().as_secs() as usize - 10
    );
    assert!(
        lcd.traffic()
            .rectangles()
            .iter()
            .all(|it| it.size.width == 400)
    );
}

fn sleeps_and_wakes(
    panel: Panel,
    module: impl FnOnce(&Glass) -> Box<dyn FnMut(&mut ui_core::Ui, bool)>,
) {
    let (glass, mut ui) = (Glass::new(panel), UiBuf::<8>::new());
    let mut draw = module(&glass);
    ui.set_screen(panel.size(), panel.theme());
    Scrolling::List.start(&mut ui).unwrap();
    draw(&mut ui, true);
    assert!(!glass.is_asleep(), "{panel}");
    draw(&mut ui, false);
    ui.set_text(TITLE, "Changed in the dark").unwrap();
    draw(&mut ui, false);
    assert!(glass.is_asleep(), "{panel}");
    draw(&mut ui, true);
    assert_eq!(glass.picture(), picture_of(&mut ui, panel), "{panel}");
}

type Switch = Box<dyn FnMut(&mut ui_core::Ui, bool)>;

fn switching(glass: &Glass, module: impl Module + 'static) -> Switch {
    let wires = Wires::new(
        bus::spi(glass.spi(), glass.dc()),
        glass.reset_pin(),
        glass.delay(),
    );
    let mut display = Display::new(module, wires);
    assert!(std::ptr::eq(display.theme(), glass.panel().theme()));
    Box::new(move |ui, is_on| {
        display.set_on(is_on);
        block_on(display.draw((ui, &Numbers), &mut [0; COLOR_STRIP], NOW, || false)).unwrap();
    })
}

#[test]
fn a_display_sleeps_and_wakes_with_what_was_drawn_meanwhile() {
    sleeps_and_wakes(Panel::ST7789_240X135, |it| {
        switching(it, module::ST7789_240X135)
    });
    sleeps_and_wakes(Panel::SSD1306_128X64, |it| {
        switching(it, module::SSD1306_128X64)
    });
    sleeps_and_wakes(Panel::SH1106_128X64, |it| {
        switching(it, module::SH1106_128X64)
    });
    sleeps_and_wakes(Panel::ST7565_128X64, |it| {
        switching(it, module::ST7565_128X64)
    });
    sleeps_and_wakes(Panel::SSD1322_256X64, |it| {
        switching(it, module::SSD1322_256X64)
    });
    sleeps_and_wakes(Panel::SHARP_400X240, |it| {
        switching(it, module::SHARP_400X240.with_select(it.select_pin()))
    });
}

fn first_frame(module: impl Module, strip: &mut [u16]) -> Option<DrawError<Error>> {
    let (glass, mut ui) = (Glass::new(Panel::default()), UiBuf::<1>::new());
    let mut display = Display::new(
        module,
        Wires::new(bus::spi(glass.spi(), glass.dc()), NoPin, glass.delay()),
    );
    display.prepare(&mut ui);
    block_on(display.draw((&mut ui, &()), strip, NOW, || false)).err()
}

#[test]
fn a_glass_that_its_controller_cannot_have_is_refused() {
    let (refused, strip) = (
        Some(DrawError::Display(Error::Settings)),
        &mut [0; COLOR_STRIP],
    );
    assert_eq!(
        first_frame(Tft::new(ST7789, 172, 320).offset(34, 0), strip),
        None
    );
    assert_eq!(first_frame(Tft::new(ST7789, 320, 240), strip), refused);
    assert_eq!(
        first_frame(Tft::new(ST7789, 240, 320).offset(0, 1), strip),
        refused
    );
    assert_eq!(first_frame(Ssd1322::new(250, 64), strip), refused);
    assert_eq!(
        first_frame(module::Sharp::new(336, 536).with_select(NoPin), strip),
        refused
    );
    let too_small = Some(DrawError::StripTooSmall { needed: 640 });
    assert_eq!(
        first_frame(module::ST7789_320X240, &mut [0; 256]),
        too_small
    );
}

#[test]
fn an_oled_without_a_reset_pin_recovers_from_half_a_command() {
    let (panel, mut ui) = (Panel::SSD1306_128X64, UiBuf::<8>::new());
    let glass = Glass::new(panel);
    let wires = Wires::new(bus::spi(glass.spi(), glass.dc()), NoPin, glass.delay());
    let (mut display, mut strip) = (Display::new(module::SSD1306_128X64, wires), [0; 128]);
    display.prepare(&mut ui);
    Scrolling::List.start(&mut ui).unwrap();
    let expected = picture_of(&mut ui, panel);
    for carried in 0..50 {
        let mut draw = || {
            ui.repaint_all();
            block_on(display.draw((&mut ui, &Numbers), &mut strip, NOW, || false)).is_ok()
        };
        for budget in [1, carried] {
            glass.fail_after(budget);
            assert!(!draw());
        }
        glass.repair();
        assert!(draw());
        assert_eq!(glass.picture(), expected, "after {carried} bytes");
    }
}

/// Its pixels are pending once, and only half of them have arrived by then.
struct Slow(Glass);

impl Bus for Slow {
    fn send_commands(&mut self, bytes: &[u8]) -> Result<(), Error> {
        self.0.feed(false, bytes);
        Ok(())
    }

    fn send_data(&mut self, bytes: &[u8]) -> Result<(), Error> {
        self.0.feed(true, bytes);
        Ok(())
    }

    async fn send_pixels(&mut self, bytes: &[u8]) -> Result<(), Error> {
        let (first, rest) = bytes.split_at(bytes.len() / 2);
        self.send_data(first)?;
        embedded_hal_async::spi::SpiDevice::write(&mut self.0.async_spi(), &[])
            .await
            .or(Err(Error::Bus))?;
        self.send_data(rest)
    }
}

fn survives_a_drop<M: Module>(panel: Panel, module: impl Fn(&Glass) -> M) {
    let (glass, mut ui, mut strip) = (Glass::new(panel), UiBuf::<8>::new(), [0; 1000]);
    let mut display = Display::new(
        module(&glass),
        Wires::new(Slow(glass.clone()), glass.reset_pin(), glass.delay()),
    );
    display.prepare(&mut ui);
    Scrolling::List.start(&mut ui).unwrap();
    for polls in 1..24 {
        ui.set_text(TITLE, ["One", "Other"][polls % 2]).unwrap();
        {
            let mut frame = pin!(display.draw((&mut ui, &Numbers), &mut strip, NOW, || false));
            _ = (0..polls).any(|_| {
                frame
                    .as_mut()
                    .poll(&mut Context::from_waker(Waker::noop()))
                    .is_ready()
            });
        }
        block_on(display.draw((&mut ui, &Numbers), &mut strip, NOW, || false)).unwrap();
        let shown = glass.picture();
        assert_eq!(
            shown,
            picture_of(&mut ui, panel),
            "{panel} after {polls} polls"
        );
        block_on(display.draw((&mut ui, &Numbers), &mut strip, NOW, || false)).unwrap();
    }
}

#[test]
fn a_frame_can_be_dropped_at_any_await() {
    survives_a_drop(Panel::ST7735_160X128, |_| module::ST7735_160X128);
    survives_a_drop(Panel::SHARP_400X240, |it| {
        module::SHARP_400X240.with_select(it.select_pin())
    });
    survives_a_drop(Panel::SSD1680_296X128, |it| {
        module::SSD1680_296X128.with_busy(it.busy_pin())
    });
}
