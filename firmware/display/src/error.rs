use core::fmt;

use display_interface::DisplayError;

/// Why a display or a touch controller did not do what it was told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Error {
    /// The bus or a pin reported an error. On I2C, nothing may have answered at the address.
    Bus,
    /// E-paper kept its BUSY pin high for longer than any refresh takes.
    Busy,
    /// The driver refused the module's settings.
    Settings,
}

impl From<DisplayError> for Error {
    fn from(_: DisplayError) -> Self {
        Self::Bus
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Bus => "the bus or a pin failed",
            Self::Busy => "the display's BUSY pin stays high",
            Self::Settings => "the driver refused the module's settings",
        })
    }
}

impl core::error::Error for Error {}
