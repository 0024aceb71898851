//! Comments, and the `[%name argument]` commands inside them.

/// The text of a comment.
///
/// It is kept in a form that PGN can hold: each run of white space or control characters is one
/// space, and a `}`, which has no escape, is `)`.
///
/// ```
/// # use guarini_game::pgn::Comment;
/// let comment = Comment::new("In time\ntrouble.").with_command("clk", "0:00:09");
/// assert_eq!(comment.as_str(), "In time trouble. [%clk 0:00:09]");
/// assert_eq!(comment.command("clk"), Some("0:00:09"));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Comment(String);

impl Comment {
    /// A comment that says `text`.
    pub fn new(text: &str) -> Self {
        let words = text.split(|c: char| c.is_whitespace() || c.is_control());
        let mut tidy = String::with_capacity(text.len());
        for word in words.filter(|word| !word.is_empty()) {
            tidy.extend([if tidy.is_empty() { "" } else { " " }, word]);
        }
        Self(tidy.replace('}', ")"))
    }

    /// Appends `[%name argument]`. A `]` would end the command early, so it becomes `)`.
    #[must_use]
    pub fn with_command(self, name: &str, argument: &str) -> Self {
        let command = format!("{name} {argument}").replace(']', ")");
        Self::new(&format!("{} [%{}]", self.0, command.trim()))
    }

    /// The whole text, commands included.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The argument of the first command called `name`. It may be empty.
    pub fn command(&self, name: &str) -> Option<&str> {
        self.0.split_inclusive(']').find_map(|piece| {
            let command = piece.strip_suffix(']')?.split_once("[%")?.1.trim();
            let (found, argument) = command.split_once(' ').unwrap_or((command, ""));
            (found == name).then_some(argument)
        })
    }
}
