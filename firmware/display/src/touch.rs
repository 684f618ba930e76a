//! The touch controllers that display modules come with.
//!
//! The xpt2046 crate is for an early embedded-hal, and the cst816s crate gives the same answer for a read
//! that failed as for a finger that has gone, which would be a tap. So their few registers are read here.

use embedded_hal::i2c::I2c;
use embedded_hal::spi::SpiDevice;
use ui_core::{Calibration, Instant, Point, Touchscreen};

use crate::Error;

/// A chip that tells where a finger is.
pub trait TouchController {
    /// The decoder that suits its samples.
    fn touchscreen(calibration: Calibration) -> Touchscreen;

    /// The finger in the controller's own coordinates, or `None` if there is none.
    fn read(&mut self) -> Result<Option<Point>, Error>;

    /// Reads it, gives that to `glass`, and returns whether a touch waits there. A read that fails
    /// cancels the touch.
    fn scan(&mut self, glass: &mut Touchscreen, now: Instant) -> bool {
        match self.read() {
            Ok(finger) => glass.scan(now, finger),
            Err(_) => glass.cancel(now),
        }
    }
}

/// The resistive XPT2046, ADS7846 or TSC2046. Its readings run up to 4,095.
#[derive(Debug)]
pub struct Xpt2046<S>(S);

impl<S: SpiDevice> Xpt2046<S> {
    /// The device is in SPI mode 0, at 2 MHz or less.
    pub const fn new(device: S) -> Self {
        Self(device)
    }
}

impl<S: SpiDevice> TouchController for Xpt2046<S> {
    fn touchscreen(calibration: Calibration) -> Touchscreen {
        Touchscreen::resistive(calibration)
    }

    fn read(&mut self) -> Result<Option<Point>, Error> {
        // The last leaves the converter off, which turns the interrupt line on again.
        const Z1_Z2_X_Y: [u8; 4] = [0xB1, 0xC1, 0xD1, 0x90];
        const FULL_SCALE: i32 = 4095;
        // A lighter touch gives positions that stray.
        const LEAST_PRESSURE: i32 = 400;

        let mut frames = Z1_Z2_X_Y.map(|command| [command, 0, 0]);
        (self.0.transfer_in_place(frames.as_flattened_mut())).or(Err(Error::Bus))?;
        let [z1, z2, x, y] = frames
            .map(|[_, high, low]| i32::from(u16::from_be_bytes([high, low]) >> 3) & FULL_SCALE);
        // With nothing on MISO, every reading is at the same end of the scale.
        let is_pressed = (1..FULL_SCALE).contains(&z1) && z1 + FULL_SCALE - z2 >= LEAST_PRESSURE;
        Ok(is_pressed.then_some(Point::new(x, y)))
    }
}

/// The capacitive CST816S or CST816T, which reports pixels. Keep its reset pin high.
#[derive(Debug)]
pub struct Cst816s<I>(I);

impl<I: I2c> Cst816s<I> {
    /// The bus runs at 400 kHz or less.
    pub const fn new(bus: I) -> Self {
        Self(bus)
    }
}

impl<I: I2c> TouchController for Cst816s<I> {
    fn touchscreen(calibration: Calibration) -> Touchscreen {
        Touchscreen::capacitive(calibration)
    }

    /// It sleeps while there is no finger, and does not answer then.
    fn read(&mut self) -> Result<Option<Point>, Error> {
        const ADDRESS: u8 = 0x15;
        const FINGER_COUNT: u8 = 0x02;
        const LIFTED: u8 = 1;

        let mut registers = [0; 5];
        (self.0.write_read(ADDRESS, &[FINGER_COUNT], &mut registers)).or(Err(Error::Bus))?;
        let [fingers, x_high, x_low, y_high, y_low] = registers;
        let value = |high: u8, low| i32::from(u16::from_be_bytes([high & 0x0F, low]));
        let is_down = fingers == 1 && x_high >> 6 != LIFTED;
        Ok(is_down.then(|| Point::new(value(x_high, x_low), value(y_high, y_low))))
    }
}
