use ui_core::Direction::{Down, Left, Right, Up};
use ui_core::{Millis, Pool, Size, Ui, UiBuf, theme};

use crate::lcd::Lcd;

pub type Outcome = Result<(), Box<dyn std::error::Error>>;

pub fn screen<const ELEMENTS: usize>() -> UiBuf<ELEMENTS, 128, 16> {
    let mut ui = UiBuf::new();
    ui.set_screen(Size::new(96, 80), &theme::DARK);
    ui
}

/// How much of each pool is taken.
pub fn usage(ui: &Ui) -> [usize; 4] {
    [Pool::Elements, Pool::Text, Pool::Links, Pool::Motions].map(|pool| ui.usage(pool).used())
}

/// Each link that is set, by the names of its ends.
pub fn links(ui: &Ui) -> Vec<String> {
    let ways = |from| [Up, Down, Left, Right].map(|direction| (from, direction));
    let link = |(from, direction): (ui_core::Info<'_>, _)| {
        let to = ui.linked(from.handle(), direction).unwrap()?;
        let to = ui.get(to).map(|it| it.id()).ok().or(to.id());
        Some(format!("{} {direction:?} {to:?}", from.id()))
    };
    ui.elements().flat_map(ways).filter_map(link).collect()
}

/// The text of what has the focus.
pub fn focus(ui: &Ui) -> &str {
    let text = ui.focused().and_then(|it| ui.get(it).ok()?.text());
    text.unwrap_or("-")
}

/// Draws frames until nothing moves.
pub fn settle(ui: &mut Ui, lcd: &mut Lcd) {
    loop {
        ui.update(Millis::new(16));
        lcd.show(ui);
        ui.update(Millis::ZERO);
        if !ui.is_animating() {
            lcd.show(ui);
            return;
        }
    }
}
