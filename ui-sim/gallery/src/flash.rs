//! Written by `cargo xtask gallery`.

/// The flash of the image that each exhibit is added to.
pub const BASELINE_BYTES: u32 = 22648;

/// What all exhibits together add to it.
pub const ALL_BYTES: u32 = 95714;

pub(crate) const ADDED_BYTES: &[(&str, u32)] = &[
    ("Panel", 664),
    ("Text", 1118),
    ("WrappedText", 2956),
    ("CutText", 1624),
    ("Marquee", 2630),
    ("TurnedText", 2692),
    ("Button", 770),
    ("Bar", 1066),
    ("Toggle", 3490),
    ("Checkbox", 1922),
    ("RadioGroup", 6834),
    ("Slider", 7922),
    ("NumberField", 9588),
    ("Choice", 6348),
    ("Tabs", 6682),
    ("TextEntry", 15120),
    ("Scroll", 8910),
    ("List", 10082),
    ("Gauge", 5654),
    ("Chart", 8730),
    ("Spinner", 4120),
    ("Toast", 8004),
    ("Dialog", 19354),
    ("PopupMenu", 13364),
    ("Image", 3946),
    ("TurnedImage", 3908),
    ("CanvasView", 600),
    ("CanvasControl", 998),
];
