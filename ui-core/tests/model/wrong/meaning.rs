use ui_core::model::{Fixed, Model, Property, ShortText};

#[derive(Clone, Model)]
struct Wrong {
    #[model(label = "On", range = 0..=1)]
    switch: bool,
    #[model(range = 0..=300)]
    wide: u8,
    #[model(range = 10..=1)]
    backwards: u8,
    #[model(step = 0.25)]
    fine: Fixed<1>,
    #[model(step = 0)]
    still: u8,
    #[model(range = 1..=10, default = 11)]
    beyond: u8,
    #[model(default = "Living room")]
    long: ShortText<8>,
}

#[derive(Clone, Model)]
struct Right {
    level: u8,
}

const TYPO: Property = ui_core::property!(Right, "levle");

fn main() {
    TYPO.id();
}
