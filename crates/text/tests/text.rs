//! Text as editors save it and as pipes deliver it.

use std::io::{self, BufRead, Read};

use guarini_text::{Encoding, NotText, counted, decoded, text, text_or_replaced};

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}

/// Hands over this many bytes at a time.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(self.1);
        self.0.read(&mut buffer[..length])
    }
}

#[test]
fn utf8_and_marked_text_need_no_label_however_they_arrive() {
    let long = format!("1. e4 {{é}}\n{} ♘f3\n", "a🨀♘".repeat(20_000));
    for plain in ["", "N", "N.\n.é", &long] {
        let marked = format!("\u{feff}{plain}");
        let (little, big) = (
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
        );
        for bytes in [plain.as_bytes(), marked.as_bytes(), &little, &big] {
            assert_eq!(text(bytes, None).unwrap(), plain);
            for step in [1, 61, usize::MAX] {
                let reader = decoded(Trickle(bytes, step), None);
                assert_eq!(io::read_to_string(reader).unwrap(), plain);
            }
        }
    }
}

#[test]
fn a_label_names_the_encoding_unless_a_mark_does() {
    let cyrillic = "windows-1251".parse().ok();
    assert_eq!(text(b"\xd2\xe0\xeb\xfc", cyrillic).unwrap(), "Таль");
    assert_eq!(text("\u{feff}Таль".as_bytes(), cyrillic).unwrap(), "Таль");
    assert_eq!("Latin-1".parse::<Encoding>(), "cp1252".parse());
    let error = "klingon".parse::<Encoding>().unwrap_err().to_string();
    assert!(error.starts_with("\"klingon\" is not an encoding"));
}

#[test]
fn a_byte_that_is_not_valid_is_placed_or_replaced() {
    for bytes in [&b"\r\n\xc3\xa9\xe9"[..], b"\xff\xfe\r\0\n\0\xe9\0b"] {
        assert_eq!(text(bytes, None), Err(NotText { line: 2, column: 2 }));
        assert_eq!(text_or_replaced(bytes, None), "\r\né\u{fffd}");
    }
    assert_eq!(text("\u{fffd}".as_bytes(), None).unwrap(), "\u{fffd}");
}

#[test]
fn a_line_is_passed_on_without_waiting_for_the_next() {
    struct Silence;
    impl Read for Silence {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::WouldBlock.into())
        }
    }
    let marked = utf16("\u{feff}e4\n", u16::to_le_bytes);
    for (bytes, line) in [(&b"e4\n"[..], "e4"), (&marked, "e4")] {
        let reader = decoded(bytes.chain(Silence), None);
        assert_eq!(reader.lines().next().unwrap().unwrap(), line);
    }
}

#[test]
fn plurals() {
    let nouns = ["row", "ply", "way", "princess"];
    let many = ["0 rows", "0 plies", "0 ways", "0 princesses"];
    assert_eq!(nouns.map(|noun| counted(0, noun)), many);
    assert_eq!(counted(1, "ply"), "1 ply");
}
