//! What a Java file declares and mentions, found without a compiler and even if it does not compile.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::iter::from_fn;

use guarini_harness::Problem;

use crate::exercise::{is_in_name, method_name};

const DECLARES_TYPE: [&str; 4] = ["class", "interface", "enum", "record"];
const TEXT_BLOCK: &str = r#"""""#;
const OPENS_FILE: [&str; 7] = [
    "package", "import", "public", "final", "abstract", "class", "@",
];
const WHOLE_NUMBERS: [&str; 5] = ["int", "long", "short", "Integer", "Long"];

#[derive(Debug, Default)]
pub(crate) struct Outline<'a> {
    /// Its types at any depth, in order.
    pub(crate) types: Vec<&'a str>,
    /// Those that other files can name.
    pub(crate) top_types: Vec<&'a str>,
    /// The one that javac wants the file named after.
    pub(crate) public_type: Option<&'a str>,
    /// The methods that return a whole number.
    pub(crate) counters: Vec<&'a str>,
    /// The outermost type around the first of the exercise's methods.
    pub(crate) solver: Option<&'a str>,
    /// Every word outside comments and literals.
    pub(crate) words: BTreeSet<&'a str>,
    first_token: &'a str,
}

impl<'a> Outline<'a> {
    pub(crate) fn of(source: &'a str) -> Self {
        let mut outline = Self {
            first_token: tokens(source).next().unwrap_or_default(),
            ..Self::default()
        };
        let (mut depth, mut is_public) = (0_usize, false);
        let (mut before_last, mut last) = ("", "");
        for token in tokens(source) {
            match token {
                "{" => (depth, is_public) = (depth + 1, false),
                "}" => depth = depth.saturating_sub(1),
                "public" => is_public = depth == 0,
                "(" if WHOLE_NUMBERS.contains(&before_last) => outline.add_counter(last),
                _ if !token.starts_with(is_in_name) => {}
                _ if DECLARES_TYPE.contains(&last) && before_last != "." => {
                    outline.types.push(token);
                    outline.top_types.extend((depth == 0).then_some(token));
                    outline.public_type = outline.public_type.or(is_public.then_some(token));
                }
                _ => drop(outline.words.insert(token)),
            }
            (before_last, last) = (last, token);
        }
        outline
    }

    /// Whether it is a Java file from its first word on, and not notes that quote some code.
    pub(crate) fn opens_as_java(&self) -> bool {
        OPENS_FILE.contains(&self.first_token) && !self.top_types.is_empty()
    }

    fn add_counter(&mut self, name: &'a str) {
        self.counters.push(name);
        if Problem::ALL.map(method_name).contains(&name) {
            self.solver = self.solver.or(self.top_types.last().copied());
        }
    }
}

/// The same for two sources that differ only in white space and comments. `None` if it has no code.
pub(crate) fn fingerprint(source: &str) -> Option<u64> {
    let mut hasher = DefaultHasher::new();
    for token in tokens(source) {
        token.hash(&mut hasher);
    }
    tokens(source).next().map(|_| hasher.finish())
}

/// The first line that has this character outside a comment.
pub(crate) fn line_with(source: &str, wanted: char) -> Option<usize> {
    let token = tokens(source).find(|token| token.contains(wanted))?;
    Some(source[..offset(source, token)].matches('\n').count() + 1)
}

/// The source with one name changed to another, outside comments and literals.
pub(crate) fn renamed(source: &str, old: &str, new: &str) -> String {
    let (mut changed, mut copied) = (String::new(), 0);
    for token in tokens(source).filter(|&token| token == old) {
        let start = offset(source, token);
        changed.extend([&source[copied..start], new]);
        copied = start + old.len();
    }
    changed + &source[copied..]
}

fn offset(source: &str, token: &str) -> usize {
    token.as_ptr().addr() - source.as_ptr().addr()
}

/// Words, literals and single signs. Comments are dropped.
fn tokens(mut rest: &str) -> impl Iterator<Item = &str> {
    from_fn(move || {
        loop {
            rest = rest.trim_start();
            let (opened, close) = match rest.get(..2) {
                Some("//") => (&rest[2..], "\n"),
                Some("/*") => (&rest[2..], "*/"),
                _ => break,
            };
            rest = opened.split_once(close).map_or("", |(_, after)| after);
        }
        let first = rest.chars().next()?;
        let after = if is_in_name(first) {
            rest.trim_start_matches(is_in_name)
        } else if let Some(inside) = rest.strip_prefix(TEXT_BLOCK) {
            after_literal(inside, TEXT_BLOCK)
        } else if matches!(first, '"' | '\'') {
            after_literal(&rest[1..], &rest[..1])
        } else {
            &rest[first.len_utf8()..]
        };
        let token = &rest[..rest.len() - after.len()];
        rest = after;
        Some(token)
    })
}

/// Only a text block runs past the end of its line.
fn after_literal<'a>(inside: &'a str, quote: &str) -> &'a str {
    let mut characters = inside.chars();
    loop {
        if let Some(after) = characters.as_str().strip_prefix(quote) {
            return after;
        }
        match characters.next() {
            Some('\\') => drop(characters.next()),
            Some('\n') if quote.len() == 1 => return characters.as_str(),
            Some(_) => {}
            None => return "",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_code_declares_and_mentions() {
        let outline = Outline::of(
            r#"/* class A */ // class B
            interface Läufer { char quote = '"', brace = '{'; String s = "class C \" class D"; }
            public final class
              Lab { String block = """
                class E " {
                """; Object o = Util.class instanceof Object;
              public static class Inner { int countPawnMoves(int n) { return other(n); } }
            }
            enum Side {}"#,
        );
        assert_eq!(outline.types, ["Läufer", "Lab", "Inner", "Side"]);
        assert_eq!(outline.top_types, ["Läufer", "Lab", "Side"]);
        assert_eq!(
            (outline.public_type, outline.solver),
            (Some("Lab"), Some("Lab"))
        );
        assert_eq!(outline.counters, ["countPawnMoves"]);
        assert!(outline.words.contains("Util") && !outline.words.contains("C"));
    }

    #[test]
    fn only_white_space_and_comments_leave_the_fingerprint() {
        let plain = fingerprint("class A { String s = \"a b\"; }");
        assert_eq!(
            plain,
            fingerprint("/* mine */ class A{\n\tString s=\"a b\"; // so\n}")
        );
        for other in [
            "class A { String s = \"ab\"; }",
            "classA { String s = \"a b\"; }",
            "// a",
        ] {
            assert_ne!(plain, fingerprint(other), "{other}");
        }
    }

    #[test]
    fn a_name_is_changed_in_code_alone() {
        let changed = renamed("class A { A() { AA(\"A\"); } } // A", "A", "Lab");
        assert_eq!(changed, "class Lab { Lab() { AA(\"A\"); } } // A");
    }

    #[test]
    fn a_broken_file_is_read_as_far_as_can_be() {
        let outline = Outline::of("}} String s = \"open\nclass A { é/ /* never closed class B");
        assert_eq!(outline.top_types, ["A"]);
    }
}
