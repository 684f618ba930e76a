//! Written by `cargo xtask gallery`.

/// The flash of the image that each exhibit is added to.
pub const BASELINE_BYTES: u32 = 26686;

/// What all exhibits together add to it.
pub const ALL_BYTES: u32 = 72814;

pub(crate) const ADDED_BYTES: &[(&str, u32)] = &[
    ("Panel", 714),
    ("Text", 1247),
    ("WrappedText", 2322),
    ("CutText", 1384),
    ("Marquee", 3082),
    ("TurnedText", 3429),
    ("Button", 1005),
    ("Bar", 1295),
    ("Toggle", 3131),
    ("Checkbox", 1840),
    ("RadioGroup", 5034),
    ("Slider", 5264),
    ("NumberField", 5377),
    ("Choice", 4639),
    ("Tabs", 4679),
    ("TextEntry", 12554),
    ("Scroll", 7123),
    ("List", 8721),
    ("Gauge", 5651),
    ("Chart", 5834),
    ("Spinner", 3636),
    ("Toast", 4584),
    ("Dialog", 14125),
    ("PopupMenu", 10954),
    ("Image", 4342),
    ("TurnedImage", 4588),
    ("CanvasView", 694),
    ("CanvasControl", 1158),
];
