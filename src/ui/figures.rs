//! Numbers as players read them, without the weight of float formatting.

/// `1:07`. With hundredths, it is [`records::stopwatch`].
pub fn clock(ms: u32) -> String {
    format!("{}:{:02}", ms / 60_000, ms / 1000 % 60)
}

/// `1.05` for 105.
pub fn hundredths(value: u32) -> String {
    format!("{}.{:02}", value / 100, value % 100)
}

/// A chance in percent, without the sign. Only a certainty reads as 0 or 100.
pub fn percent(permille: u16) -> String {
    match permille {
        1..10 | 991..1000 => format!("{}.{}", permille / 10, permille % 10),
        _ => ((permille + 4) / 10).to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_clock_goes_on_past_999_seconds_and_past_an_hour() {
        assert_eq!([999, 1_000_000, 3_727_000].map(clock), ["0:00", "16:40", "62:07"]);
    }

    #[test]
    fn only_a_certainty_reads_as_certain() {
        assert_eq!([0, 1, 125, 333, 667, 999, 1000].map(percent), ["0", "0.1", "12", "33", "67", "99.9", "100"]);
        assert!((1..1000).map(percent).all(|shown| shown != "0" && shown != "100"));
    }
}
