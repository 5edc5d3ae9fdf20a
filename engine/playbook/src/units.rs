//! Sizes, durations and times, as people write and read them.

use jiff::{Span, SpanRelativeTo, Timestamp, Unit};
use serde_json::Value;

/// Bytes. `KB` is 1000; `KiB`, and a bare `K` as configuration files write it, are 1024.
pub(crate) fn read_size(text: &str) -> Result<f64, String> {
    let lower = text.trim().to_ascii_lowercase();
    let (number, unit) = lower.split_at(lower.find(|c: char| c.is_alphabetic()).unwrap_or(lower.len()));
    let power = |letter| "kmgtp".find(letter).map(|index| index as i32 + 1);
    let scale = match unit.as_bytes() {
        [] | [b'b'] => Some(1.0),
        [letter, b'b'] => power(char::from(*letter)).map(|power| 1000_f64.powi(power)),
        [letter] | [letter, b'i', b'b'] => power(char::from(*letter)).map(|power| 1024_f64.powi(power)),
        _ => None,
    };
    let bytes = read_number(number).zip(scale).map(|(number, scale)| (number * scale).round());
    bytes
        .filter(|bytes| bytes.is_finite() && *bytes >= 0.0)
        .ok_or_else(|| format!("`{text}` is not a size such as `800KB`"))
}

/// Seconds.
pub fn read_duration(text: &str) -> Result<f64, String> {
    let spelled = || {
        let span: Span = text.trim().to_ascii_lowercase().parse().ok()?;
        span.total((Unit::Second, SpanRelativeTo::days_are_24_hours())).ok()
    };
    let seconds = read_number(text).or_else(spelled).filter(|seconds| (0.0..1e10).contains(seconds));
    seconds.ok_or_else(|| format!("`{text}` is not a duration such as `15m` or `1h 30m`"))
}

/// Seconds since 1970.
pub(crate) fn read_time(text: &str) -> Result<f64, String> {
    let spelled = || text.trim().parse().ok().map(|time: Timestamp| time.as_duration().as_secs_f64());
    let seconds = read_number(text).or_else(spelled);
    seconds.ok_or_else(|| format!("`{text}` is not a time with a zone, such as `2026-03-01T07:31:00Z`"))
}

pub(crate) fn read_number(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|number: &f64| number.is_finite())
}

/// A whole number is kept whole, so that it prints with no `.0`.
pub(crate) fn number(value: f64) -> Value {
    if value.fract() == 0.0 && value.abs() < 9e15 { (value as i64).into() } else { value.into() }
}

pub(crate) fn show_time(seconds: f64) -> Option<String> {
    Some(jiff::Timestamp::from_second(seconds as i64).ok()?.strftime("%Y-%m-%d %H:%M:%S UTC").to_string())
}

pub(crate) fn show_size(bytes: f64) -> String {
    let units = ["B", "KB", "MB", "GB", "TB", "PB"];
    let power = (1..units.len()).take_while(|&power| bytes.abs() >= 999.95 * 1000_f64.powi(power as i32 - 1)).count();
    format!("{} {}", tenths(bytes / 1000_f64.powi(power as i32)), units[power])
}

/// The two largest units, such as `1 min 30 s`.
pub fn show_duration(seconds: f64) -> String {
    if seconds > 0.0 && seconds < 0.9995 {
        return format!("{} ms", (seconds * 1000.0).round());
    }
    if seconds < 10.0 {
        return format!("{} s", tenths(seconds));
    }
    let whole = seconds.round() as u64;
    let parts = [(whole / 86_400, "d"), (whole / 3600 % 24, "h"), (whole / 60 % 60, "min"), (whole % 60, "s")];
    let largest = parts.iter().skip_while(|(amount, _)| *amount == 0).take(2).filter(|(amount, _)| *amount > 0);
    largest.map(|(amount, unit)| format!("{amount} {unit}")).collect::<Vec<_>>().join(" ")
}

fn tenths(value: f64) -> Value {
    number((value * 10.0).round() / 10.0)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn units_are_read_however_they_are_spelled() {
        for (text, bytes) in
            [("800KB", 8e5), (" 800 kb ", 8e5), ("2 GiB", 2147483648.0), ("1.5M", 1572864.0), ("7", 7.0)]
        {
            assert_eq!(read_size(text), Ok(bytes), "{text}");
        }
        for (text, seconds) in [("15m", 900.0), ("1H 30M", 5400.0), ("200ms", 0.2), ("2 days", 172800.0), ("90", 90.0)]
        {
            assert_eq!(read_duration(text), Ok(seconds), "{text}");
        }
        for text in ["1970-01-01T00:01:00Z", "1970-01-01 02:01:00+02:00", "60"] {
            assert_eq!(read_time(text), Ok(60.0), "{text}");
        }
    }

    #[test]
    fn what_is_ambiguous_or_senseless_is_refused() {
        assert!(["", "KB", "-1KB", "1,5MB", "3 XB", "inf", "1é"].iter().all(|text| read_size(text).is_err()));
        assert!(["", "-5m", "1 month", "NaN", "1e99", "soon"].iter().all(|text| read_duration(text).is_err()));
        assert!(["2026-03-01 07:31:00", "01/03/2026"].iter().all(|text| read_time(text).is_err()));
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn what_is_shown_reads_back_within_its_rounding(digits in 1.0..10.0_f64, power in 0..7_i32) {
            let amount = (digits * 10_f64.powi(power)).round();
            let is_near = |read: f64| (read - amount).abs() <= amount * 0.05;
            prop_assert!(is_near(read_size(&show_size(amount)).unwrap()));
            prop_assert!(is_near(read_duration(&show_duration(amount)).unwrap()));
        }
    }
}
