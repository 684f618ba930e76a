//! A time of day and a date.

use super::Decimal;
use super::format::{TextPart, TextWriter};

/// A time of day, to the second. As a text it is `09:41`, and as a widget's value the seconds since midnight.
///
/// ```
/// use ui_core::Time;
///
/// let alarm = Time::new(6, 30, 0).unwrap();
/// assert_eq!(Time::from_seconds(alarm.seconds() + 3600).hour(), 7);
/// assert_eq!(Time::new(24, 0, 0), None);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Time(u32);

impl Time {
    /// 00:00:00.
    pub const MIDNIGHT: Self = Self(0);
    /// 23:59:59.
    pub const LAST: Self = Self(24 * 3600 - 1);

    /// That time, if there is one.
    pub const fn new(hour: u8, minute: u8, second: u8) -> Option<Self> {
        match hour < 24 && minute < 60 && second < 60 {
            true => Some(Self(
                hour as u32 * 3600 + minute as u32 * 60 + second as u32,
            )),
            false => None,
        }
    }

    /// The time that many seconds after a midnight, on whichever day that is.
    pub const fn from_seconds(seconds: u32) -> Self {
        Self(seconds % (Self::LAST.0 + 1))
    }

    /// The seconds since midnight.
    pub const fn seconds(self) -> u32 {
        self.0
    }

    /// From 0 to 23.
    pub const fn hour(self) -> u8 {
        (self.0 / 3600) as u8
    }

    /// From 0 to 59.
    pub const fn minute(self) -> u8 {
        (self.0 / 60 % 60) as u8
    }

    /// From 0 to 59.
    pub const fn second(self) -> u8 {
        (self.0 % 60) as u8
    }

    /// The time that is nearest to a widget's value.
    pub(crate) fn nearest(value: i32) -> Self {
        Self((value.max(0) as u32).min(Self::LAST.0))
    }
}

impl TextPart for Time {
    fn write_to(&self, writer: &mut TextWriter<'_>) {
        (two_digits(self.hour()), ":", two_digits(self.minute())).write_to(writer);
    }
}

/// A day from 1970 to 2099. As a text it is `2027-03-09`, and as a widget's value the days since the first.
///
/// ```
/// use ui_core::Date;
///
/// let leap_day = Date::new(2028, 2, 29).unwrap();
/// assert_eq!(Date::from_days(leap_day.days() + 1), Date::new(2028, 3, 1).unwrap());
/// assert_eq!(Date::new(2027, 2, 29), None);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Date(u16);

const FIRST_YEAR: u16 = 1970;
const LAST_YEAR: u16 = 2099;

/// Between those two, every fourth year is a leap year.
const fn days_before(year: u16) -> u16 {
    (year - FIRST_YEAR) * 365 + (year - FIRST_YEAR + 1) / 4
}

impl Date {
    /// 1 January 1970.
    pub const FIRST: Self = Self(0);
    /// 31 December 2099.
    pub const LAST: Self = Self(days_before(LAST_YEAR + 1) - 1);

    /// That day, if there is one. January is 1.
    pub const fn new(year: u16, mut month: u8, day: u8) -> Option<Self> {
        if year < FIRST_YEAR
            || year > LAST_YEAR
            || day == 0
            || day > Self::days_in_month(year, month)
        {
            return None;
        }
        let mut days = days_before(year) + day as u16 - 1;
        while month > 1 {
            month -= 1;
            days += Self::days_in_month(year, month) as u16;
        }
        Some(Self(days))
    }

    /// The day that many after the first, or else the last.
    pub const fn from_days(days: u32) -> Self {
        if days < Self::LAST.0 as u32 {
            Self(days as u16)
        } else {
            Self::LAST
        }
    }

    /// The days since 1 January 1970.
    pub const fn days(self) -> u32 {
        self.0 as u32
    }

    /// How many days a month of one of those years has, and 0 if there is no such month.
    pub const fn days_in_month(year: u16, month: u8) -> u8 {
        match month {
            2 => 28 + year.is_multiple_of(4) as u8,
            4 | 6 | 9 | 11 => 30,
            1..=12 => 31,
            _ => 0,
        }
    }

    /// From 1970 to 2099.
    pub const fn year(self) -> u16 {
        FIRST_YEAR + ((self.0 as u32 * 4 + 2) / (4 * 365 + 1)) as u16
    }

    /// From 1 to 12.
    pub const fn month(self) -> u8 {
        self.month_and_day().0
    }

    /// From 1 to 31.
    pub const fn day(self) -> u8 {
        self.month_and_day().1
    }

    /// From 0 for Monday to 6 for Sunday.
    pub const fn weekday(self) -> u8 {
        ((self.0 + 3) % 7) as u8
    }

    /// The day that is nearest to a widget's value.
    pub(crate) fn nearest(value: i32) -> Self {
        Self::from_days(value.max(0) as u32)
    }

    const fn month_and_day(self) -> (u8, u8) {
        let (year, mut month) = (self.year(), 1);
        let mut days = self.0 - days_before(year);
        while month < 12 && days >= Self::days_in_month(year, month) as u16 {
            days -= Self::days_in_month(year, month) as u16;
            month += 1;
        }
        (month, days as u8 + 1)
    }
}

impl TextPart for Date {
    fn write_to(&self, writer: &mut TextWriter<'_>) {
        (
            Decimal::new(self.year().into()),
            "-",
            two_digits(self.month()),
            "-",
            two_digits(self.day()),
        )
            .write_to(writer);
    }
}

fn two_digits(number: u8) -> Decimal {
    Decimal::new(number.into()).digits(2)
}
