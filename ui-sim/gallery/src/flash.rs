//! Written by `cargo xtask gallery`.

/// The flash of the image that each exhibit is added to.
pub const BASELINE_BYTES: u32 = 22654;

/// What all exhibits together add to it.
pub const ALL_BYTES: u32 = 96136;

pub(crate) const ADDED_BYTES: &[(&str, u32)] = &[
    ("Panel", 664),
    ("Text", 1118),
    ("WrappedText", 2956),
    ("CutText", 1624),
    ("Marquee", 2552),
    ("TurnedText", 2692),
    ("Button", 770),
    ("Bar", 1066),
    ("Toggle", 3490),
    ("Checkbox", 1922),
    ("RadioGroup", 6816),
    ("Slider", 7904),
    ("NumberField", 9562),
    ("Choice", 6330),
    ("Tabs", 6664),
    ("TextEntry", 15202),
    ("Scroll", 8850),
    ("List", 10052),
    ("Gauge", 5654),
    ("Chart", 8660),
    ("Spinner", 4042),
    ("Toast", 8080),
    ("Dialog", 19318),
    ("PopupMenu", 13354),
    ("Image", 3946),
    ("TurnedImage", 3908),
    ("CanvasView", 600),
    ("CanvasControl", 998),
];
