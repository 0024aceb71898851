use super::entry::{Content, Entry};
use super::read::LINK;
use super::store::Store;
use crate::{Request, Watch};

/// What every step of the search has at hand.
pub(super) struct Finder<'a> {
    pub(super) store: &'a Store,
    pub(super) request: &'a Request,
    pub(super) watch: Watch<'a>,
}

impl Finder<'_> {
    pub(super) fn pass_over(&self, file: &Entry, why: &str) {
        (self.watch.warn)(&format!("passed over {}: {why}", file.shown()));
    }

    pub(super) fn pass_over_stray(&self, file: &Entry) {
        match file.content {
            Content::Link => self.pass_over(file, LINK),
            _ => self.pass_over(file, "it is no solution, and in no student's folder"),
        }
    }
}
