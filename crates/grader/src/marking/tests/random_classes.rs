//! Random classes in every system, whose students name their files after one another. Each earns
//! their own number, so a mark shows whose it is.

use jrandom::Random;

use super::{earning, mark, with_roster};
use crate::find::tests::zip;

/// Few, so that there are namesakes and names that are one another's reverse.
const NAMES: [&str; 5] = ["Wei", "Li", "Ann", "Éli", "O'Ash"];
const LOGINS: [&str; 3] = ["s", "j_s", "20"];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Canvas,
    CanvasWithoutIds,
    Worksheet,
    FlatWorksheet,
    Groups,
    MoodleGradebook,
    D2l,
    D2lLastNameFirst,
    Blackboard,
    Folders,
}

const KINDS: [Kind; 10] = [
    Kind::Canvas,
    Kind::CanvasWithoutIds,
    Kind::Worksheet,
    Kind::FlatWorksheet,
    Kind::Groups,
    Kind::MoodleGradebook,
    Kind::D2l,
    Kind::D2lLastNameFirst,
    Kind::Blackboard,
    Kind::Folders,
];

struct Person {
    first: &'static str,
    last: &'static str,
    /// From 1. It is also the mark.
    place: usize,
    login: String,
    has_sent: bool,
}

fn below(random: &mut Random, bound: usize) -> usize {
    random.next_int_below(bound as i32) as usize
}

impl Person {
    /// What the system puts before the name of the student's file.
    fn prefix(&self, kind: Kind, file: usize) -> String {
        let Self {
            first,
            last,
            login,
            place,
            ..
        } = self;
        let id = 1000 + place;
        match kind {
            Kind::Canvas | Kind::CanvasWithoutIds => {
                let name = format!("{last}{first}").to_lowercase().replace('\'', "");
                format!("{name}_{id}_{id}{file}_")
            }
            Kind::Worksheet | Kind::MoodleGradebook => {
                format!("{first} {last}_{id}_assignsubmission_file/")
            }
            Kind::FlatWorksheet => format!("{first} {last}_{id}_assignsubmission_file_"),
            // A group's number is the next participant's.
            Kind::Groups => format!("Team {place}_{}_assignsubmission_file/", id + 1),
            Kind::D2l => format!("{id}-77 - {first} {last} - Sep 9, 2026 905 AM - "),
            Kind::D2lLastNameFirst => format!("{id}-77 - {last} {first} - 2026-09-09 0905/"),
            Kind::Blackboard => format!("Lab_5_{login}_attempt_2026-09-09-13-05-20_"),
            Kind::Folders => format!("{login}/"),
        }
    }

    /// The header, and this person's row, without the column for the marks.
    fn row(&self, kind: Kind) -> (&'static str, String) {
        let Self {
            first,
            last,
            login,
            place,
            ..
        } = self;
        let id = 1000 + place;
        match kind {
            Kind::Canvas => (
                "Student,ID,SIS Login ID",
                format!("\"{last}, {first}\",{id},{login}"),
            ),
            Kind::CanvasWithoutIds => (
                "Student,SIS Login ID",
                format!("\"{last}, {first}\",{login}"),
            ),
            Kind::Worksheet | Kind::FlatWorksheet => (
                "Identifier,Full name",
                format!("Participant {id},{first} {last}"),
            ),
            Kind::Groups => (
                "Identifier,Full name,Group",
                format!("Participant {id},{first} {last},Team {place}"),
            ),
            // These have other numbers than the download.
            Kind::MoodleGradebook => (
                "First name,Last name,ID number",
                format!("{first},{last},{}", id + 1),
            ),
            Kind::D2l | Kind::D2lLastNameFirst => (
                "OrgDefinedId,Last Name,First Name",
                format!("#{},{last},{first}", id + 1),
            ),
            Kind::Blackboard | Kind::Folders => (
                "Last Name,First Name,Username",
                format!("{last},{first},{login}"),
            ),
        }
    }
}

fn random_class(random: &mut Random) -> Vec<Person> {
    let size = 2 + below(random, 7);
    let person = |place| Person {
        first: NAMES[below(random, NAMES.len())],
        last: NAMES[below(random, NAMES.len())],
        place,
        login: format!("{}{place}", LOGINS[below(random, LOGINS.len())]),
        has_sent: place == 1 || below(random, 3) > 0,
    };
    (1..=size).map(person).collect()
}

fn random_download(random: &mut Random, class: &[Person], kind: Kind) -> Vec<(String, Vec<u8>)> {
    let mut files = Vec::new();
    for person in class.iter().filter(|person| person.has_sent) {
        for file in 0..=below(random, 2) {
            let classmate = &class[below(random, class.len())];
            let misleading = classmate.prefix(KINDS[below(random, KINDS.len())], 7);
            let misleading = if below(random, 2) == 0 {
                &*misleading
            } else {
                ""
            };
            let (name, solution) = (format!("{misleading}Lab{file}.java"), earning(person.place));
            let own = person.prefix(kind, file);
            files.push(match below(random, 3) {
                0 => (format!("{own}Lab{file}.zip"), zip(&[(&name, &solution)])),
                _ => (own + &name.replace('/', "_"), solution),
            });
        }
    }
    files
}

#[test]
fn each_mark_is_on_its_own_student_or_on_nobody() {
    let mut random = Random::new(28);
    for kind in KINDS {
        let (mut sent, mut marked) = (0, 0);
        for _ in 0..40 {
            let class = random_class(&mut random);
            let files = random_download(&mut random, &class, kind);
            let files: Vec<(&str, &[u8])> = files
                .iter()
                .map(|(name, bytes)| (&**name, &**bytes))
                .collect();
            let mut gradebook = format!("{},Grade", class[0].row(kind).0);
            for person in &class {
                gradebook += &format!("\n{},", person.row(kind).1);
            }

            let filled = mark(&files, with_roster(&gradebook))
                .unwrap()
                .1
                .gradebook
                .unwrap();
            let names: Vec<&str> = files.iter().map(|&(name, _)| name).collect();
            for (person, row) in class.iter().zip(filled.lines().skip(1)) {
                let empty = format!("{},", person.row(kind).1);
                let is_own = person.has_sent && row == format!("{empty}{}", person.place);
                assert!(is_own || row == empty, "{kind:?}: {names:#?}\n{filled}");
                sent += usize::from(person.has_sent);
                marked += usize::from(is_own);
            }
        }
        // Only where names decide may a mark be in doubt.
        let by_name = [
            Kind::CanvasWithoutIds,
            Kind::MoodleGradebook,
            Kind::D2l,
            Kind::D2lLastNameFirst,
            Kind::Folders,
        ];
        let least = if by_name.contains(&kind) {
            sent / 4
        } else {
            sent
        };
        assert!(marked >= least, "{kind:?}: {marked} of {sent}");
    }
}
