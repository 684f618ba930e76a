//! Written by `cargo xtask gallery`.

/// The flash of the image that each exhibit is added to.
pub const BASELINE_BYTES: u32 = 31110;

/// What all exhibits together add to it.
pub const ALL_BYTES: u32 = 81118;

pub(crate) const ADDED_BYTES: &[(&str, u32)] = &[
    ("Panel", 714),
    ("SafeArea", 2286),
    ("Text", 1255),
    ("WrappedText", 2196),
    ("CutText", 1220),
    ("Marquee", 3038),
    ("TurnedText", 3583),
    ("Button", 1977),
    ("Bar", 1317),
    ("Toggle", 3927),
    ("Checkbox", 2568),
    ("RadioGroup", 5722),
    ("Slider", 6436),
    ("NumberField", 6369),
    ("Choice", 5651),
    ("Tabs", 5447),
    ("TextEntry", 15178),
    ("Scroll", 9241),
    ("List", 8983),
    ("Gauge", 5715),
    ("Chart", 5976),
    ("Spinner", 3686),
    ("Toast", 5152),
    ("Dialog", 17779),
    ("PopupMenu", 11580),
    ("Image", 5212),
    ("TurnedImage", 4798),
    ("CanvasView", 758),
    ("CanvasControl", 1262),
];
