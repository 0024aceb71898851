//! The files that a solution needs: those that declare the types that it names, and so on. Testers
//! and other exercises are never named, so they cannot spoil the compilation.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io;

use guarini_text::NotText;

use super::entry::Entry;
use super::finder::Finder;
use super::store::Stored;
use crate::outline::Outline;
use crate::report::Status;

/// The paths and texts to compile, the solution first; or why nothing can be.
pub(crate) type Build = Result<Vec<(String, Stored)>, Status>;

/// Where helpers may come from. `Arrays` may mean Java's, though another lab has an `Arrays.java`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    OwnFolder,
    Anywhere,
}

pub(super) struct Chosen<'a> {
    /// The solution first.
    pub(super) files: Vec<&'a Entry>,
    /// The most files that there were to choose from for one type.
    pub(super) copies: usize,
}

impl Finder<'_> {
    /// Of several files that declare a type, `turn` says which to take.
    pub(super) fn with_helpers<'a>(
        &self,
        main: &'a Entry,
        others: &[&'a Entry],
        reach: Reach,
        turn: usize,
    ) -> io::Result<Chosen<'a>> {
        let (mut near, mut far) = (HashMap::new(), HashMap::new());
        let mut seen = HashSet::from([&main.path]);
        for &file in others {
            let Some(java) = file.java().filter(|_| !file.declares_class()) else {
                continue;
            };
            let is_near = file.folder() == main.folder();
            if seen.insert(&file.path) && (is_near || reach == Reach::Anywhere) {
                let declarers = if is_near { &mut near } else { &mut far };
                for name in &java.types {
                    declarers.entry(&**name).or_insert(Vec::new()).push(file);
                }
            }
        }

        let (mut files, mut copies) = (vec![main], 1);
        let (mut declared, mut next) = (HashSet::new(), 0);
        while let Some(java) = files.get(next).and_then(|file| file.java()) {
            let source = self.store.get(java.text)?;
            let outline = Outline::of(&source);
            declared.extend(outline.types.iter().map(|&name| name.to_owned()));
            for word in outline.words {
                if let Some(declarers) = near.get(word).or(far.get(word))
                    && !declared.contains(word)
                {
                    let file = declarers[turn % declarers.len()];
                    declared.extend(file.java().into_iter().flat_map(|java| java.types.clone()));
                    files.push(file);
                    copies = copies.max(declarers.len());
                }
            }
            next += 1;
        }
        Ok(Chosen { files, copies })
    }
}

impl Chosen<'_> {
    pub(super) fn build(&self) -> Build {
        let mut build = Vec::new();
        for file in &self.files {
            if let Some(line) = file.flaw() {
                return Err(Status::Unreadable(format!(
                    "line {line} of {}: {}; name it, as in --encoding {}",
                    file.name(),
                    NotText::CAUSE,
                    NotText::EXAMPLE
                )));
            }
            build.extend(file.java().map(|java| (file.shown(), java.text)));
        }
        Ok(build)
    }

    /// `None` if one of the files has no code.
    pub(super) fn fingerprint(&self) -> Option<u64> {
        let each = self.files.iter().map(|file| file.java()?.fingerprint);
        let each: Vec<u64> = each.collect::<Option<_>>()?;
        Some(BuildHasherDefault::<DefaultHasher>::new().hash_one(each))
    }
}
