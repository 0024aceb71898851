//! Names and ids as they are compared.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// In lower case and without accents or apostrophes, which file names often lose.
pub(super) fn words(text: &str) -> Vec<String> {
    let is_kept = |&c: &char| !is_combining_mark(c) && !matches!(c, '\'' | '’');
    let text: String = text.nfkd().filter(is_kept).collect();
    text.to_lowercase()
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

/// Whether `in_file` is this name, from any of its parts on and run together or not. A file's name
/// may also have lost the letters that are not ASCII.
pub(super) fn is_same_name(name: &str, in_file: &str) -> bool {
    let wanted = words(in_file).concat();
    let in_ascii: String = name.nfc().filter(char::is_ascii).collect();
    [name, &in_ascii].into_iter().any(|name| {
        let letters = words(name).concat();
        letters.len() == wanted.len() && letters.repeat(2).contains(&wanted)
    })
}

/// `2001`, from `Participant 2001`, or from a spreadsheet's `2,001` or `2001.0`.
pub(super) fn number_in(cell: &str) -> Option<String> {
    let fractions = [".0", ".00", ",0", ",00"];
    let whole = fractions.iter().find_map(|zero| cell.strip_suffix(zero));
    let digits = whole
        .unwrap_or(cell)
        .replace(|c: char| !c.is_ascii_digit(), "");
    Some(digits.trim_start_matches('0').to_owned()).filter(|number| !number.is_empty())
}

/// A login in lower case, or a number. D2L puts `#` first, so that a spreadsheet keeps its zeros.
pub(crate) fn id_key(id: &str) -> String {
    let id = id.trim().trim_start_matches(['#', '\'']).to_lowercase();
    let bare = id.trim_start_matches("participant");
    let is_number = !bare.contains(|c: char| c.is_alphabetic() || matches!(c, '-' | '_'));
    number_in(bare).filter(|_| is_number).unwrap_or(id)
}
