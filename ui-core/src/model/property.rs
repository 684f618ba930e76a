//! The description of one property, and the ways from one to another.

mod leaves;
mod room;
mod spot;

pub(super) use leaves::Leaf;
pub(super) use spot::Spot;

use core::fmt;
pub use room::Wanted;

use core::ops::RangeInclusive;

use super::Object;
use super::schema::{Field, Form, Role, Shape};
use crate::{Id, Label, Labels, Quantity};

/// A property of a model, at any depth, or the whole model. It describes, and holds no value.
///
/// [`property!`](crate::property) names one in a constant.
#[derive(Clone, Copy)]
pub struct Property {
    id: Id,
    /// For an item, that of its array.
    pub(super) field: &'static Field,
    pub(super) shape: &'static Shape,
    pub(super) first: Leaf,
    /// In its array, or [`NO_INDEX`].
    index: u8,
    /// A digest of the model's type, by which a property of another is noticed.
    pub(super) model: u16,
}

/// What sort of value a [`Property`] has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// A `bool`.
    Switch,
    /// An integer or a [`Fixed`](super::Fixed).
    Number(&'static Quantity),
    /// An enum, with the labels of its variants.
    Choice(Labels),
    /// A [`ShortText`](super::ShortText) of that many bytes.
    Text(usize),
    /// A [`Ref`](super::Ref).
    Reference,
    /// A struct or an array, which has [children](Property::children) and no value of its own.
    Group,
}

/// An array has at most 255 items.
const NO_INDEX: u8 = u8::MAX;

const NO_FIELD: &Field = &Field {
    id: Id::NONE,
    label: Label::new(""),
    shape: &Shape::leaf(Form::Switch),
    first: 0,
    is_hidden: false,
    role: Role::Inherited,
    rules: None,
};

impl Property {
    /// The whole of the model `M`. It has no name and no label.
    pub const fn root<M: Object>() -> Self {
        Self {
            id: Id::NONE,
            field: NO_FIELD,
            shape: const { &M::SHAPE },
            first: Leaf(0),
            index: NO_INDEX,
            model: const { (Id::new(M::ORIGIN).to_hash() >> 8) as u16 },
        }
    }

    /// Its dotted path from the root, such as `Id::new("profiles.1.target")`.
    pub const fn id(self) -> Id {
        self.id
    }

    /// Its label. An item of an array has that of the array.
    pub const fn label(self) -> Label {
        self.field.label
    }

    /// Which item of an array it is, counted from 0.
    pub const fn index(self) -> Option<u8> {
        if self.index == NO_INDEX {
            None
        } else {
            Some(self.index)
        }
    }

    /// Whether it is kept out of menus.
    pub const fn is_hidden(self) -> bool {
        self.field.is_hidden
    }

    /// Whether it is the reference by which its object names its prototype.
    pub const fn is_prototype(self) -> bool {
        matches!(self.field.role, Role::Prototype)
    }

    /// What sort of value it has.
    pub fn kind(self) -> Kind {
        match &self.shape.form {
            Form::Switch => Kind::Switch,
            Form::Number(quantity) => Kind::Number(quantity),
            Form::Choice(_, labels) => Kind::Choice((*labels).into()),
            Form::Text(bytes) => Kind::Text((*bytes).into()),
            Form::Reference(_) => Kind::Reference,
            Form::Object { .. } | Form::Array(..) => Kind::Group,
        }
    }

    /// The values that a [bound](crate::Element::bind) widget has: those of a number without its
    /// point, the indices of an enum, or 0 and 1 for a `bool`. Any other kind has only 0.
    ///
    /// That of a `u32` ends at `i32::MAX` at most. Its [`Quantity`] has the whole range.
    pub const fn range(self) -> RangeInclusive<i32> {
        match &self.shape.form {
            Form::Switch => 0..=1,
            Form::Number(quantity) => quantity.range(),
            Form::Choice(names, _) => 0..=names.len() as i32 - 1,
            _ => 0..=0,
        }
    }

    /// The labels of an enum's variants. Any other kind has none.
    pub const fn labels(self) -> &'static [Label] {
        match self.shape.form {
            Form::Choice(_, labels) => labels,
            _ => &[],
        }
    }

    /// The names of an enum's variants, in snake case. Any other kind has none.
    pub const fn variants(self) -> &'static [Id] {
        match self.shape.form {
            Form::Choice(names, _) => names,
            _ => &[],
        }
    }

    /// The fields of a struct, or the items of an array.
    pub fn children(self) -> impl Iterator<Item = Self> + Clone {
        (0..).map_while(move |index| self.child(index))
    }

    /// The one of those at `index`.
    pub const fn child(self, index: usize) -> Option<Self> {
        match self.shape.form {
            Form::Object { fields, .. } => match fields.split_at_checked(index) {
                Some((_, [field, ..])) => Some(Self {
                    id: self.id.join(field.id),
                    field,
                    shape: field.shape,
                    first: self.first.plus(field.first),
                    index: NO_INDEX,
                    model: self.model,
                }),
                _ => None,
            },
            Form::Array(item, count) if index < count as usize => Some(Self {
                id: self.id.nth(index as u8),
                field: self.field,
                shape: item,
                first: self.first.plus(item.leaves.saturating_mul(index as u16)),
                index: index as u8,
                model: self.model,
            }),
            _ => None,
        }
    }

    /// The property inside it, at any depth, whose path from the root is `id`.
    pub const fn find(self, id: Id) -> Option<Self> {
        self.find_by_hash(id.to_hash())
    }

    /// It recurses as deep as the model's types are nested.
    pub(super) const fn find_by_hash(self, hash: u32) -> Option<Self> {
        let mut index = 0;
        while let Some(child) = self.child(index) {
            if child.id.to_hash() == hash {
                return Some(child);
            }
            if let Some(found) = child.find_by_hash(hash) {
                return Some(found);
            }
            index += 1;
        }
        None
    }

    /// Whether this is a reference, and `target` is an object of its type.
    pub fn can_refer_to(self, target: Self) -> bool {
        match (self.shape.form, target.shape.form) {
            (Form::Reference(wanted), Form::Object { type_id, .. }) => wanted() == type_id(),
            _ => false,
        }
    }
}

impl PartialEq for Property {
    fn eq(&self, other: &Self) -> bool {
        self.id.to_hash() == other.id.to_hash() && self.first == other.first
    }
}

impl Eq for Property {}

impl fmt::Debug for Property {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Property({})", self.id)
    }
}

/// The [`Property`](crate::model::Property) of a model at a dotted path. A path that the model does
/// not have does not compile.
///
/// ```
/// use ui_core::model::{Model, Property};
///
/// #[derive(Clone, Model)]
/// struct Settings {
///     levels: [u8; 3],
/// }
///
/// const LAST: Property = ui_core::property!(Settings, "levels.2");
/// assert_eq!(LAST.index(), Some(2));
/// ```
#[macro_export]
macro_rules! property {
    ($model:ty, $path:literal $(,)?) => {
        const {
            match $crate::model::Property::root::<$model>().find($crate::Id::new($path)) {
                ::core::option::Option::Some(property) => property,
                ::core::option::Option::None => ::core::panic!(
                    "{}",
                    ::core::concat!(
                        "`",
                        ::core::stringify!($model),
                        "` has no property `",
                        $path,
                        "`"
                    )
                ),
            }
        }
    };
}
