use core::ops::{Range, RangeInclusive};

use super::control::{Cursor, Nudge, Readout, Segments, segmented};
use crate::widget::{Context, Widget};
use crate::{Date, Decimal, Element};

/// How a [`DateField`] writes a date.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum DateOrder {
    /// `2027-03-09`.
    #[default]
    YearMonthDay,
    /// `09.03.2027`.
    DayMonthYear,
    /// `03/09/2027`.
    MonthDayYear,
}

/// A date, which is edited part by part as a [`SpinBox`](crate::SpinBox) is digit by digit. Its
/// [value](Widget::value) is the days since 1970.
///
/// It is always a day of the calendar. In a shorter month the day becomes the last, and it comes back in a longer one.
///
/// ```
/// use ui_core::{Date, DateField, Key, UiBuf};
///
/// let mut ui: UiBuf<2> = UiBuf::new();
/// let due = ui.add_row("Due", DateField::new(Date::new(2027, 1, 31).unwrap()))?;
/// for key in [Key::Ok, Key::Right, Key::Up] {
///     ui.input(key);
/// }
/// assert_eq!(Some(ui.widget(due)?.date()), Date::new(2027, 2, 28));
/// # Ok::<(), ui_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DateField {
    value: Calendar,
    cursor: Cursor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Calendar {
    date: Date,
    /// The day that was last chosen, which the month may not have.
    wanted_day: u8,
    order: DateOrder,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Year,
    Month,
    Day,
}

impl DateField {
    /// One that has the year first.
    #[inline]
    pub fn new(date: Date) -> Element<Self> {
        Element::new(Self::unpack([0; 3])).with(|it| it.set_date(date))
    }

    /// The date.
    pub const fn date(&self) -> Date {
        self.value.date
    }

    /// Sets the date.
    pub fn set_date(&mut self, date: Date) {
        self.value.set_number(date.days() as i32);
    }
}

impl Element<DateField> {
    /// Sets how it writes a date.
    #[inline]
    pub fn order(self, order: DateOrder) -> Self {
        self.with(|it| it.value.order = order)
    }
}

segmented!(DateField);

impl Calendar {
    /// The parts from left to right, and what is between them.
    const fn format(&self) -> ([Part; 3], &'static str) {
        match self.order {
            DateOrder::YearMonthDay => ([Part::Year, Part::Month, Part::Day], "-"),
            DateOrder::DayMonthYear => ([Part::Day, Part::Month, Part::Year], "."),
            DateOrder::MonthDayYear => ([Part::Month, Part::Day, Part::Year], "/"),
        }
    }
}

impl Segments for Calendar {
    fn count(&self) -> u8 {
        3
    }

    fn readout(&self, cx: &Context<'_>) -> Readout {
        let (parts, between) = self.format();
        let [first, second, third] = parts.map(|part| match part {
            Part::Year => Decimal::new(self.date.year().into()),
            Part::Month => Decimal::new(self.date.month().into()).digits(2),
            Part::Day => Decimal::new(self.date.day().into()).digits(2),
        });
        cx.format((first, between, second, between, third))
    }

    fn span(&self, segment: u8) -> Range<u8> {
        let [first, second, third] = self
            .format()
            .0
            .map(|it| if it == Part::Year { 4 } else { 2 });
        match segment {
            0 => second + third + 2..first + second + third + 2,
            1 => third + 1..second + third + 1,
            _ => 0..third,
        }
    }

    fn number(&self) -> i32 {
        self.date.days() as i32
    }

    fn set_number(&mut self, number: i32) {
        self.date = Date::nearest(number);
        self.wanted_day = self.date.day();
    }

    fn nudge(&mut self, segment: u8, Nudge { is_up, .. }: Nudge) {
        let round = |part: u16, range: RangeInclusive<u16>| match is_up {
            true if part == *range.end() => *range.start(),
            true => part + 1,
            false if part == *range.start() => *range.end(),
            false => part - 1,
        };
        let (mut year, mut month) = (self.date.year(), self.date.month());
        match self.format().0.get(usize::from(segment)) {
            Some(Part::Year) => year = round(year, Date::FIRST.year()..=Date::LAST.year()),
            Some(Part::Month) => month = round(month.into(), 1..=12) as u8,
            _ => {
                self.wanted_day = round(
                    self.date.day().into(),
                    1..=Date::days_in_month(year, month).into(),
                ) as u8
            }
        }
        let day = self.wanted_day.min(Date::days_in_month(year, month));
        self.date = Date::new(year, month, day).unwrap_or(self.date);
    }
}

impl Widget for DateField {
    type State = [u32; 3];

    segmented!();

    fn pack(self) -> [u32; 3] {
        let options = [
            self.cursor.bits(),
            self.value.wanted_day,
            self.value.order as u8,
            0,
        ];
        [
            self.value.date.days(),
            self.cursor.original as u32,
            u32::from_le_bytes(options),
        ]
    }

    fn unpack([days, original, options]: [u32; 3]) -> Self {
        let [cursor, wanted_day, order, _] = options.to_le_bytes();
        let order = match order {
            0 => DateOrder::YearMonthDay,
            1 => DateOrder::DayMonthYear,
            _ => DateOrder::MonthDayYear,
        };
        Self {
            value: Calendar {
                date: Date::from_days(days),
                wanted_day,
                order,
            },
            cursor: Cursor::unpack(cursor, original),
        }
    }

    fn keep(&mut self, old: &Self) {
        self.cursor.keep(&old.cursor, self.value.count());
        if self.value.date == old.value.date {
            self.value.wanted_day = old.value.wanted_day;
        }
    }
}
