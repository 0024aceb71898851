//! Whole numbers as people write them.

/// Reads a whole number, also as `1_000_000`, `10^6` or `1e6`.
pub fn parse_number(text: &str) -> Result<u64, String> {
    let text = text.trim();
    let too_large = || format!("{text} is too large: the limit is {}", u64::MAX);
    let digits = |part: &str| {
        let part = part.replace('_', "");
        if part.is_empty() || !part.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(format!("{text:?} is not a whole number"));
        }
        part.parse::<u64>().map_err(|_| too_large())
    };
    let (factor, base, exponent) = match (text.split_once('^'), text.split_once('e')) {
        (Some((base, exponent)), _) => (1, digits(base)?, digits(exponent)?),
        (None, Some((factor, exponent))) => (digits(factor)?, 10, digits(exponent)?),
        (None, None) => return digits(text),
    };
    let power = u32::try_from(exponent)
        .ok()
        .and_then(|e| base.checked_pow(e));
    power
        .and_then(|power| power.checked_mul(factor))
        .ok_or_else(too_large)
}

/// Writes a number as prose does: `40,000`.
pub(crate) fn with_commas(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", with_commas(thousands), number % 1000),
    }
}
