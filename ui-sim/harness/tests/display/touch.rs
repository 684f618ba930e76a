//! The touch controllers, on buses that answer as their registers do.

use embedded_hal::{i2c, spi};
use ui_core::{Calibration, Instant, Point, Size, Touch};
use ui_display::touch::{Cst816s, TouchController, Xpt2046};

/// The readings of an XPT2046, by channel.
struct Converter([u16; 8]);

impl spi::ErrorType for Converter {
    type Error = spi::ErrorKind;
}

impl spi::SpiDevice for Converter {
    fn transaction(
        &mut self,
        operations: &mut [spi::Operation<'_, u8>],
    ) -> Result<(), spi::ErrorKind> {
        let [spi::Operation::TransferInPlace(bytes)] = operations else {
            panic!("{operations:?}");
        };
        let (frames, []) = bytes.as_chunks_mut::<3>() else {
            panic!("half a reading")
        };
        assert_eq!(
            frames.last().unwrap()[0] & 3,
            0,
            "the interrupt line is left off"
        );
        for [command, high, low] in frames {
            [*high, *low] = (self.0[usize::from(*command >> 4 & 7)] << 3).to_be_bytes();
        }
        Ok(())
    }
}

#[test]
fn the_xpt2046_gives_a_position_only_under_pressure() {
    let read = |z1, z2| {
        Xpt2046::new(Converter([0, 2900, 0, z1, z2, 700, 0, 0]))
            .read()
            .unwrap()
    };
    assert_eq!(read(600, 2800), Some(Point::new(700, 2900)));
    // No finger, a light one, and a MISO that is not connected.
    assert_eq!(
        [read(0, 4095), read(20, 4000), read(0, 0), read(4095, 4095)],
        [None; 4]
    );
}

/// The registers of a CST816S at each read in turn, or `None` where it does not answer.
struct Registers(Vec<Option<[u8; 7]>>);

impl i2c::ErrorType for Registers {
    type Error = i2c::ErrorKind;
}

impl i2c::I2c for Registers {
    fn transaction(
        &mut self,
        address: u8,
        operations: &mut [i2c::Operation<'_>],
    ) -> Result<(), i2c::ErrorKind> {
        let (0x15, [i2c::Operation::Write([first]), i2c::Operation::Read(bytes)]) =
            (address, operations)
        else {
            panic!("another address, or no register");
        };
        let registers = self.0.remove(0).ok_or(i2c::ErrorKind::Other)?;
        bytes.copy_from_slice(&registers[usize::from(*first)..][..bytes.len()]);
        Ok(())
    }
}

#[test]
fn a_cst816s_that_stops_answering_cancels_the_touch_and_does_not_tap() {
    let (contact, lifted) = ([0, 0, 1, 0x81, 0x04, 0, 90], [0, 0, 1, 0x41, 0x04, 0, 90]);
    for (end, expected) in [
        (Some(lifted), Touch::Release),
        (Some([0; 7]), Touch::Release),
        (None, Touch::Cancel),
    ] {
        let mut chip = Cst816s::new(Registers(vec![None, Some(contact), end]));
        let mut glass =
            Cst816s::<Registers>::touchscreen(Calibration::identity(Size::new(320, 240)));
        let waits = [0, 10, 20].map(|time| chip.scan(&mut glass, Instant::from_millis(time)));
        assert_eq!(waits, [false, true, true]);
        let touches = Vec::from_iter(std::iter::from_fn(|| glass.next_touch()));
        assert_eq!(touches, [Touch::Press(Point::new(260, 90)), expected]);
    }
}
