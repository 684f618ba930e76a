//! The children that `angle` and `clip` stand for. They are added last, since a control's first child is its label.

use std::rc::Rc;

use ui_core::widget::Widget;
use ui_core::{Angle, Element};

use super::tree::Wiring;
use super::values::Decimal;
use super::{Part, Props, Reader};
use crate::screens::dual::{Code, Dual, Statement, call};

/// The most degrees of an angle, either way.
const MAX_DEGREES: i64 = 1_000_000;

impl Props {
    fn is_turned(&self) -> bool {
        self.get::<Decimal>("angle")
            .is_some_and(|it| it.digits != 0)
            || self.has("pivot")
            || self.has("pivot_offset")
    }
}

impl Part {
    pub(super) fn with_effects(mut self, props: &Props) -> Self {
        if props.is_turned() {
            self.turned();
        }
        let clips = props.flag("clip").into();
        self.with_parts(clips, clips)
    }
}

impl Reader {
    /// The `angle` that is written, if one is.
    pub(super) fn angle(&mut self, props: &Props) -> Option<Dual<Angle>> {
        let Decimal { digits, decimals } = props.get("angle")?;
        let one = 10_i64.pow(decimals.into());
        if digits.abs() / one > MAX_DEGREES {
            return self.mismatch(props.json("angle")?, "at most a million degrees");
        }
        let steps = digits as f64 / one as f64 * f64::from(Angle::degrees(1).to_word());
        Some(match decimals {
            0 => call!(Angle::degrees(digits as i32)),
            _ => call!(Angle::from_word(steps.round() as i32 as u32)),
        })
    }
}

impl Wiring<'_> {
    pub(super) fn add_effects(&mut self, index: usize, props: &Props) {
        if props.is_turned() {
            let mut rotation = call!(Rotation::new(
                self.reader.angle(props).unwrap_or(call!(Angle::ZERO))
            ));
            if props.has("pivot") || props.has("pivot_offset") {
                let [x, y] = props.get::<[i64; 2]>("pivot_offset").unwrap_or_default();
                rotation = call!(rotation.pivot(
                    props.variant("pivot").unwrap_or(call!(Anchor::Center)),
                    x as i32,
                    y as i32
                ));
            }
            self.add_last(index, rotation);
        }
        if props.flag("clip") {
            self.add_last(index, call!(RoundClip::new()));
        }
    }

    fn add_last<W: Widget>(&mut self, index: usize, child: Dual<Element<W>>) {
        let Dual { value, code } = call!(child.parent(self.id(index)));
        self.tree.last_steps.push(Statement {
            value: Rc::new(move |ui| ui.add(value).map(drop)),
            code: Code::list("ui.add(", [code], ")?;"),
        });
    }
}
