//! Times and amounts of memory, in words.

/// Size, singular and plural, in rising order.
type Units = &'static [(f64, &'static str, &'static str)];

pub(crate) const TIME_UNITS: Units = &[
    (1.0, "second", "seconds"),
    (60.0, "minute", "minutes"),
    (3600.0, "hour", "hours"),
    (86_400.0, "day", "days"),
    (31_557_600.0, "year", "years"),
];

pub(crate) const MEMORY_UNITS: Units = &[
    (1.0, "byte", "bytes"),
    ((1u64 << 10) as f64, "KiB", "KiB"),
    ((1u64 << 20) as f64, "MiB", "MiB"),
    ((1u64 << 30) as f64, "GiB", "GiB"),
    ((1u64 << 40) as f64, "TiB", "TiB"),
];

/// An amount of memory, such as `1.5 GiB`.
pub fn bytes(bytes: u64) -> String {
    amount(bytes as f64, MEMORY_UNITS)
}

/// Writes a rough `value`, which may be infinite.
pub(crate) fn estimate(value: f64, units: Units) -> String {
    const BEYOND_MEANING: f64 = 1e100;
    if value < BEYOND_MEANING {
        format!("about {}", amount(value, units))
    } else {
        format!("more than {}", amount(BEYOND_MEANING, units))
    }
}

/// Writes `value` in the largest unit that it fills.
pub(crate) fn amount(value: f64, units: Units) -> String {
    let (size, one, many) = units
        .iter()
        .rfind(|unit| unit.0 <= value)
        .unwrap_or(&units[0]);
    let number = match value / size {
        small if small < 10.0 => format!("{}", (small * 10.0).round() / 10.0),
        medium if medium < 1e6 => format!("{medium:.0}"),
        large => format!("10^{:.0}", large.log10().floor()),
    };
    format!("{number} {}", if number == "1" { one } else { many })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_use_the_largest_unit_they_fill() {
        assert_eq!(amount(3600.0, TIME_UNITS), "1 hour");
        assert_eq!(amount(5400.0, TIME_UNITS), "1.5 hours");
        assert_eq!(amount(4e20, TIME_UNITS), "10^13 years");
        assert_eq!(amount(4_294_967_296.0, MEMORY_UNITS), "4 GiB");
        assert_eq!(estimate(f64::INFINITY, TIME_UNITS), "more than 10^92 years");
    }
}
