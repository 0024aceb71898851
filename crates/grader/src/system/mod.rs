//! The names that course systems give to what students hand in.
//!
//! Each system puts its own part first, and the student's name for the file last. So every name in a
//! download follows one grammar, whatever the students call their files, while another grammar can
//! fit only some of the names, and only by reading on into the student's part.

pub(crate) mod blackboard;
mod canvas;
mod d2l;
mod moodle;
mod tag;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::HashSet;

pub(crate) use self::tag::Tag;
use crate::student::System;

impl System {
    /// Canvas is last, since its names are only words and numbers.
    const ALL: [Self; 4] = [Self::Moodle, Self::D2l, Self::Blackboard, Self::Canvas];

    /// The system that explains most of these names, and then with the least of each.
    pub(crate) fn of(names: &[String]) -> Option<Self> {
        let fit = |system: Self| {
            let mut tags: Vec<Tag> = names.iter().filter_map(|name| system.read(name)).collect();
            if system == Self::Canvas {
                // It gives no two files one number.
                let mut numbers = HashSet::new();
                tags.retain(|tag| tag.order.is_none_or(|number| numbers.insert(number)));
            }
            let length: usize = tags.iter().map(|tag| tag.student.label.len()).sum();
            (!tags.is_empty()).then_some(((Reverse(tags.len()), length), system))
        };
        let fits = Self::ALL.into_iter().filter_map(fit);
        fits.min_by_key(|&(fit, _)| fit).map(|(_, system)| system)
    }

    pub(crate) fn read(self, name: &str) -> Option<Tag> {
        let mut tag = match self {
            Self::Moodle => moodle::read(name),
            Self::D2l => d2l::read(name),
            Self::Blackboard => blackboard::read(name),
            Self::Canvas => canvas::read(name),
        }?;
        tag.student.system = Some(self);
        Some(tag)
    }
}
