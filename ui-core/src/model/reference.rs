use core::any::{Any, TypeId};
use core::fmt;
use core::marker::PhantomData;

use super::schema::{Access, Form, Shape};
use super::{Model, Object, Property};
use crate::Id;

/// A reference to an object of type `T` elsewhere in the same model, or to none. It goes by the
/// object's path, so it outlasts a reordering of the fields.
///
/// ```
/// use ui_core::model::{Model, Ref};
///
/// #[derive(Clone, Model)]
/// struct Profile {
///     #[model(default = 20)]
///     target: u8,
/// }
///
/// #[derive(Clone, Model)]
/// struct Settings {
///     profiles: [Profile; 3],
///     #[model(default = Ref::to("profiles.1"))]
///     active: Ref<Profile>,
/// }
///
/// let settings = Settings::factory();
/// assert_eq!(settings.active.get(&settings).map(|it| it.target), Some(20));
/// ```
pub struct Ref<T> {
    /// Of the path, or 0.
    hash: u32,
    target: PhantomData<fn() -> T>,
}

impl<T> Ref<T> {
    /// A reference to nothing.
    pub const NONE: Self = Self::from_id(Id::NONE);

    /// A reference to the object at this dotted path, from the root of the model. A store refuses
    /// one that leads to no `T`, and takes such a default as [`NONE`](Self::NONE).
    pub const fn to(path: &'static str) -> Self {
        Self::from_id(Id::new(path))
    }

    /// The same by the [name](Property::id) of a property.
    pub const fn from_id(path: Id) -> Self {
        Self {
            hash: path.to_hash(),
            target: PhantomData,
        }
    }
}

impl<T: Object> Ref<T> {
    /// The object that it refers to in `root`.
    pub fn get<M: Object>(self, root: &M) -> Option<&T> {
        let model = Property::root::<M>();
        let object = model.access(root, model.find_by_hash(self.hash)?)?;
        (object as &dyn Any).downcast_ref()
    }
}

impl<T> Clone for Ref<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Ref<T> {}

impl<T> PartialEq for Ref<T> {
    fn eq(&self, other: &Self) -> bool {
        self.hash == other.hash
    }
}

impl<T> Eq for Ref<T> {}

impl<T> Default for Ref<T> {
    fn default() -> Self {
        Self::NONE
    }
}

impl<T> fmt::Debug for Ref<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Ref(#{:08x})", self.hash)
    }
}

impl<T: 'static> Access for Ref<T> {
    fn word(&self, _: u8) -> i32 {
        self.hash as i32
    }

    fn set_word(&mut self, _: u8, word: i32) {
        self.hash = word as u32;
    }
}

impl<T: Object> Model for Ref<T> {
    const SHAPE: Shape = Shape::leaf(Form::Reference(TypeId::of::<T>));

    fn factory() -> Self {
        Self::NONE
    }
}
