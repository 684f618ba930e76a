//! What the widgets that edit a value have in common.

mod caption;
mod ends;
pub mod mark;
mod options;
mod pens;
mod row;
mod segments;
mod stepper;
mod steps;

pub use caption::{Blank, Caption};
pub use ends::{Ends, Ways};
pub(super) use options::selection;
pub use options::{Options, scroll_to};
pub use pens::{Highlight, Pens};
pub use row::{ControlArea, label_of, label_room, row_label};
pub(super) use segments::segmented;
pub use segments::{Cursor, Nudge, Readout, Segments};
pub use stepper::{Stepper, Widths};
pub use steps::Steps;

use crate::widget::{Response, Step};

/// The answer to a touch or a key that may have changed a value.
pub fn changed_if(is_changed: bool) -> Response {
    match is_changed {
        true => Response::Changed,
        false => Response::Handled,
    }
}

/// The answer to a step. At the end of a range a new press is left to move the focus, so that a row
/// of controls is no trap, but a key that is held does not run off the end.
pub fn stepped(step: Step, is_changed: bool) -> Response {
    match is_changed || step.repeats() > 0 {
        true => changed_if(is_changed),
        false => Response::Ignored,
    }
}
