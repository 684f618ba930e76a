//! Written by `cargo xtask gallery`.

/// The flash of the image that each exhibit is added to.
pub const BASELINE_BYTES: u32 = 31024;

/// What all exhibits together add to it.
pub const ALL_BYTES: u32 = 80168;

pub(crate) const ADDED_BYTES: &[(&str, u32)] = &[
    ("Panel", 654),
    ("Text", 1195),
    ("WrappedText", 2196),
    ("CutText", 1220),
    ("Marquee", 3014),
    ("TurnedText", 3583),
    ("Button", 1977),
    ("Bar", 1257),
    ("Toggle", 3927),
    ("Checkbox", 2564),
    ("RadioGroup", 5722),
    ("Slider", 6436),
    ("NumberField", 6369),
    ("Choice", 5651),
    ("Tabs", 5383),
    ("TextEntry", 15174),
    ("Scroll", 9149),
    ("List", 8895),
    ("Gauge", 5651),
    ("Chart", 5960),
    ("Spinner", 3616),
    ("Toast", 5144),
    ("Dialog", 17607),
    ("PopupMenu", 11480),
    ("Image", 5148),
    ("TurnedImage", 4794),
    ("CanvasView", 754),
    ("CanvasControl", 1258),
];
