use crate::Language;
use crate::scale::Scale;

/// What every widget's [`Context`](crate::widget::Context) knows of the `Ui` as a whole.
#[repr(C)] // Small fields first, where the short forms of Thumb loads reach them.
pub(crate) struct Setting {
    pub language: Language,
    /// The element that has the focus is in edit mode.
    pub is_editing: bool,
    pub scale: Scale,
}

impl Setting {
    pub const fn new() -> Self {
        Self {
            language: Language::new(0),
            is_editing: false,
            scale: Scale::NONE,
        }
    }
}
