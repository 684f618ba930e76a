//! A graph, with its curves and its axes.

use ui_core::{ChartMode, Curve, ValueAxis};

use super::part;
use crate::screens::dual::{Dual, call, maybe};
use crate::screens::read::{Part, Props, Reader};
use crate::screens::table::CURVE;

const MAX_CURVES: usize = 8;

impl Reader {
    pub(super) fn graph(&mut self, props: &Props) -> Option<Part> {
        let entries = self.object(props.json("curves")?)?;
        if !(1..=MAX_CURVES).contains(&entries.len()) {
            return self.fail(
                props.at("curves"),
                format!("a graph has from 1 to {MAX_CURVES} curves"),
            );
        }
        let curves: Vec<_> = entries
            .iter()
            .map(|it| self.record(&CURVE, &it.value).map(|it| curve(&it)))
            .collect();
        let mut spec = call!(GraphSpec::new(Dual::slice(
            curves.into_iter().collect::<Option<Vec<_>>>()?
        )));
        maybe!(spec.left(props.get("left").and_then(|it| self.axis(&it))));
        maybe!(spec.right(props.get("right").and_then(|it| self.axis(&it))));
        maybe!(spec.mode(props.variant::<ChartMode>("mode")));
        maybe!(spec.columns(props.integer::<u8>("columns")));
        Some(part!(Graph, call!(Graph::new(spec.lent())), props))
    }

    fn axis(&mut self, props: &Props) -> Option<Dual<ValueAxis>> {
        let mut axis = match (props.integer("min"), props.integer("max")) {
            (None, None) => call!(ValueAxis::AUTO),
            (Some(_), None) => return self.fail(props.at("min"), r#""min" needs "max""#),
            (min, Some(max)) => {
                let range = self.range(props, min.unwrap_or(0), max)?;
                call!(ValueAxis::fixed(
                    *range.start() as i16..=*range.end() as i16
                ))
            }
        };
        maybe!(axis.decimals(props.integer::<u8>("decimals")));
        maybe!(axis.unit(props.label("unit")));
        Some(axis)
    }
}

fn curve(props: &Props) -> Dual<Curve> {
    let mut curve = call!(Curve::new(
        props.get("color").unwrap_or(call!(Color::ACCENT))
    ));
    maybe!(curve.on_right() if props.word("axis") == "right");
    maybe!(curve.filled() if props.flag("filled"));
    curve
}
