//! Written by `cargo xtask gallery`.

/// The flash of the image that each exhibit is added to.
pub const BASELINE_BYTES: u32 = 26774;

/// What all exhibits together add to it.
pub const ALL_BYTES: u32 = 72722;

pub(crate) const ADDED_BYTES: &[(&str, u32)] = &[
    ("Panel", 706),
    ("Text", 1239),
    ("WrappedText", 2330),
    ("CutText", 1408),
    ("Marquee", 3114),
    ("TurnedText", 3441),
    ("Button", 1009),
    ("Bar", 1295),
    ("Toggle", 3151),
    ("Checkbox", 1846),
    ("RadioGroup", 4998),
    ("Slider", 5228),
    ("NumberField", 5333),
    ("Choice", 4599),
    ("Tabs", 4643),
    ("TextEntry", 12498),
    ("Scroll", 7091),
    ("List", 8719),
    ("Gauge", 5561),
    ("Chart", 5834),
    ("Spinner", 3564),
    ("Toast", 4560),
    ("Dialog", 14089),
    ("PopupMenu", 10930),
    ("Image", 4346),
    ("TurnedImage", 4588),
    ("CanvasView", 694),
    ("CanvasControl", 1158),
];
