//! The fields for a time and a date.

use ui_core::{Date, DateOrder, Time};

use super::part;
use crate::screens::dual::{Dual, call, maybe};
use crate::screens::read::{Part, Props, Reader};

/// The numbers of a key such as `06:30`.
fn numbers(props: &Props, key: &str, separator: char) -> Option<Vec<u16>> {
    let text = props.get::<String>(key).or_else(|| {
        Some(
            props
                .record
                .property(key)?
                .default?
                .trim_matches('"')
                .into(),
        )
    })?;
    text.split(separator)
        .map(|it| it.trim().parse().ok())
        .collect()
}

fn time(props: &Props) -> Option<Time> {
    let parts: Option<Vec<u8>> = numbers(props, "time", ':')?
        .into_iter()
        .map(|it| it.try_into().ok())
        .collect();
    match parts?[..] {
        [hour, minute] => Time::new(hour, minute, 0),
        [hour, minute, second] => Time::new(hour, minute, second),
        _ => None,
    }
}

fn date(props: &Props) -> Option<Date> {
    let [year, month, day] = numbers(props, "date", '-')?.try_into().ok()?;
    Date::new(year, month.try_into().ok()?, day.try_into().ok()?)
}

impl Reader {
    pub(super) fn time_field(&mut self, props: &Props) -> Option<Part> {
        let time = time(props).or_else(|| {
            self.mismatch(props.json("time")?, r#"a time from "00:00" to "23:59:59""#)
        })?;
        let mut field = call!(TimeField::new(call!(Time::from_seconds(time.seconds()))));
        maybe!(field.with_seconds() if props.flag("seconds"));
        maybe!(field.twelve_hour() if props.flag("twelve_hour"));
        maybe!(field.compact() if props.flag("compact"));
        maybe!(field.restoring() if props.flag("restoring"));
        Some(part!(TimeField, field, props).with_values(0..=Time::LAST.seconds() as i32))
    }

    pub(super) fn date_field(&mut self, props: &Props) -> Option<Part> {
        let expected = r#"a day of the calendar from "1970-01-01" to "2099-12-31""#;
        let date = date(props).or_else(|| self.mismatch(props.json("date")?, expected))?;
        let mut field = call!(DateField::new(call!(Date::from_days(date.days()))));
        maybe!(field.order(props.variant::<DateOrder>("order")));
        maybe!(field.compact() if props.flag("compact"));
        maybe!(field.restoring() if props.flag("restoring"));
        Some(part!(DateField, field, props).with_values(0..=Date::LAST.days() as i32))
    }
}
