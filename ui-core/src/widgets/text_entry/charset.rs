//! The characters that a [`TextEntry`](crate::TextEntry) offers.

/// A set of characters. It is a type, so that it takes no room in the element.
///
/// ```
/// use ui_core::{TextEntry, charset::Charset};
///
/// struct Swedish;
///
/// impl Charset for Swedish {
///     const CHARACTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ -";
/// }
///
/// let name = TextEntry::new("").charset::<Swedish>();
/// ```
pub trait Charset: 'static {
    /// The characters, in the order in which they are offered. The font must have them.
    const CHARACTERS: &'static str;
}

macro_rules! charsets {
    ($($(#[$docs:meta])* $name:ident = $characters:expr;)*) => {$(
        $(#[$docs])*
        #[derive(Clone, Copy, Debug)]
        #[non_exhaustive]
        pub enum $name {}

        impl Charset for $name {
            const CHARACTERS: &'static str = $characters;
        }
    )*};
}

charsets! {
    /// 0 to 9.
    Digits = "0123456789";
    /// 0 to 9 and A to F.
    Hex = "0123456789ABCDEF";
    /// A to Z, the space and 0 to 9.
    Upper = "ABCDEFGHIJKLMNOPQRSTUVWXYZ 0123456789";
    /// All of printable ASCII: the small letters, the capitals, the digits and then the rest.
    Ascii = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 \
        .,-_@!?#$%&*+/=:;'\"()[]{}<>\\^`|~";
}
