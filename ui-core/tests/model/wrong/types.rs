use ui_core::model::Model;

#[derive(Clone, Model)]
struct Wrong {
    #[model(label = 5)]
    labelled: u8,
    #[model(default = true)]
    number: u8,
    #[model(prototype)]
    parent: u8,
}

fn main() {}
