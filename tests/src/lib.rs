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
    bring_up: "docs/bring-up.md",
    custom_widgets: "docs/custom-widgets.md",
    devices: "docs/devices.md",
    displays: "docs/displays.md",
    drawing: "docs/drawing.md",
    fonts: "docs/fonts.md",
    fragments: "docs/fragments.md",
    images: "docs/images.md",
    input: "docs/input.md",
    languages: "docs/languages.md",
    menus: "docs/menus.md",
    model: "docs/model.md",
    motion: "docs/motion.md",
    recipes: "docs/recipes.md",
    runner: "docs/runner.md",
    screen_files: "docs/screen-files.md",
    screens: "docs/screens.md",
    scripts: "docs/scripts.md",
    simulator: "docs/simulator.md",
    storage: "docs/storage.md",
    text: "docs/text.md",
    tutorial: "docs/tutorial.md",
    views: "docs/views.md",
    widgets: "docs/widgets.md",
}
