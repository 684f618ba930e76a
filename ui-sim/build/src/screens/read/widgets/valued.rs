//! Widgets whose value is a number in a range.

use std::ops::RangeInclusive;

use ui_core::{Direction, Element, Indicator, NumberField, Quantity, Slider};

use super::part;
use crate::screens::dual::{Code, Dual, call, maybe};
use crate::screens::read::part::Values;
use crate::screens::read::values::{Binding, Decimal};
use crate::screens::read::{Part, Props, Reader};
use crate::screens::text::{Json, Value};

/// Applies the keys that a gauge and a knob share.
macro_rules! dial {
    ($dial:ident, $props:ident) => {{
        if $props.has("start") || $props.has("sweep") {
            let angle = |name| call!(Angle::degrees($props.number::<i32>(name)));
            $dial = call!($dial.angles(angle("start"), angle("sweep")));
        }
        maybe!($dial.indicator($props.variant::<Indicator>("indicator")));
        maybe!($dial.thickness($props.integer::<u8>("thickness")));
        maybe!($dial.ticks($props.integer::<u8>("ticks")));
        $dial
    }};
}

impl Binding {
    /// What `of` makes of the property, or `stand_in` where there is no model. The source has
    /// the property between the two strings.
    pub(super) fn or<T>(
        self,
        of: impl FnOnce(ui_core::model::Property) -> T,
        (before, after): (&str, &str),
        stand_in: T,
    ) -> Dual<T> {
        Dual {
            value: self.value.map_or(stand_in, of),
            code: Code::list(before, [self.code], after),
        }
    }
}

impl Reader {
    pub(super) fn range(
        &mut self,
        props: &Props,
        min: i32,
        max: i32,
    ) -> Option<RangeInclusive<i32>> {
        let at = props.at(if props.has("max") { "max" } else { "min" });
        match min <= max {
            true => Some(min..=max),
            false => self.fail(at, "\"max\" is below \"min\""),
        }
    }

    /// A `value`, as the widget has it: without its point.
    pub(in crate::screens::read) fn whole_value(
        &mut self,
        json: &Json,
        values: &Values,
    ) -> Option<i32> {
        if let Value::Flag(flag) = json.value {
            return Some(flag.into());
        }
        let value = self.without_point(json, values.decimals)?;
        if values.range.contains(&value) {
            return Some(value);
        }
        let shown = |it: &i32| f64::from(*it) / 10_f64.powi(values.decimals.into());
        let (min, max) = (shown(values.range.start()), shown(values.range.end()));
        self.mismatch(json, &format!("a value from {min} to {max}"))
    }

    fn without_point(&mut self, json: &Json, places: u8) -> Option<i32> {
        let Decimal { digits, decimals } = self.decimal(json)?;
        let Some(missing) = places.checked_sub(decimals) else {
            return self.mismatch(json, &format!("a number with at most {places} decimals"));
        };
        let whole = digits.checked_mul(10_i64.pow(missing.into()));
        (whole.and_then(|it| it.try_into().ok()))
            .or_else(|| self.mismatch(json, "a number that fits 32 bits without its point"))
    }

    /// The `value` that is written, if one is and it is valid.
    pub(super) fn first_value(&mut self, props: &Props, range: RangeInclusive<i32>) -> Option<i32> {
        self.whole_value(props.json("value")?, &Values { range, decimals: 0 })
    }

    /// A bar, a gauge or a slider.
    pub(super) fn level(&mut self, props: &Props) -> Option<Part> {
        let written = self.range(props, props.number("min"), props.number("max"))?;
        let value = self.first_value(props, written.clone());
        let has_range = props.has("min") || props.has("max");
        let binding = props.get::<Binding>("bind").filter(|_| !has_range);
        let range = match binding.clone() {
            Some(binding) => binding.or(|it| it.range(), ("", ".range()"), written.clone()),
            None => Dual::new(written.clone(), format!("{written:?}")),
        };
        let direction = props
            .variant::<Direction>("direction")
            .filter(|it| it.value != Direction::Right);
        let part = match props.record.name {
            "bar" => {
                let mut bar = call!(Bar::new(range));
                maybe!(bar.value(value));
                match direction.or(props.flag("from_zero").then_some(call!(Direction::Right))) {
                    None => part!(Bar, bar, props),
                    Some(direction) => {
                        let mut meter = call!(bar.direction(direction));
                        maybe!(meter.from_zero() if props.flag("from_zero"));
                        part!(Meter, meter, props)
                    }
                }
            }
            "gauge" => {
                let mut gauge = call!(Gauge::new(range));
                maybe!(gauge.value(value));
                part!(Gauge, dial!(gauge, props), props)
            }
            _ => {
                let unbound = call!(Slider::new(range));
                let mut slider = match binding {
                    Some(it) => it.or(Slider::of, ("::ui_core::Slider::of(", ")"), unbound.value),
                    None => unbound,
                };
                maybe!(slider.step(props.integer::<u32>("step")));
                maybe!(slider.value(value));
                maybe!(slider.track_percent(props.integer::<u8>("track_percent")));
                match direction {
                    None => part!(Slider, slider, props),
                    Some(direction) => part!(Fader, call!(slider.direction(direction)), props),
                }
            }
        };
        Some(part.with_values(written))
    }

    /// The quantity that the keys describe, and its values.
    fn quantity(&mut self, props: &Props) -> Option<(Dual<Quantity>, Values)> {
        let written = ["min", "max", "step", "value"].map(|it| props.get::<Decimal>(it));
        let most = written.iter().flatten().map(|it| it.decimals).max();
        let decimals = props.integer("decimals").or(most).unwrap_or(0);
        let mut whole = |name| {
            let default = Json {
                at: props.at("decimals"),
                value: Value::Number(props.record.property(name)?.default?.parse().ok()?),
            };
            self.without_point(props.json(name).unwrap_or(&default), decimals)
        };
        let (min, max) = (whole("min"), whole("max"));
        let range = self.range(props, min?, max?)?;
        let step =
            props
                .json("step")
                .and_then(|json| match self.without_point(json, decimals)? {
                    step @ 1.. => Some(step as u32),
                    _ => self.mismatch(json, "a step above zero"),
                });

        let mut quantity: Dual<Quantity> = call!(Quantity::new(range.clone()));
        maybe!(quantity.step(step));
        maybe!(quantity.decimals(Some(decimals).filter(|&it| it > 0)));
        maybe!(quantity.digits(props.integer::<u8>("digits")));
        maybe!(quantity.unit(props.label("unit")));
        maybe!(quantity.wraps() if props.flag("wraps"));
        Some((quantity, Values { range, decimals }))
    }

    /// A number field, a knob or a number pad.
    pub(super) fn number(&mut self, props: &Props) -> Option<Part> {
        let (quantity, values) = self.quantity(props)?;
        let binding = props
            .get::<Binding>("bind")
            .filter(|_| !props.has("min") && !props.has("max"));
        if binding.is_some() {
            let own = ["step", "decimals", "digits", "unit", "wraps"];
            self.refuse(
                props,
                &own,
                r#""min" or "max": without them, it is the property's"#,
            );
        }
        let value = props
            .json("value")
            .and_then(|it| self.whole_value(it, &values));
        macro_rules! numbered {
            ($widget:ident) => {{
                let mut element = call!($widget::new(quantity.lent()));
                if let Some(binding) = binding {
                    let source = (concat!("::ui_core::", stringify!($widget), "::of("), ")");
                    element = binding.or(ui_core::$widget::of, source, element.value);
                }
                maybe!(element.value(value));
                element
            }};
        }
        let part = match props.record.name {
            "knob" => {
                let mut knob = numbered!(Knob);
                part!(Knob, dial!(knob, props), props)
            }
            "number_pad" => part!(NumberPad, numbered!(NumberPad), props),
            _ => number_field(numbered!(NumberField), props),
        };
        Some(Part {
            values: Some(values),
            ..part
        })
    }
}

fn number_field(field: Dual<Element<NumberField>>, props: &Props) -> Part {
    let mut options = ["by_digit", "compact", "restoring"]
        .into_iter()
        .filter(|it| props.flag(it));
    macro_rules! with {
        ($element:ident, $option:ident) => {
            match $option {
                "by_digit" => call!($element.by_digit()),
                "compact" => call!($element.compact()),
                _ => call!($element.restoring()),
            }
        };
    }
    match options.next() {
        None => part!(NumberField, field, props),
        Some(first) => part!(
            SpinBox,
            options.fold(with!(field, first), |it, option| with!(it, option)),
            props
        ),
    }
}
