//! What the demo's boards share besides `ui-board`. It also links the logger.

#![no_std]

use defmt_rtt as _;
use ui_core::Id;

/// The demo's setting that dims the backlight.
pub const BRIGHTNESS: Id = Id::new("brightness");
