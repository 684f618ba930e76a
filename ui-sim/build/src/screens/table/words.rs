//! The fixed names of the format, and what they stand for.

use ui_core::{
    Anchor, ChartMode, Color, DateOrder, Direction, Easing, Indicator, Justify, Key, Turn,
};

use crate::screens::dual::{Dual, call};

/// An enum that is written as one of some words.
pub trait Words: Sized {
    const WORDS: &'static [&'static str];
    fn from_name(word: &str) -> Option<Dual<Self>>;
}

macro_rules! words {
    ($($type:ident { $($word:literal => $variant:ident),* $(,)? })*) => {$(
        impl Words for $type {
            const WORDS: &'static [&'static str] = &[$($word),*];

            fn from_name(word: &str) -> Option<Dual<Self>> {
                match word {
                    $($word => Some(call!($type::$variant)),)*
                    _ => None,
                }
            }
        }
    )*};
}

words! {
    Anchor {
        "top_left" => TopLeft, "top" => Top, "top_right" => TopRight,
        "left" => Left, "center" => Center, "right" => Right,
        "bottom_left" => BottomLeft, "bottom" => Bottom, "bottom_right" => BottomRight,
    }
    Turn {
        "none" => None, "quarter" => Quarter, "half" => Half, "three_quarters" => ThreeQuarters,
    }
    Direction { "up" => Up, "down" => Down, "left" => Left, "right" => Right }
    Easing { "linear" => Linear, "in" => In, "out" => Out, "in_out" => InOut, "overshoot" => Overshoot }
    Indicator { "both" => Both, "arc" => Arc, "needle" => Needle }
    Justify { "start" => Start, "center" => Center, "end" => End, "between" => Between, "evenly" => Evenly }
    DateOrder { "ymd" => YearMonthDay, "dmy" => DayMonthYear, "mdy" => MonthDayYear }
    Key { "f1" => F1, "f2" => F2, "f3" => F3, "f4" => F4, "f5" => F5, "f6" => F6 }
    ChartMode { "scroll" => Scroll, "sweep" => Sweep }
    Color {
        "none" => NONE, "black" => BLACK, "white" => WHITE,
        "background" => BACKGROUND, "surface" => SURFACE, "raised" => RAISED, "control" => CONTROL,
        "track" => TRACK, "outline" => OUTLINE, "text" => TEXT, "muted" => MUTED,
        "disabled" => DISABLED, "accent" => ACCENT, "on_accent" => ON_ACCENT,
    }
}

/// The colours that have names: three fixed ones, and the roles of a theme.
pub const COLORS: &[&str] = Color::WORDS;

/// The colour of a name, or of `#rgb` or `#rrggbb`, in either letter case.
pub fn named_color(name: &str) -> Option<Dual<Color>> {
    let Some(digits) = name.strip_prefix('#') else {
        return Color::from_name(&name.to_lowercase());
    };
    let digits: Vec<_> = digits
        .chars()
        .map(|it| it.to_digit(16))
        .collect::<Option<_>>()?;
    let rgb = match digits.len() {
        3 => digits
            .iter()
            .fold(0, |rgb, digit| rgb << 8 | (digit * 0x11)),
        6 => digits.iter().fold(0, |rgb, digit| rgb << 4 | digit),
        _ => return None,
    };
    Some(call!(Color::hex(Dual::new(rgb, format!("{rgb:#08X}")))))
}

/// The same, without its source.
pub fn color_of(name: &str) -> Option<Color> {
    named_color(name).map(|it| it.value)
}

/// The fonts that need no definition. A family has the parts that the file's texts need; one with
/// `.all` has every part, for texts from the app.
pub const SHIPPED_FONTS: &[&str] = &[
    "fixed_6x10",
    "fixed_8x13",
    "pixel_12",
    "pixel_12.all",
    "sans_12",
    "sans_12.all",
    "sans_16",
    "sans_16.all",
    "sans_22",
    "sans_22.all",
    "digits_sharp_22",
    "digits_sharp_36",
    "digits_smooth_40",
    "digits_smooth_64",
];
