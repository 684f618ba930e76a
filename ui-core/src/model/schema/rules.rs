//! The app's own functions in a model's attributes, without their types.

use super::Access;
use crate::Label;
use crate::model::editor::downcast;

/// It answers `None` for a struct of another type than the function takes.
type Question<R> = fn(&dyn Access) -> Option<R>;

pub type Check = Question<Result<(), Label>>;

/// What a menu does with the row of a field.
pub struct Rules {
    pub is_read_only: bool,
    pub shown_if: Option<Question<bool>>,
    pub enabled_if: Option<Question<bool>>,
}

pub fn ask<T: 'static, R>(value: &dyn Access, function: impl FnOnce(&T) -> R) -> Option<R> {
    downcast(value).map(function)
}
