//! From a download to the gradebook, with a stand-in for Java: a solution earns the number in it.

mod random_classes;

use std::io::Cursor;

use guarini_harness::Problem;

use super::*;
use crate::Request;
use crate::find::Stored;
use crate::find::tests::{Files, class_in, folder_of, zip};
use crate::report::{Method, Status};

fn earning(points: usize) -> Vec<u8> {
    format!("class ChessProblems {{ int earns = {points}; }}").into_bytes()
}

/// It compiles only with a `Util` if it uses one, and without a class of another lab.
fn grade(sources: &[String]) -> Status {
    let all = sources.concat();
    let has_class = sources[0].contains("class ChessProblems ");
    if !has_class
        || all.contains("Util.") && !all.contains("class Util")
        || all.contains("class Arrays")
    {
        return Status::CompileError("no".to_owned());
    }
    let (_, after) = all.split_once("earns = ").unwrap();
    Status::Graded(vec![Method {
        problem: Problem::Rooks,
        worth: after.split(';').next().unwrap().parse().unwrap(),
        verdicts: Vec::new(),
        growth: None,
    }])
}

fn mark(files: Files<'_>, marking: Marking) -> Result<(Vec<Report>, Marked)> {
    let root = folder_of(&[("class.zip", &zip(files))]);
    let (class, request) = (class_in(root.path(), &["class.zip"]), Request::default());
    marking.check(&class)?;
    let stand_in = |files: &[(String, Stored)]| {
        let sources = files
            .iter()
            .map(|&(_, text)| class.store.get(text).unwrap());
        Ok(grade(&sources.collect::<Vec<_>>()))
    };
    let mut reports = rivals::settle_all(&class.submissions, &stand_in, &request)?;
    let marked = marking.apply(&mut reports)?;
    Ok((reports, marked))
}

fn with_roster(gradebook: &str) -> Marking {
    let roster = Roster::read(
        "g.csv",
        gradebook.as_bytes(),
        None,
        &Request::default(),
        |_| {},
    );
    Marking {
        roster: Some(roster.unwrap()),
        ..Marking::default()
    }
}

fn adjustments(text: &str) -> Result<Adjustments> {
    Adjustments::read("a.csv", text.as_bytes(), &Request::default())
}

fn marks(reports: &[Report]) -> Vec<String> {
    let mark = |report: &Report| {
        report
            .mark()
            .map_or(report.word().to_owned(), |mark| mark.to_string())
    };
    reports.iter().map(mark).collect()
}

#[test]
fn rivals_give_a_mark_only_if_they_earn_the_same() {
    let files: Files<'_> = &[
        ("ann/ChessProblems.java", &earning(5)),
        ("ann/old/ChessProblems.java", &earning(7)),
        ("bo/ChessProblems.java", &earning(5)),
        (
            "bo/ChessProblems1.java",
            b"class ChessProblems1 { int earns = 5; int countPawnMoves() {} }",
        ),
        ("cy/ChessProblems.java", &earning(5)),
        ("cy/Final.zip", b"damaged"),
        (
            "dee/Lab.java",
            b"class Lab { int earns = 5; int countPawnMoves() {} }",
        ),
    ];
    let (reports, marked) = mark(files, Marking::default()).unwrap();
    assert_eq!(marks(&reports), ["held", "5", "held", "0"]);
    let wanted = [
        "ann: held: nothing says which file is the solution: ChessProblems.java earns 5, old/ChessProblems.java earns 7",
        "cy: held: nothing says which file is the solution: ChessProblems.java earns 5, Final.zip is unreadable",
    ];
    let wanted = wanted.map(|line| line.replace('/', std::path::MAIN_SEPARATOR_STR));
    assert_eq!(marked.attention, wanted);
}

#[test]
fn another_folder_is_compiled_in_only_if_it_is_needed() {
    let files: Files<'_> = &[
        ("ann/lab2/Arrays.java", b"class Arrays {}"),
        (
            "ann/lab5/ChessProblems.java",
            b"class ChessProblems { int earns = 5; Arrays a; }",
        ),
        (
            "bo/chess/ChessProblems.java",
            b"class ChessProblems { int earns = 7; Util.X x; }",
        ),
        ("bo/util/Util.java", b"class Util {}"),
    ];
    let (reports, _) = mark(files, Marking::default()).unwrap();
    assert_eq!(marks(&reports), ["5", "7"]);
    assert!(matches!(&reports[0].not_graded[..], [only] if only.ends_with("Arrays.java")));
    assert_eq!(reports[1].not_graded, [""; 0]);
}

#[test]
fn the_same_solution_is_named_and_keeps_its_mark() {
    let files: Files<'_> = &[
        ("ann.java", &earning(5)),
        (
            "bo.java",
            b"// mine\nclass ChessProblems \n{\tint earns = 5;}",
        ),
        ("cy.java", &earning(7)),
        ("dee/a.pdf", b""),
        ("eve/a.pdf", b""),
    ];
    let (reports, _) = mark(files, Marking::default()).unwrap();
    let same_as = |report: &Report| report.same_as().map(|other| &*other.name).collect();
    let same: Vec<String> = reports.iter().map(same_as).collect();
    assert_eq!(same, ["bo", "ann", "", "", ""]);
    assert_eq!(marks(&reports)[..3], ["5", "5", "7"]);

    let files: Files<'_> = &[
        ("ann_1001_501_a.java", &earning(5)),
        ("bo_1002_502_a.java", &earning(7)),
        ("cy_1003_503_a.java", &earning(5)),
    ];
    let gradebook = "Student,ID,Lab (5)\nAnn,1001,\nBo,1002,\nCy,1003,";
    let (_, marked) = mark(files, with_roster(gradebook)).unwrap();
    assert_eq!(
        marked.attention,
        ["the same solution, but for white space and comments: ann (1001); cy (1003)"]
    );
}

#[test]
fn the_markers_own_marks_stand_and_lateness_costs_the_others() {
    let files: Files<'_> = &[
        ("ann_LATE_1001_501_a.java", &earning(50)),
        ("bo_LATE_1002_502_a.java", &earning(51)),
        ("cy_1003_503_a.pdf", b""),
        ("dee_1004_504_a.java", &earning(52)),
    ];
    let gradebook = "Student,ID,SIS Login ID,Lab (5)\nAnn,1001,,\nBo,1002,,\nCy,1003,,\nDee,1004,,\nEve,1005,eve,";
    let marking = Marking {
        adjustments: adjustments(
            "ID;Points;Remark\n1001;;Nice\n1002;60,5;\n1003;10;By email\nEVE;ex;",
        )
        .unwrap(),
        late_penalty: Some("10%".parse().unwrap()),
        ..with_roster(gradebook)
    };
    let (reports, marked) = mark(files, marking).unwrap();
    let wanted = "Student,ID,SIS Login ID,Lab (5)\nAnn,1001,,45\nBo,1002,,60.5\nCy,1003,,10\nDee,1004,,52\nEve,1005,eve,EX";
    assert_eq!(
        (&*marked.gradebook.unwrap(), marked.attention),
        (wanted, vec![])
    );

    let archive = crate::feedback_zip(&reports, &Request::default()).unwrap();
    let mut archive = ::zip::ZipArchive::new(Cursor::new(archive)).unwrap();
    let ann = std::io::read_to_string(archive.by_name("ann_LATE_1001_501_feedback.txt").unwrap())
        .unwrap();
    assert!(
        ann.contains("45 of 100 points, after 5 off for lateness.") && ann.contains("Nice"),
        "{ann}"
    );
    assert!(!ann.contains("dee"), "{ann}");
}

#[test]
fn a_member_of_a_group_is_adjusted_alone_and_the_worksheet_gets_a_summary() {
    let files: Files<'_> = &[("Lions_7_assignsubmission_file/a.java", &earning(50))];
    let header = "Identifier,Status,Group,Grade,Feedback comments";
    let gradebook = format!(
        "{header}\nParticipant 7,Submitted - 1 day late,Lions,,\nParticipant 8,,Lions,,\n\
         Participant 9,,Lions,,- mine\nParticipant 10,,Lions,70,\nParticipant 11,,Owls,,"
    );
    let marking = Marking {
        adjustments: adjustments("id,points,remark\nParticipant 7,5,=absent\n11,EX,").unwrap(),
        late_penalty: Some("50%".parse().unwrap()),
        has_feedback: true,
        ..with_roster(&gradebook)
    };
    let (_, marked) = mark(files, marking).unwrap();
    let wanted = format!(
        "{header}\nParticipant 7,Submitted - 1 day late,Lions,5,'=absent\n\
         Participant 8,,Lions,25,\"25 of 100 points, after 25 off for lateness. Every method passed.\"\n\
         Participant 9,,Lions,25,- mine\nParticipant 10,,Lions,70,\nParticipant 11,,Owls,,"
    );
    assert_eq!(marked.gradebook.unwrap(), wanted);
    assert!(marked.attention[1].starts_with("11: exempt, which only Canvas"));
}

#[test]
fn a_slip_in_the_adjustments_is_refused_with_its_line() {
    let files: Files<'_> = &[("ann_1001_501_a.java", &earning(50))];
    for (text, cause) in [
        ("1001,5", "a.csv lacks its header"),
        (
            "id,pionts,remark\n1001,5,a",
            "a.csv has a column \"pionts\"",
        ),
        ("id,points\n1001,+5", "line 2 of a.csv: \"+5\" is no mark"),
        ("id,points\n1001,101", "line 2 of a.csv: 101 is more than"),
        ("id,points\n,5", "line 2 of a.csv: it has no id"),
        (
            "id,points\n1001,5\naash,6",
            "line 3 of a.csv: aash is a student who",
        ),
        ("id,points\n1010,5", "line 2 of a.csv: 1010 is nobody's id"),
        (
            "id,points\n1002,5",
            "line 2 of a.csv: 1002 is the id of several",
        ),
    ] {
        let marked = adjustments(text).and_then(|adjustments| {
            let marking = with_roster(
                "Student,ID,SIS Login ID,Lab (5)\nAnn,1001,aash,\nBo,1002,,\nCy,1003,1002,",
            );
            mark(
                files,
                Marking {
                    adjustments,
                    ..marking
                },
            )
        });
        let refusal = marked.unwrap_err().to_string();
        assert!(refusal.starts_with(cause), "{refusal}");
    }
}
