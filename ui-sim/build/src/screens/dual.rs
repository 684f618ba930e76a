//! Values that know their own Rust source.
//!
//! The reader writes each call of `ui-core` once, in [`call!`], which both makes it and puts it into
//! words. So a file that is loaded and one that is compiled cannot come to differ.

use std::any::{Any, TypeId};
use std::collections::HashMap;
use std::convert::Infallible;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::{Range, RangeInclusive};
use std::rc::Rc;
use std::sync::{LazyLock, Mutex, PoisonError};

use ui_core::{Error, Ui};

/// A value, and an expression that gives the same in firmware.
#[derive(Clone, Debug)]
pub struct Dual<T> {
    pub value: T,
    pub code: Code,
}

#[derive(Clone, Debug, Default, Hash)]
pub struct Code {
    pub source: String,
    /// Tells values apart whose source is the same, as when it names a model that a host supplies.
    pub mark: u64,
}

impl Code {
    pub fn new(source: impl Into<String>) -> Self {
        let source = source.into();
        Self { source, mark: 0 }
    }

    /// `parts` with commas between them, between `before` and `after`.
    pub fn list(before: &str, parts: impl IntoIterator<Item = Self>, after: &str) -> Self {
        let (mut code, mut separator) = (Self::new(before), "");
        for part in parts {
            code.source += std::mem::replace(&mut separator, ", ");
            code.source += &part.source;
            code.mark = digest((code.mark, part.mark));
        }
        code.source += after;
        code
    }

    pub fn method(self, name: &str, arguments: impl IntoIterator<Item = Self>) -> Self {
        let call = Self::list(&format!(".{name}("), arguments, ")");
        Self {
            source: self.source + &call.source,
            mark: digest((self.mark, call.mark)),
        }
    }
}

impl<T> Dual<T> {
    pub fn new(value: T, source: impl Into<String>) -> Self {
        let code = Code::new(source);
        Self { value, code }
    }

    /// For a change that the compiler makes by itself, such as a coercion.
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Dual<U> {
        let (value, code) = (change(self.value), self.code);
        Dual { value, code }
    }
}

impl<T: Any + Sync> Dual<T> {
    /// A reference to it in flash.
    pub fn lent(self) -> Dual<&'static T> {
        let Self { value, code } = self;
        Dual {
            value: lend(&code, || value),
            code: Code::list("&const { ", [code], " }"),
        }
    }

    /// A slice of them in flash.
    pub fn slice(items: impl IntoIterator<Item = Self>) -> Dual<&'static [T]> {
        let (values, codes): (Vec<_>, Vec<_>) =
            items.into_iter().map(|it| (it.value, it.code)).unzip();
        let code = Code::list("const { &[", codes, "] }");
        let value = lend(&code, || values).as_slice();
        Dual { value, code }
    }
}

/// A type that can be an argument in [`call!`].
pub trait IntoDual {
    type Value;
    fn into_dual(self) -> Dual<Self::Value>;
}

impl<T> IntoDual for Dual<T> {
    type Value = T;

    fn into_dual(self) -> Self {
        self
    }
}

/// `Debug` writes these as Rust does. For a string, that escapes all that could end it.
macro_rules! literals {
    ($($type:ty),*) => {$(
        impl IntoDual for $type {
            type Value = Self;

            fn into_dual(self) -> Dual<Self> {
                let source = format!("{self:?}");
                Dual::new(self, source)
            }
        }
    )*};
}

literals!(bool, u8, u16, i32, u32, usize, &'static str);
literals!(RangeInclusive<i32>, RangeInclusive<i16>, Range<u32>);

/// `call!(Type::function(…))` or `call!(dual.method(…))`, with paths from `ui_core`.
macro_rules! call {
    ($receiver:ident . $method:ident $(::<$module:ident :: $type:ident>)? ($($argument:expr),*)) => {{
        let Dual { value, code } = $receiver;
        #[allow(unused_mut)]
        let mut codes = Vec::new();
        let value = value.$method$(::<ui_core::$module::$type>)?($(call!(@value codes $argument)),*);
        let name = concat!(
            stringify!($method)
            $(, "::<::ui_core::", stringify!($module), "::", stringify!($type), ">")?
        );
        Dual { value, code: code.method(name, codes) }
    }};
    ($($path:ident)::+ ($($argument:expr),*)) => {{
        #[allow(unused_mut)]
        let mut codes = Vec::new();
        let value = ui_core::$($path)::+($(call!(@value codes $argument)),*);
        let name = concat!("::ui_core" $(, "::", stringify!($path))+, "(");
        Dual { value, code: $crate::screens::dual::Code::list(name, codes, ")") }
    }};
    ($($path:ident)::+) => {
        Dual::new(ui_core::$($path)::+, concat!("::ui_core" $(, "::", stringify!($path))+))
    };
    (&$($path:ident)::+) => {
        Dual::new(&ui_core::$($path)::+, concat!("&::ui_core" $(, "::", stringify!($path))+))
    };
    (@value $codes:ident $argument:expr) => {{
        let argument = $crate::screens::dual::IntoDual::into_dual($argument);
        $codes.push(argument.code);
        argument.value
    }};
}

/// `maybe!(dual.method(option))` or `maybe!(dual.method() if flag)`: calls it in place, or does not.
macro_rules! maybe {
    ($receiver:ident . $method:ident () if $flag:expr) => {
        if $flag {
            $receiver = call!($receiver.$method());
        }
    };
    ($receiver:ident . $method:ident ($option:expr)) => {
        if let Some(argument) = $option {
            $receiver = call!($receiver.$method(argument));
        }
    };
}

/// A call of a method of the `Ui`.
pub type Statement = Dual<Rc<dyn Fn(&mut Ui) -> Result<(), Error>>>;

/// `statement!(ui.method(a, b))`, with a `?` if it can fail. The arguments are variables.
macro_rules! statement {
    (ui . $method:ident ($($argument:ident),*) ?) => {
        statement!(@ $method ($($argument),*) "?;", |outcome| outcome)
    };
    (ui . $method:ident ($($argument:ident),*)) => {
        statement!(@ $method ($($argument),*) ";", Ok)
    };
    (@ $method:ident ($($argument:ident),*) $end:literal, $outcome:expr) => {{
        let mut codes = Vec::new();
        $(let $argument = call!(@value codes $argument);)*
        let before = concat!("ui.", stringify!($method), "(");
        $crate::screens::dual::Statement {
            value: std::rc::Rc::new(move |ui| ($outcome)(ui.$method($($argument),*))),
            code: $crate::screens::dual::Code::list(before, codes, concat!(")", $end)),
        }
    }};
}

pub(crate) use {call, maybe, statement};

pub fn digest(what: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    what.hash(&mut hasher);
    hasher.finish()
}

/// Leaks one value for each key, so that reloading a file leaks only what has changed.
pub fn try_lend<T: Any + Sync, E>(
    key: impl Hash,
    make: impl FnOnce() -> Result<T, E>,
) -> Result<&'static T, E> {
    type Lent = HashMap<(TypeId, u64), &'static (dyn Any + Sync)>;
    static LENT: LazyLock<Mutex<Lent>> = LazyLock::new(Mutex::default);
    let lent = || LENT.lock().unwrap_or_else(PoisonError::into_inner);

    let key = (TypeId::of::<T>(), digest(key));
    let known = lent().get(&key).copied();
    if let Some(value) = known.and_then(|it| <dyn Any>::downcast_ref(it)) {
        return Ok(value);
    }
    let value: &'static T = Box::leak(Box::new(make()?));
    lent().insert(key, value);
    Ok(value)
}

pub fn lend<T: Any + Sync>(key: impl Hash, make: impl FnOnce() -> T) -> &'static T {
    let Ok(value) = try_lend(key, || Ok::<_, Infallible>(make()));
    value
}

pub fn lend_str(text: &str) -> &'static str {
    lend(text, || text.to_owned())
}
