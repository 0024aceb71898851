use crate::student::Student;

/// What a system's name for a file or folder says.
#[derive(Clone, Debug)]
pub(crate) struct Tag {
    pub(crate) student: Student,
    /// Higher for what was handed in later: a date, or Canvas's number for the file.
    pub(crate) order: Option<u64>,
}

pub(super) fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
