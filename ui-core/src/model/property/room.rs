//! What `ui-build` has the compiler ask of a property, since a build script cannot see the model.

use super::Property;
use crate::Quantity;
use crate::model::schema::Form;

/// What an editor of the app's own is taken to write at most.
const EDITOR_BYTES: usize = 32;
/// A space and up to three digits, after the label of an array's item.
const INDEX_BYTES: usize = 4;

/// The properties that a widget can be bound to.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Wanted {
    /// A number, an enum or a `bool`.
    Value,
    Number,
    Switch,
    Choice,
    Text,
    Group,
}

#[doc(hidden)]
impl Property {
    pub const fn is(self, wanted: Wanted) -> bool {
        matches!(
            (wanted, self.shape.form),
            (Wanted::Value | Wanted::Number, Form::Number(_))
                | (Wanted::Value | Wanted::Switch, Form::Switch)
                | (Wanted::Value | Wanted::Choice, Form::Choice(..))
                | (Wanted::Text, Form::Text(_))
                | (Wanted::Group, Form::Object { .. } | Form::Array(..))
        )
    }

    /// The most that a text which is bound to it takes of the pool.
    pub const fn text_bytes(self, root: Self) -> usize {
        let usual = match &self.shape.form {
            Form::Number(quantity) => number_bytes(quantity),
            Form::Text(bytes) => *bytes as usize,
            Form::Reference(_) => root.most_inside(root, false),
            // Labels stay in flash.
            _ => 0,
        };
        match self.shape.editor {
            Some(_) => max(usual, EDITOR_BYTES),
            None => usual,
        }
    }

    /// The most that an editor in a menu of it takes of the pool.
    pub const fn menu_bytes(self, root: Self) -> usize {
        self.most_inside(root, true)
    }

    /// Of all that is inside it, the longest numbered name, with or without what its editor shows.
    const fn most_inside(self, root: Self, with_editor: bool) -> usize {
        let (mut most, mut index) = (0, 0);
        while let Some(child) = self.child(index) {
            let is_item = child.index().is_some();
            let mut bytes = if is_item {
                child.label().longest() + INDEX_BYTES
            } else {
                0
            };
            let has_text = child.shape.editor.is_some() || child.is(Wanted::Text);
            if with_editor && has_text {
                bytes += child.text_bytes(root);
            }
            most = max(most, max(bytes, child.most_inside(root, with_editor)));
            if is_item {
                break;
            }
            index += 1;
        }
        most
    }
}

const fn number_bytes(quantity: &Quantity) -> usize {
    let (range, decimals) = (quantity.whole_range(), quantity.decimal_places() as usize);
    let (lowest, highest) = (range.start().unsigned_abs(), range.end().unsigned_abs());
    let digits = match max(lowest as usize, highest as usize).checked_ilog10() {
        Some(power) => power as usize + 1,
        None => 1,
    };
    let (sign, point) = ((*range.start() < 0) as usize, (decimals > 0) as usize);
    sign + max(digits, decimals + 1) + point + quantity.unit_label().longest()
}

const fn max(one: usize, other: usize) -> usize {
    if one > other { one } else { other }
}
