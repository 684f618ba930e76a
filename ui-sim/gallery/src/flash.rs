//! Written by `cargo xtask gallery`.

/// The flash of the image that each exhibit is added to.
pub const BASELINE_BYTES: u32 = 33496;

/// What all exhibits together add to it.
pub const ALL_BYTES: u32 = 83040;

pub(crate) const ADDED_BYTES: &[(&str, u32)] = &[
    ("Panel", 722),
    ("SafeArea", 2004),
    ("Text", 1271),
    ("WrappedText", 2458),
    ("CutText", 924),
    ("Marquee", 2994),
    ("TurnedText", 3713),
    ("Button", 1687),
    ("Bar", 1273),
    ("Toggle", 3595),
    ("Checkbox", 2274),
    ("RadioGroup", 5584),
    ("Slider", 6090),
    ("NumberField", 6431),
    ("Choice", 5465),
    ("Tabs", 5429),
    ("TextEntry", 15588),
    ("Scroll", 9101),
    ("List", 8781),
    ("Gauge", 5675),
    ("Chart", 5930),
    ("Spinner", 3662),
    ("Toast", 4952),
    ("Dialog", 17841),
    ("PopupMenu", 11630),
    ("Image", 4906),
    ("TurnedImage", 4732),
    ("CanvasView", 758),
    ("CanvasControl", 1308),
];
