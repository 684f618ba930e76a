//! A frame is cut off at every byte, and dropped at every await. The next must put the panel right.

use std::pin::pin;
use std::task::{Context, Poll, Waker};

use embedded_graphics::draw_target::DrawTarget;
use ssd1306::{Ssd1306, prelude::*};
use ui_core::{Bar, DrawError, Id, Progress, Size, Strip, Text, Ui, UiBuf, theme};
use ui_harness::{Glass, Panel, Picture};

/// A corner of each panel, which keeps the frames short. The whole glass is compared all the same.
const SCREEN: Size = Size::new(96, 16);
const ROW: usize = SCREEN.width as usize;
const DIGIT: Id = Id::new("digit");
const BAR: Id = Id::new("bar");

/// A `Ui` that goes back and forth between two states, on a display.
struct Bench<D> {
    glass: Glass,
    ui: UiBuf<2>,
    /// Draws a frame, and says whether it ended with the display's error.
    draw: D,
    pictures: Vec<Picture>,
    /// Of the frame that goes from either state to the other.
    bytes: usize,
}

impl<D: FnMut(&mut Ui) -> bool> Bench<D> {
    fn new(glass: &Glass, screen: Size, mut draw: D) -> Self {
        let mut ui = UiBuf::new();
        ui.set_screen(screen, &theme::MONO);
        ui.add(Text::new("").id(DIGIT).offset(1, 3)).unwrap();
        // On an OLED, the numbers of these columns are also commands, which set the start line.
        let bar = Bar::new(0..=1).id(BAR).size(5, 3);
        let (right, bottom) = (screen.width as i32, screen.height as i32);
        ui.add(bar.offset(right * 2 / 3, bottom * 2 / 5)).unwrap();
        let mut pictures = Vec::new();
        for state in [0, 1] {
            show(&mut ui, state);
            glass.take_traffic();
            assert!(!draw(&mut ui));
            pictures.push(glass.picture());
        }
        let traffic = glass.take_traffic();
        assert!(pictures[0] != pictures[1] && traffic.windows() >= 2);
        Self {
            glass: glass.clone(),
            ui,
            draw,
            pictures,
            bytes: traffic.bytes(),
        }
    }

    /// From state 1, has `cut` stop the frame to state 0, which then stays or is taken back.
    fn is_repaired_after(&mut self, cut: impl Fn(&mut Self)) -> bool {
        [0, 1].into_iter().all(|last| {
            show(&mut self.ui, 1);
            assert!(!(self.draw)(&mut self.ui));
            show(&mut self.ui, 0);
            cut(self);
            show(&mut self.ui, last);
            assert!(!(self.draw)(&mut self.ui));
            assert_eq!(self.ui.deadline(), None);
            self.glass.picture() == self.pictures[last]
        })
    }

    /// The first byte at which an error leaves the panel wrong.
    fn first_lasting_fault(&mut self) -> Option<usize> {
        (0..self.bytes).find(|&byte| {
            !self.is_repaired_after(|bench| {
                bench.glass.fail_after(byte);
                assert!((bench.draw)(&mut bench.ui), "no error at byte {byte}");
                bench.glass.repair();
            })
        })
    }
}

fn show(ui: &mut Ui, state: usize) {
    ui.set_text(DIGIT, ["7", "8"][state]).unwrap();
    let bar = ui.find_as::<Bar>(BAR).unwrap();
    ui.edit(bar).unwrap().set_value(state as i32);
}

fn has_failed<E: std::fmt::Debug>(result: Result<Progress, DrawError<E>>) -> bool {
    match result {
        Ok(Progress::Done) => false,
        Err(DrawError::Display(_)) => true,
        other => panic!("{other:?}"),
    }
}

#[test]
fn mipidsi_survives_an_error_at_any_byte() {
    let (glass, mut buffer) = (Glass::new(Panel::ST7789_240X135), [0; 16]);
    let interface = mipidsi::interface::SpiInterface::new(glass.spi(), glass.dc(), &mut buffer);
    let mut display = mipidsi::Builder::new(mipidsi::models::ST7789, interface)
        .reset_pin(glass.reset_pin())
        .display_size(135, 240)
        .display_offset(52, 40)
        .init(&mut glass.delay())
        .unwrap();
    let draw = |ui: &mut Ui| {
        has_failed(
            ui.frame(&mut Strip::rgb565(&mut [0; ROW]))
                .draw(&mut display),
        )
    };
    assert_eq!(Bench::new(&glass, SCREEN, draw).first_lasting_fault(), None);
}

#[test]
fn lcd_async_survives_an_error_at_any_byte_and_a_drop_at_any_await() {
    use lcd_async::{Builder, interface::SpiInterface, models::ST7735s};

    let glass = Glass::new(Panel::ST7735_160X128);
    let builder = Builder::new(ST7735s, SpiInterface::new(glass.async_spi(), glass.dc()));
    let init = builder.reset_pin(glass.reset_pin());
    let mut display = pollster::block_on(init.init(&mut glass.delay())).unwrap();
    // The next frame is dropped after that many polls.
    let polls = std::cell::Cell::new(usize::MAX);
    let draw = |ui: &mut Ui| {
        let mut buffer = [0; 2 * ROW];
        let mut strip = Strip::rgb565(&mut buffer);
        let mut frame = pin!(ui.frame(&mut strip).send_async(async |chunk| {
            let area = chunk.area();
            let [x, y, width, height] =
                [area.left(), area.top(), area.width(), area.height()].map(|it| it as u16);
            (display.show_raw_data(x, y, width, height, chunk.bytes())).await
        }));
        let poll = |_| match frame.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => Some(has_failed(result)),
            Poll::Pending => None,
        };
        (0..polls.replace(usize::MAX))
            .find_map(poll)
            .unwrap_or(true)
    };
    let mut bench = Bench::new(&glass, SCREEN, draw);
    assert_eq!(bench.first_lasting_fault(), None);

    let has_ended = std::cell::Cell::new(false);
    let awaits = (0..).take_while(|&count| {
        let is_repaired = bench.is_repaired_after(|bench| {
            polls.set(count);
            has_ended.set(!(bench.draw)(&mut bench.ui));
        });
        assert!(is_repaired, "dropped after {count} polls");
        !has_ended.get()
    });
    // Two windows, each of three commands and its pixels.
    assert!(awaits.count() > 8);
}

/// What the app does for an SSD1306 before the frame after an error.
#[derive(Clone, Copy, PartialEq)]
enum Remedy {
    None,
    /// Two commands that change nothing, to stand in for the arguments that it may still wait for.
    Padding,
    /// As the Pico's firmware does.
    Restart,
}

fn first_lasting_fault_of_pages(remedy: Remedy) -> Option<usize> {
    let glass = Glass::new(Panel::SSD1306_128X64);
    let interface = SPIInterface::new(glass.spi(), glass.dc());
    let mut display = Ssd1306::new(interface, DisplaySize128x64, DisplayRotation::Rotate0);
    display.init().unwrap();
    let mut is_torn = false;
    let draw = |ui: &mut Ui| {
        if is_torn && remedy == Remedy::Padding {
            (0..2).for_each(|_| display.set_display_on(true).unwrap());
        }
        if is_torn && remedy == Remedy::Restart {
            let Ok(()) = display.reset(&mut glass.reset_pin(), &mut glass.delay());
            display.init().unwrap();
            ui.repaint_all();
        }
        is_torn = has_failed(ui.frame(&mut Strip::mono(&mut [0; ROW])).send(|chunk| {
            if let Some(window) = chunk.window() {
                let start = (window.left() as u8, window.top() as u8);
                display.set_draw_area(start, (window.right() as u8, window.bottom() as u8))?;
            }
            display.draw(chunk.bytes())
        }));
        is_torn
    };
    Bench::new(&glass, SCREEN, draw).first_lasting_fault()
}

#[test]
fn ssd1306_survives_an_error_at_any_byte_once_its_half_command_is_ended() {
    assert_eq!(first_lasting_fault_of_pages(Remedy::Padding), None);
    assert_eq!(first_lasting_fault_of_pages(Remedy::Restart), None);
    // It takes the start of the next window for the arguments of this one.
    assert_eq!(first_lasting_fault_of_pages(Remedy::None), Some(1));
}

#[test]
fn the_buffered_ssd1306_survives_an_error_at_any_byte_on_its_side() {
    let glass = Glass::new(Panel::SSD1306_128X64);
    let interface = SPIInterface::new(glass.spi(), glass.dc());
    let display = Ssd1306::new(interface, DisplaySize128x64, DisplayRotation::Rotate90);
    let mut display = display.into_buffered_graphics_mode();
    display.init().unwrap();
    let mut is_torn = false;
    let draw = |ui: &mut Ui| {
        if is_torn {
            (0..2).for_each(|_| display.set_display_on(true).unwrap());
        }
        // A flush that fails forgets what it was to send, so each must be part of its chunk.
        let mut buffer = [0; 16];
        let mut strip = Strip::mono(&mut buffer).aligned(8, 8);
        is_torn = has_failed(ui.frame(&mut strip).send(|chunk| {
            let (area, bytes) = (chunk.area(), chunk.bytes());
            let lit = |row, column| bytes[(row / 8 * area.width() + column) as usize] >> (row % 8);
            let places = (0..area.height()).flat_map(|y| (0..area.width()).map(move |x| (y, x)));
            let colors = places.map(|(row, column)| (lit(row, column) & 1 != 0).into());
            display.fill_contiguous(&area.into(), colors)?;
            display.flush()
        }));
        is_torn
    };
    let mut bench = Bench::new(&glass, Size::new(16, 96), draw);
    assert_eq!(bench.first_lasting_fault(), None);
}
