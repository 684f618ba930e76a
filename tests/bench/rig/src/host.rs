//! The link to the host, over semihosting.
//!
//! Nothing here may format or copy memory: whatever the empty image links is subtracted from
//! every library that links it too.

use core::{mem::MaybeUninit, panic::PanicInfo};

use bytemuck::must_cast_slice as cast_slice;
use cortex_m_rt::{ExceptionFrame, exception};
use semihosting::{
    fd::{AsFd, OwnedFd},
    process,
    sys::arm_compat::{OpenMode, sys_get_cmdline_uninit, sys_open, sys_write_orig},
};

use crate::protocol::{RECORD_FRAMES, REPORT_FILE, Tag};

/// The file of records.
pub struct Report(OwnedFd);

impl Report {
    pub fn create() -> Self {
        match sys_open(REPORT_FILE, OpenMode::WRONLY_TRUNC_BINARY) {
            Ok(file) => Self(file),
            Err(_) => fail(),
        }
    }

    /// Writes a record whose payload is `numbers` and then `tail`.
    #[inline(never)]
    pub fn record(&self, tag: Tag, numbers: &[u32], tail: &[u8]) {
        let length = size_of_val(numbers) + tail.len();
        self.write(cast_slice(&[tag as u32, length as u32]));
        self.write(cast_slice(numbers));
        self.write(tail);
    }

    fn write(&self, bytes: &[u8]) {
        // The call returns how many bytes were left unwritten.
        if !matches!(sys_write_orig(self.0.as_fd(), bytes), Ok(0)) {
            fail();
        }
    }
}

/// Whether the command line asks for pixels.
pub fn wants_frames() -> bool {
    let mut buffer = [MaybeUninit::uninit(); 16];
    // Comparing as slices would link `memcmp`.
    sys_get_cmdline_uninit(&mut buffer)
        .is_ok_and(|line| line.iter().copied().eq(RECORD_FRAMES.bytes()))
}

fn fail() -> ! {
    process::exit(1)
}

// Reading the message or the location would keep them, and `core::fmt`, in the image.
#[panic_handler]
fn panic(_: &PanicInfo) -> ! {
    fail()
}

#[exception]
unsafe fn HardFault(_: &ExceptionFrame) -> ! {
    fail()
}
