//! The characters of the icon fonts. An icon is text, so it takes the text's colour and can stand
//! in a label.
//!
//! The code points are those of Material Design Icons, so a font that `ui-build` makes from that
//! typeface, at any size, works with these names.

macro_rules! icons {
    ($($name:ident = $text:literal, $source:literal;)*) => {
        $(
            #[doc = concat!("The icon `", $source, "`.")]
            pub const $name: &str = $text;
        )*

        /// Every icon, with the name of its constant.
        pub const ALL: &[(&str, &str)] = &[$((stringify!($name), $name)),*];
    };
}

icons! {
    ARROW_DOWN = "\u{F0045}", "arrow-down";
    ARROW_LEFT = "\u{F004D}", "arrow-left";
    ARROW_RIGHT = "\u{F0054}", "arrow-right";
    ARROW_UP = "\u{F005D}", "arrow-up";
    BACKSPACE = "\u{F006E}", "backspace";
    BATTERY_CHARGING = "\u{F0084}", "battery-charging";
    BATTERY_EMPTY = "\u{F008E}", "battery-outline";
    BATTERY_FULL = "\u{F0079}", "battery";
    BATTERY_HALF = "\u{F007E}", "battery-50";
    BELL = "\u{F009A}", "bell";
    BLUETOOTH = "\u{F00AF}", "bluetooth";
    CHECK = "\u{F012C}", "check";
    CHEVRON_DOWN = "\u{F0140}", "chevron-down";
    CHEVRON_LEFT = "\u{F0141}", "chevron-left";
    CHEVRON_RIGHT = "\u{F0142}", "chevron-right";
    CHEVRON_UP = "\u{F0143}", "chevron-up";
    CLOCK = "\u{F0150}", "clock-outline";
    CROSS = "\u{F0156}", "close";
    DROP = "\u{F058C}", "water";
    FAN = "\u{F0210}", "fan";
    FLAME = "\u{F0238}", "fire";
    HOME = "\u{F02DC}", "home";
    INFO = "\u{F02FC}", "information";
    LOCK = "\u{F033E}", "lock";
    MENU = "\u{F035C}", "menu";
    MINUS = "\u{F0374}", "minus";
    MOON = "\u{F0F65}", "moon-waning-crescent";
    MUTE = "\u{F075F}", "volume-mute";
    PAUSE = "\u{F03E4}", "pause";
    PLAY = "\u{F040A}", "play";
    PLUS = "\u{F0415}", "plus";
    POWER = "\u{F0425}", "power";
    SETTINGS = "\u{F0493}", "cog";
    SKIP_NEXT = "\u{F04AD}", "skip-next";
    SKIP_PREVIOUS = "\u{F04AE}", "skip-previous";
    SNOWFLAKE = "\u{F0717}", "snowflake";
    STOP = "\u{F04DB}", "stop";
    SUN = "\u{F05A8}", "white-balance-sunny";
    THERMOMETER = "\u{F050F}", "thermometer";
    UNLOCK = "\u{F0FC6}", "lock-open-variant";
    VOLUME = "\u{F057E}", "volume-high";
    WARNING = "\u{F0026}", "alert";
    WIFI = "\u{F05A9}", "wifi";
}
