//! Compiles and runs the examples of the README and the manual. The other tests are in `tests/`.

macro_rules! pages {
    ($($name:ident: $path:literal,)*) => {$(
        #[cfg(doctest)]
        #[doc = include_str!(concat!("../../", $path))]
        mod $name {}
    )*};
}

pages! {
    readme: "README.md",
    custom_widgets: "docs/custom-widgets.md",
    devices: "docs/devices.md",
    drawing: "docs/drawing.md",
    fonts: "docs/fonts.md",
    fragments: "docs/fragments.md",
    images: "docs/images.md",
    input: "docs/input.md",
    menus: "docs/menus.md",
    model: "docs/model.md",
    motion: "docs/motion.md",
    screens: "docs/screens.md",
    simulator: "docs/simulator.md",
    storage: "docs/storage.md",
    text: "docs/text.md",
    widgets: "docs/widgets.md",
}
