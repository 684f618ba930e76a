//! Naming a type that a later layer defines.

/// A stand-in for a type of a later layer, which implements this to say which type that is.
///
/// An early layer can then pass the type through, and cannot depend on anything in it.
pub trait Declared {
    /// The type itself.
    type Type<'a>: ?Sized;
}

/// The type that `Name` stands for.
pub type Defined<'a, Name> = <Name as Declared>::Type<'a>;
