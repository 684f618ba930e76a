use core::ops::Range;

use super::control::{Cursor, Nudge, Readout, Segments, segmented};
use crate::widget::{Context, Widget};
use crate::{Decimal, Element, Time};

/// A time of day, which is edited part by part as a [`SpinBox`](crate::SpinBox) is digit by digit. Each part goes
/// round, and leaves the others alone. Its [value](Widget::value) is the seconds since midnight.
///
/// ```
/// use ui_core::{Key, Time, TimeField, UiBuf};
///
/// let mut ui: UiBuf<2> = UiBuf::new();
/// let alarm = ui.add_row("Alarm", TimeField::new(Time::MIDNIGHT))?;
/// ui.input(Key::Ok);
/// ui.input(Key::Down);
/// assert_eq!(ui.widget(alarm)?.time().hour(), 23);
/// # Ok::<(), ui_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeField {
    value: Clock,
    cursor: Cursor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Clock {
    time: Time,
    has_seconds: bool,
    has_twelve_hours: bool,
}

impl TimeField {
    /// One with hours from 00 to 23, and minutes.
    #[inline]
    pub fn new(time: Time) -> Element<Self> {
        Element::new(Self::unpack([time.seconds(), 0, 0]))
    }

    /// The time.
    pub const fn time(&self) -> Time {
        self.value.time
    }

    /// Sets the time.
    pub fn set_time(&mut self, time: Time) {
        self.value.time = time;
    }
}

impl Element<TimeField> {
    /// Shows and edits the seconds too.
    #[inline]
    pub fn with_seconds(self) -> Self {
        self.with(|it| it.value.has_seconds = true)
    }

    /// Counts the hours from 1 to 12, and has AM or PM as its last part.
    #[inline]
    pub fn twelve_hour(self) -> Self {
        self.with(|it| it.value.has_twelve_hours = true)
    }
}

segmented!(TimeField);

impl Segments for Clock {
    fn count(&self) -> u8 {
        2 + u8::from(self.has_seconds) + u8::from(self.has_twelve_hours)
    }

    fn readout(&self, cx: &Context<'_>) -> Readout {
        let (hour, half) = match (self.has_twelve_hours, self.time.hour()) {
            (false, hour) => (hour, ""),
            (true, hour) => ((hour + 11) % 12 + 1, if hour < 12 { " AM" } else { " PM" }),
        };
        let [hour, minute, second] = [hour, self.time.minute(), self.time.second()]
            .map(|it| Decimal::new(it.into()).digits(2));
        match self.has_seconds {
            true => cx.format((hour, ":", minute, ":", second, half)),
            false => cx.format((hour, ":", minute, half)),
        }
    }

    fn span(&self, segment: u8) -> Range<u8> {
        let after = 3 * (self.count() - 1).saturating_sub(segment);
        after..after + 2
    }

    fn number(&self) -> i32 {
        self.time.seconds() as i32
    }

    fn set_number(&mut self, number: i32) {
        self.time = Time::nearest(number);
    }

    fn nudge(&mut self, segment: u8, Nudge { is_up, .. }: Nudge) {
        let round = |part: u8, count: u8| match is_up {
            true if part + 1 == count => 0,
            true => part + 1,
            false => part.checked_sub(1).unwrap_or(count - 1),
        };
        let (mut hour, mut minute, mut second) =
            (self.time.hour(), self.time.minute(), self.time.second());
        match segment {
            0 => hour = round(hour, 24),
            1 => minute = round(minute, 60),
            2 if self.has_seconds => second = round(second, 60),
            _ => hour = (hour + 12) % 24,
        }
        self.time = Time::new(hour, minute, second).unwrap_or(self.time);
    }
}

impl Widget for TimeField {
    type State = [u32; 3];

    segmented!();

    fn pack(self) -> [u32; 3] {
        let options = [
            self.cursor.bits(),
            self.value.has_seconds.into(),
            self.value.has_twelve_hours.into(),
            0,
        ];
        [
            self.value.time.seconds(),
            self.cursor.original as u32,
            u32::from_le_bytes(options),
        ]
    }

    fn unpack([seconds, original, options]: [u32; 3]) -> Self {
        let [cursor, has_seconds, has_twelve_hours, _] = options.to_le_bytes();
        let value = Clock {
            time: Time::nearest(seconds as i32),
            has_seconds: has_seconds != 0,
            has_twelve_hours: has_twelve_hours != 0,
        };
        Self {
            value,
            cursor: Cursor::unpack(cursor, original),
        }
    }

    fn keep(&mut self, old: &Self) {
        self.cursor.keep(&old.cursor, self.value.count());
    }
}
