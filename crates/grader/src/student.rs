//! Whose a submission is, and which course system says so.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum System {
    Moodle,
    D2l,
    Blackboard,
    Canvas,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Student {
    /// The part of the file's or folder's name that says so.
    pub(crate) label: String,
    pub(crate) name: String,
    /// The course system's number, or Blackboard's username.
    pub(crate) id: Option<String>,
    /// Whether the course system marked it so.
    pub(crate) is_late: bool,
    pub(crate) system: Option<System>,
    /// What else the path may call the student. If that is someone else, nobody gets the mark.
    pub(crate) aliases: Vec<String>,
    /// The name under which the system's bulk upload takes a report for this student.
    pub(crate) return_as: Option<String>,
}

impl Student {
    pub(crate) fn called(label: String) -> Self {
        Self {
            name: label.clone(),
            label,
            ..Self::default()
        }
    }

    /// `Ann Ash (2001)`.
    pub(crate) fn in_full(&self) -> String {
        match &self.id {
            Some(id) if *id != self.name => format!("{} ({id})", self.name),
            _ => self.name.clone(),
        }
    }
}
