//! Written by `cargo xtask gallery`.

/// The flash of the image that each exhibit is added to.
pub const BASELINE_BYTES: u32 = 22456;

/// What all exhibits together add to it.
pub const ALL_BYTES: u32 = 81050;

pub(crate) const ADDED_BYTES: &[(&str, u32)] = &[
    ("Panel", 500),
    ("Text", 1082),
    ("WrappedText", 2878),
    ("CutText", 1514),
    ("Marquee", 2404),
    ("TurnedText", 2636),
    ("Button", 640),
    ("Bar", 928),
    ("Toggle", 3606),
    ("Checkbox", 1846),
    ("RadioGroup", 7020),
    ("Slider", 7926),
    ("NumberField", 9158),
    ("Choice", 6298),
    ("Tabs", 6736),
    ("TextEntry", 13690),
    ("Scroll", 8552),
    ("List", 9484),
    ("Gauge", 6788),
    ("Chart", 7946),
    ("Spinner", 5124),
    ("Toast", 7988),
    ("Dialog", 17314),
    ("PopupMenu", 12942),
    ("Image", 3616),
    ("TurnedImage", 3866),
    ("CanvasView", 568),
    ("CanvasControl", 1106),
];
