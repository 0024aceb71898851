//! An amount of memory, as people write it.

use bytesize::ByteSize;

/// Reads `512`, `1.5G`, `8GiB` or `500MB`. A unit is a power of 1,024 unless it is spelt kB, MB,
/// GB or TB.
pub fn parse_bytes(text: &str) -> Result<u64, String> {
    let text = text.trim();
    let has_bare_unit = text.ends_with(|last| "kmgtKMGT".contains(last));
    let suffix = if has_bare_unit { "iB" } else { "" };
    match format!("{text}{suffix}").parse() {
        Ok(ByteSize(bytes @ 1..)) => Ok(bytes),
        _ => Err("expected an amount such as 500M or 8GiB".to_owned()),
    }
}

#[cfg(test)]
mod tests {
    use super::parse_bytes;

    #[test]
    fn reads_amounts_of_memory() {
        assert_eq!(parse_bytes("4GiB"), Ok(4 << 30));
        assert_eq!(parse_bytes("1.5 m"), Ok(3 << 19));
        assert_eq!(parse_bytes("500MB"), Ok(500_000_000));
        assert_eq!(parse_bytes("64"), Ok(64));
        for bad in ["", "G", "-1G", "0", "4X", "4GiBs", "nan", "1e9", "4é"] {
            assert!(parse_bytes(bad).is_err(), "{bad}");
        }
    }
}
