use ui_core::model::Model;

#[derive(Clone, Model)]
struct Fields {
    liquid: u8,
    costarring: u8,
}

#[derive(Clone, Model)]
enum Variants {
    Declinate,
    Other,
    Macallums,
}

#[derive(Clone, Model)]
struct Room {
    target: u8,
}

#[derive(Clone, Model)]
struct Renamed {
    liquid: Room,
    #[model(name = "costarring")]
    other: bool,
}

#[derive(Clone, Model)]
struct Rooms([Room; 16]);

#[derive(Clone, Model)]
struct Nested {
    rooms: Rooms,
    hztxtbf: u8,
}

#[derive(Clone, Model)]
struct Item {
    kkcecid: u8,
    levels: [u8; 4],
}

fn main() {}
