//! Decimal numbers as text, and as the digits that a model keeps. No float comes between.

pub enum Fault {
    NotANumber,
    TooManyDecimals,
    OutOfRange,
}

/// The digits of `text` with `places` of them after the point. Zeroes at the end do not count.
pub fn parse(text: &str, places: u8) -> Result<i64, Fault> {
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let sign = &text[..text.len() - unsigned.len()];
    let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
    let digits = [whole, fraction].concat();
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Fault::NotANumber);
    }
    let (fraction, places) = (fraction.trim_end_matches('0'), usize::from(places));
    if fraction.len() > places {
        return Err(Fault::TooManyDecimals);
    }
    let scaled = format!("{sign}0{whole}{fraction:0<places$}");
    scaled.parse().map_err(|_| Fault::OutOfRange)
}

pub fn format(digits: i64, places: u8) -> String {
    let (sign, size) = (if digits < 0 { "-" } else { "" }, digits.unsigned_abs());
    let one = 10_u64.pow(places.into());
    match usize::from(places) {
        0 => digits.to_string(),
        places => format!("{sign}{}.{:0places$}", size / one, size % one),
    }
}
