//! What an image and the host say to each other. The xtask compiles this file too.
//!
//! An image writes a file of records. Each is a tag, a payload length in bytes and the payload.
//! Tags, lengths and the numbers in a payload are little-endian 32-bit words.

use core::ffi::CStr;

/// The file of records, in the emulator's working directory.
pub const REPORT_FILE: &CStr = c"report.bin";

/// The command line that asks for windows and pixels as well as counts.
pub const RECORD_FRAMES: &str = "frames";

/// The name of a step that only prepares the next. Its pixels and stack count, but not its costs.
pub const UNCOUNTED: &str = "";

/// The display that an image draws on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    /// 320x240 in RGB565, addressed as an ST7789 is.
    Tft,
    /// 128x64 in mono, addressed as an SSD1306 in horizontal mode is: a byte is a column of
    /// eight rows with bit 0 on top, and a window covers whole 8-row pages.
    Oled,
}

impl Panel {
    /// Width and height in pixels.
    pub const fn size(self) -> (u32, u32) {
        match self {
            Self::Tft => (320, 240),
            Self::Oled => (128, 64),
        }
    }

    /// The bus bytes that opening a window takes.
    pub const fn window_bytes(self) -> u32 {
        match self {
            // CASET and RASET with four arguments each, and RAMWR.
            Self::Tft => 11,
            // The column range and the page range with two arguments each.
            Self::Oled => 6,
        }
    }
}

/// The kind of a record, documented by its payload.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tag {
    /// The [`Panel`], and the depth of the stack in `main`.
    Start,
    /// Timer ticks, bus bytes and the peak depth of the stack, then the step's name.
    Step,
    /// The size of a static memory pool, and the most of it that was in use.
    Pool,
    /// x, y, width and height.
    Window,
    /// Pixel data as it crosses the bus.
    Bytes,
    /// Little-endian 16-bit RGB565 pixels.
    Words,
    /// An RGB565 colour and a number of pixels.
    Fill,
    /// A [`Mark`], and the timer ticks since the last one or the start of the step.
    Mark,
}

/// A moment in a turn of the main loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// The app is about to call `Ui::frame`.
    Frame,
    /// The library has asked whether to pause.
    Pause,
    /// The frame has returned.
    Done,
}
