use ui_core::model::{Model, Ref, StoreBuf};

#[derive(Clone, Model)]
struct Typo {
    #[model(label = "Level", rnage = 1..=10)]
    level: u8,
}

#[derive(Clone, Model)]
struct Open {
    #[model(range = 1..10)]
    level: u8,
}

#[derive(Clone, Model)]
struct Twice {
    #[model(step = 1)]
    #[model(step = 2)]
    level: u8,
}

#[derive(Clone, Model)]
struct Bare {
    #[model(unit)]
    level: u8,
}

#[derive(Clone, Model)]
struct Clash {
    level: u8,
    #[model(name = "level")]
    volume: u8,
}

#[derive(Clone, Model)]
struct TwoParents {
    #[model(prototype)]
    mother: Ref<Self>,
    #[model(prototype)]
    father: Ref<Self>,
}

#[derive(Clone, Model)]
enum Misplaced {
    #[model(range = 0..=1)]
    On,
}

#[derive(Clone, Model)]
enum Data {
    Level(u8),
}

fn main() {
    StoreBuf::<Typo>::new();
}
