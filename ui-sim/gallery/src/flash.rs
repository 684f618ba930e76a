//! Written by `cargo xtask gallery`.

/// The flash of the image that each exhibit is added to.
pub const BASELINE_BYTES: u32 = 22704;

/// What all exhibits together add to it.
pub const ALL_BYTES: u32 = 81170;

pub(crate) const ADDED_BYTES: &[(&str, u32)] = &[
    ("Panel", 500),
    ("Text", 1082),
    ("WrappedText", 2878),
    ("CutText", 1514),
    ("Marquee", 2432),
    ("TurnedText", 2636),
    ("Button", 640),
    ("Bar", 928),
    ("Toggle", 3682),
    ("Checkbox", 1846),
    ("RadioGroup", 7164),
    ("Slider", 8070),
    ("NumberField", 9234),
    ("Choice", 6442),
    ("Tabs", 6880),
    ("TextEntry", 13834),
    ("Scroll", 8628),
    ("List", 9560),
    ("Gauge", 6748),
    ("Chart", 7910),
    ("Spinner", 5156),
    ("Toast", 8064),
    ("Dialog", 17390),
    ("PopupMenu", 13048),
    ("Image", 3612),
    ("TurnedImage", 3866),
    ("CanvasView", 568),
    ("CanvasControl", 1182),
];
