//! What `#[derive(Model)]` writes. None of it is for users.
//!
//! The leaves of a model, which are all its properties but structs and arrays, are numbered in the
//! order of the source.

#![allow(missing_docs, missing_debug_implementations)]

mod attributes;
mod clash;
mod index;
mod rules;

pub use super::access::Access;
pub use super::editor::{OwnEditor, number as number_editor};
pub use super::store::Mark;
pub use attributes::{Checked, Literal, array_length, with_text, with_word, within_range};
pub use clash::{Clash, Name, distinct};
pub use index::{Layout, Slot, index, index_length};
pub use rules::{Check, Rules, ask};

use core::any::TypeId;

use crate::{Id, Label, Quantity};

/// The most leaves of a model.
pub const MAX_LEAVES: u16 = 4096;

/// A type, with the attributes of the field that has it.
#[derive(Clone, Copy)]
pub struct Shape {
    pub(super) form: Form,
    pub(super) leaves: u16,
    /// It, or something inside it, has a prototype.
    pub(super) inherits: bool,
    /// Its word has the bits of a `u32`.
    is_unsigned: bool,
    /// Something inside it has [`Rules`].
    pub(super) has_rules: bool,
    /// It, or something inside it, has a check.
    pub(super) has_checks: bool,
    pub(super) editor: Option<&'static OwnEditor>,
}

#[derive(Clone, Copy)]
pub enum Form {
    Switch,
    Number(Quantity),
    /// The names and the labels of the variants.
    Choice(&'static [Id], &'static [Label]),
    /// Of up to that many bytes.
    Text(u8),
    Reference(fn() -> TypeId),
    Object {
        fields: &'static [Field],
        type_id: fn() -> TypeId,
        /// The leaf that names its prototype, counted from its own first.
        prototype: Option<u16>,
        check: Option<Check>,
    },
    Array(&'static Shape, u8),
}

#[derive(Clone, Copy)]
pub struct Field {
    pub id: Id,
    pub label: Label,
    pub shape: &'static Shape,
    /// Its first leaf, counted from that of its struct. [`numbered`] sets it.
    pub first: u16,
    pub is_hidden: bool,
    pub role: Role,
    pub rules: Option<&'static Rules>,
}

/// What a field has to do with the prototype of its struct.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Inherited,
    NotInherited,
    Prototype,
}

pub const fn numbered<const N: usize>(mut fields: [Field; N]) -> [Field; N] {
    let (mut rest, mut first): (&mut [Field], u16) = (&mut fields, 0);
    while let [field, others @ ..] = rest {
        field.first = first;
        first = first.saturating_add(field.shape.leaves);
        rest = others;
    }
    fields
}

impl Shape {
    pub(super) const UNSIGNED: Self = Self {
        is_unsigned: true,
        ..Self::leaf(Form::Number(Quantity::unsigned(0..=u32::MAX)))
    };

    pub const fn leaf(form: Form) -> Self {
        Self {
            form,
            leaves: 1,
            inherits: false,
            is_unsigned: false,
            has_rules: false,
            has_checks: false,
            editor: None,
        }
    }

    pub(super) const fn signed(min: i32, max: i32, decimals: u8) -> Self {
        Self::leaf(Form::Number(Quantity::new(min..=max).decimals(decimals)))
    }

    pub const fn array(item: &'static Self, count: u8) -> Self {
        Self {
            form: Form::Array(item, count),
            leaves: item.leaves.saturating_mul(count as u16),
            inherits: item.inherits,
            is_unsigned: false,
            has_rules: item.has_rules,
            has_checks: item.has_checks,
            editor: None,
        }
    }

    pub const fn object<T: 'static>(
        fields: &'static [Field],
        check: Option<Check>,
    ) -> Checked<Self> {
        let (mut has_rules, mut has_checks) = (false, check.is_some());
        let (mut rest, mut leaves, mut inherits, mut prototype) = (fields, 0, false, None);
        while let [field, others @ ..] = rest {
            if matches!(field.role, Role::Prototype) {
                prototype = Some(field.first);
            }
            has_rules |= field.shape.has_rules || field.rules.is_some();
            has_checks |= field.shape.has_checks;
            inherits |= field.shape.inherits || prototype.is_some();
            (rest, leaves) = (others, field.first.saturating_add(field.shape.leaves));
        }
        if leaves > MAX_LEAVES {
            return Err("a model has at most 4,096 properties, with those inside it");
        }
        let form = Form::Object {
            fields,
            type_id: TypeId::of::<T>,
            prototype,
            check,
        };
        Ok(Self {
            form,
            leaves,
            inherits,
            is_unsigned: false,
            has_rules,
            has_checks,
            editor: None,
        })
    }

    pub const fn leaves(&self) -> usize {
        self.leaves as usize
    }

    /// How many words a leaf is.
    #[inline(never)]
    pub(super) const fn words(&self) -> u8 {
        match self.form {
            Form::Text(bytes) => bytes.div_ceil(4),
            _ => 1,
        }
    }

    /// The number that a leaf's word stands for.
    pub(super) const fn number(&self, word: i32) -> i64 {
        match self.is_unsigned {
            true => word.cast_unsigned() as i64,
            false => word as i64,
        }
    }

    /// The word nearest to `number` that a leaf may have.
    pub(super) fn nearest(&self, number: i64) -> i32 {
        let (min, max) = match &self.form {
            Form::Number(quantity) => quantity.whole_range().into_inner(),
            _ => return number as i32,
        };
        number.min(max).max(min) as i32
    }

    /// The same for a word of its own.
    pub(super) fn limit(&self, word: i32) -> i32 {
        self.nearest(self.number(word))
    }

    /// Whether the words of one mean the same in the other.
    pub(super) fn is_like(mut self: &Self, mut other: &Self) -> bool {
        while let (Form::Array(one, count), Form::Array(two, same)) = (&self.form, &other.form)
            && count == same
        {
            (self, other) = (one, two);
        }
        match (&self.form, &other.form) {
            (Form::Switch, Form::Switch) => true,
            (Form::Number(one), Form::Number(two)) => one.decimal_places() == two.decimal_places(),
            (Form::Choice(one, _), Form::Choice(two, _)) => one.iter().eq(*two),
            (Form::Text(one), Form::Text(two)) => one == two,
            (Form::Reference(one), Form::Reference(two))
            | (Form::Object { type_id: one, .. }, Form::Object { type_id: two, .. }) => {
                one() == two()
            }
            _ => false,
        }
    }
}
