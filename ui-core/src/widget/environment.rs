use crate::base::Language;
use crate::ui::Scale;

/// What every widget's [`Context`](crate::widget::Context) knows of the `Ui` as a whole.
#[repr(C)] // Small fields first, where the short forms of Thumb loads reach them.
pub(crate) struct Environment {
    pub language: Language,
    /// The element that has the focus is in edit mode.
    pub is_editing: bool,
    pub scale: Scale,
}

impl Environment {
    pub const fn new() -> Self {
        Self {
            language: Language::new(0),
            is_editing: false,
            scale: Scale::NONE,
        }
    }
}
