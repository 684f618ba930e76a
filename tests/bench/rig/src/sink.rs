//! Stands in for a display driver: counts bus bytes and, when the host asks, passes them on.

use core::{hint::black_box, mem, slice};

use crate::{
    host::{self, Report},
    protocol::{Panel, Tag},
};

/// The board's PSRAM, which no image links into. A drained pixel is stored here as a driver would
/// store it in the SPI data register, so one loop serves both counting and recording.
const SPOOL: *mut u16 = 0x2100_0000 as _;
const SPOOL_PIXELS: u32 = 8 << 20;

/// The display's end of the bus.
///
/// A buffer or a fill costs the same few instructions whatever its length, as DMA would. Nothing
/// is clipped: the host refuses a window that leaves the panel, or that is over- or underfilled.
pub struct Sink {
    pub(crate) report: Report,
    pub(crate) panel: Panel,
    bus_bytes: u32,
    window_bytes: u8,
    recording: bool,
}

impl Sink {
    pub(crate) fn new(panel: Panel) -> Self {
        Self {
            report: Report::create(),
            panel,
            bus_bytes: 0,
            window_bytes: panel.window_bytes() as u8,
            recording: host::wants_frames(),
        }
    }

    pub(crate) fn link_all() {
        black_box(Self::window as *const ());
        black_box(Self::pixels as *const ());
        black_box(Self::words as *const ());
        black_box(Self::fill as *const ());
    }

    pub(crate) fn take_bus_bytes(&mut self) -> u32 {
        mem::take(&mut self.bus_bytes)
    }

    /// Opens an address window, given in pixels on either panel.
    #[inline(never)]
    pub fn window(&mut self, x: u32, y: u32, width: u32, height: u32) {
        self.bus_bytes += u32::from(self.window_bytes);
        if self.recording {
            self.report.record(Tag::Window, &[x, y, width, height], &[]);
        }
    }

    /// Continues the window with big-endian RGB565, or with page bytes on the OLED.
    #[inline(never)]
    pub fn pixels(&mut self, bytes: &[u8]) {
        self.bus_bytes += bytes.len() as u32;
        if self.recording {
            self.report.record(Tag::Bytes, &[], bytes);
        }
    }

    /// Continues the window with native RGB565, which SPI in 16-bit mode sends without swapping.
    #[inline(never)]
    pub fn words(&mut self, pixels: &[u16]) {
        self.bus_bytes += size_of_val(pixels) as u32;
        if self.recording {
            let bytes = bytemuck::must_cast_slice(pixels);
            self.report.record(Tag::Words, &[], bytes);
        }
    }

    /// Continues the window with `count` pixels of one RGB565 colour.
    #[inline(never)]
    pub fn fill(&mut self, color: u16, count: u32) {
        self.bus_bytes += 2 * count;
        if self.recording {
            self.report.record(Tag::Fill, &[color.into(), count], &[]);
        }
    }

    /// Continues the window with at most `count` RGB565 colours, taken one at a time.
    #[expect(unsafe_code, reason = "writes to memory that the linker does not own")]
    pub fn drain(&mut self, colors: impl IntoIterator<Item = u16>, count: u32) {
        let mut sent = 0;
        // Over a slice, `zip` compiles to one counted loop, half as long as that of `take`.
        let slots = 0..count.min(SPOOL_PIXELS) as usize;
        slots.zip(colors).for_each(|(slot, color)| {
            // SAFETY: `slot` is below `SPOOL_PIXELS`, and only this function uses the spool.
            unsafe { SPOOL.add(slot).write_volatile(color) };
            sent = slot + 1;
        });
        // SAFETY: the loop has just written these pixels.
        self.words(unsafe { slice::from_raw_parts(SPOOL, sent) });
    }
}
