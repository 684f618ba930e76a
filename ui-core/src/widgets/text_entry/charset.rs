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

    /// Whether an entry may also hold other characters, which the app has set.
    const ADMITS_OTHERS: bool = false;
}

macro_rules! charsets {
    ($($(#[$docs:meta])* $name:ident = $characters:expr, $admits_others:literal;)*) => {$(
        $(#[$docs])*
        #[derive(Clone, Copy, Debug)]
        #[non_exhaustive]
        pub enum $name {}

        impl Charset for $name {
            const CHARACTERS: &'static str = $characters;
            const ADMITS_OTHERS: bool = $admits_others;
        }
    )*};
}

charsets! {
    /// 0 to 9.
    Digits = "0123456789", false;
    /// 0 to 9 and A to F.
    Hex = "0123456789ABCDEF", false;
    /// A to Z, the space and 0 to 9.
    Upper = "ABCDEFGHIJKLMNOPQRSTUVWXYZ 0123456789", false;
    /// All of printable ASCII: the small letters, the capitals, the digits and then the rest. It is for
    /// any text, so the app may set one with other letters too.
    Ascii = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 \
        .,-_@!?#$%&*+/=:;'\"()[]{}<>\\^`|~", true;
}
