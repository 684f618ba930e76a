//! From what a user types to a panel.

use std::{
    str::FromStr,
    sync::{Mutex, PoisonError},
};

use embedded_graphics::prelude::Size;

use super::{Depth, Module, Panel, TftChip, TftWiring, Wiring, catalog::ST7789_IPS};
use crate::Rotation;

const LONGEST_SIDE: u32 = 2048;

/// A panel is `Copy`, so each size that is asked for is made once, and kept.
static MADE: Mutex<Vec<Panel>> = Mutex::new(Vec::new());

impl Panel {
    /// Those with a name, and then those that were parsed: what a window offers.
    #[doc(hidden)]
    pub fn known() -> Vec<Self> {
        [
            Self::ALL,
            &MADE.lock().unwrap_or_else(PoisonError::into_inner),
        ]
        .concat()
    }
}

type WiringOf = fn(Size) -> Wiring;

const FORMATS: [(&str, WiringOf); 7] = [
    ("rgb565", |size| tft(TftChip::Any565(size), false)),
    ("rgb666", |size| tft(TftChip::Any666(size), false)),
    ("round", |size| tft(TftChip::Any565(size), true)),
    ("gray4", |_| Wiring::Generic(Depth::Gray4)),
    ("mono", |_| Wiring::Generic(Depth::Mono)),
    ("epaper", |_| Wiring::EPaper { has_red: false }),
    ("epaper-red", |_| Wiring::EPaper { has_red: true }),
];

const fn tft(chip: TftChip, is_round: bool) -> Wiring {
    Wiring::Tft(TftWiring {
        chip,
        is_round,
        ..ST7789_IPS
    })
}

/// Takes a name of [`Panel::ALL`], or a size and a format such as `172x320:rgb565`.
///
/// A side is from 1 to 2,048 pixels. The formats are `rgb565`, `rgb666`, `round`, `gray4`, `mono`,
/// `epaper` and `epaper-red`.
impl FromStr for Panel {
    type Err = UnknownPanel;

    fn from_str(typed: &str) -> Result<Self, UnknownPanel> {
        let name = typed.trim().to_lowercase().replace('×', "x");
        let found = match name.split_once(':') {
            Some((size, format)) => of_size(size, format.trim()),
            None if parse_size(&name).is_some() => Err(Fault::Format),
            None => (Self::ALL.iter().copied().find(|it| it.name() == name)).ok_or(Fault::Name),
        };
        found.map_err(|fault| UnknownPanel {
            typed: typed.to_owned(),
            fault,
        })
    }
}

fn parse_size(text: &str) -> Option<Size> {
    let (width, height) = text.split_once('x')?;
    Some(Size::new(
        width.trim().parse().ok()?,
        height.trim().parse().ok()?,
    ))
}

fn of_size(size: &str, format: &str) -> Result<Panel, Fault> {
    let fits = |side| (1..=LONGEST_SIDE).contains(&side);
    let size = parse_size(size).filter(|it| fits(it.width) && fits(it.height));
    let size = size.ok_or(Fault::Size)?;
    let found = FORMATS.iter().find(|(known, _)| *known == format);
    let wiring = found.ok_or(Fault::Format)?.1(size);
    let mounting = match wiring {
        Wiring::Tft(tft) if tft.is_round && size.width != size.height => return Err(Fault::Oval),
        // Such glass is made in portrait.
        Wiring::EPaper { .. } if size.width > size.height => Rotation::Deg90,
        _ => Rotation::Deg0,
    };

    let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
    let name = format!("{}x{}:{format}", size.width, size.height);
    if let Some(&panel) = made.iter().find(|it| it.name() == name) {
        return Ok(panel);
    }
    let panel = Panel(Box::leak(Box::new(Module {
        name: name.leak(),
        native_size: mounting.turn_size(size),
        mounting,
        wiring,
    })));
    made.push(panel);
    Ok(panel)
}

/// A text that names no [`Panel`]. The message says why, and what would.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown panel `{typed}`; {fault}")]
pub struct UnknownPanel {
    typed: String,
    fault: Fault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
enum Fault {
    #[error(
        "choose one of {}, or a size and a format such as 172x320:rgb565",
        names()
    )]
    Name,
    #[error(
        "before the colon comes a size such as 172x320, with each side from 1 to {LONGEST_SIDE}"
    )]
    Size,
    #[error("after the size come a colon and one of {}", FORMATS.map(|(name, _)| name).join(", "))]
    Format,
    #[error("a round panel is as wide as it is high")]
    Oval,
}

fn names() -> String {
    let names: Vec<_> = Panel::ALL.iter().map(|panel| panel.name()).collect();
    names.join(", ")
}
