use guarini_harness::Problem;

use super::*;
use crate::report::{Method, Status};
use crate::student::{Student, System};
use crate::system::blackboard;
use crate::watch::tests::{collect, warnings};
use crate::{Marking, Report};

fn read(gradebook: &str, column: Option<&str>) -> Result<Roster> {
    Roster::read(
        "g.csv",
        gradebook.as_bytes(),
        column,
        &Request::default(),
        collect,
    )
}

/// Students are given by their names in a download, with their points.
fn mark(marking: Marking, class: &[(&str, &str)]) -> Result<(String, Vec<String>)> {
    let report = |&(name, points): &(&str, &str)| {
        let tag = System::of(&[name.to_owned()]).and_then(|system| system.read(name));
        let mut student = tag.map_or(Student::called(name.to_owned()), |tag| tag.student);
        if student.system == Some(System::Blackboard) {
            blackboard::find_usernames(&mut [&mut student]);
        }
        let method = Method {
            problem: Problem::Rooks,
            worth: points.parse().unwrap(),
            verdicts: Vec::new(),
            growth: None,
        };
        Report::of(student, Status::Graded(vec![method]))
    };
    let mut reports: Vec<Report> = class.iter().map(report).collect();
    let marked = marking.apply(&mut reports)?;
    Ok((marked.gradebook.unwrap(), marked.attention))
}

fn fill(gradebook: &str, column: Option<&str>, class: &[(&str, &str)]) -> (String, Vec<String>) {
    let marking = Marking {
        roster: Some(read(gradebook, column).unwrap()),
        ..Marking::default()
    };
    mark(marking, class).unwrap()
}

/// `gradebook` has a mark in braces wherever one is wanted.
#[track_caller]
fn assert_fills(gradebook: &str, column: Option<&str>, class: &[(&str, &str)]) -> Vec<String> {
    let empty: String = gradebook.split(['{', '}']).step_by(2).collect();
    let (filled, attention) = fill(&empty, column, class);
    assert_eq!(filled, gradebook.replace(['{', '}'], ""));
    attention
}

const CANVAS: &str = "\
Student,ID,Section,Lab 1 (501),Lab 10 (510),Current Score
,,,Manual Posting,,
    Points Possible,,,100.00,10.00,(read only)
\"Ash, Ann\",1001,A,,-1.5,3
\"Oak, Bo\",1002,=1+1,40,,
\"Cy, Cy\",1003,A,EX,,
\"Elm, Dee\",1004,A,12.35,,
\"Fir, Eve\",1005,A,,,
\"Yew, Fay\",1006,A,,,";

const CANVAS_CLASS: [(&str, &str); 6] = [
    ("ashann_1001_501_a.java", "75"),
    ("oakbo_1002_502_a.java", "12.5"),
    ("cycy_1003_503_a.java", "0"),
    ("elmdee_1004_504_a.java", "12.345"),
    ("firann_1005_505_a.java", "50"),
    ("yewfay_1009_506_a.java", "50"),
];

#[test]
fn canvas_is_matched_by_a_number_under_the_same_name_and_keeps_its_marks() {
    let (filled, attention) = fill(CANVAS, Some("lab 1"), &CANVAS_CLASS);
    assert_eq!(filled, CANVAS.replace("A,,-1.5", "A,75,-1.5"));
    let wanted = [
        "firann (1005): in g.csv that number is Fir, Eve (1005)",
        "yewfay (1009): not in g.csv",
        "Oak, Bo (1002): keeps 40, and does not get 12.5; --overwrite replaces it",
        "Cy, Cy (1003): keeps EX, and does not get 0",
        "nothing was found for Yew, Fay (1006)",
    ];
    assert_eq!(attention, wanted);
}

#[test]
fn only_numbers_are_overwritten() {
    let marking = Marking {
        roster: Some(read(CANVAS, Some("lab 1")).unwrap()),
        overwrite: true,
        ..Marking::default()
    };
    let (filled, _) = mark(marking, &CANVAS_CLASS[1..4]).unwrap();
    assert_eq!(filled, CANVAS.replace(",40,", ",12.5,"));
}

#[test]
fn one_student_marked_again_leaves_nobody_missing() {
    assert_eq!(fill(CANVAS, Some("lab 1"), &CANVAS_CLASS[..1]).1, [""; 0]);
}

#[test]
fn canvas_without_numbers_is_matched_by_name() {
    let class = [
        ("ashann_1001_501_a.java", "75"),
        ("liwei_1002_502_a.java", "5"),
    ];
    for sheet in [
        "Student,SIS Login ID,Section,Lab (501)\n\"Ash, Ann\",aash,A,{75}\n\"Wei, Li\",lwei,A,",
        "Student,ID,Section,Lab (501)\nAnn Ash,,A,{75}\nWei Li,7,A,",
        "Student Name,Student ID,Section,Lab\nPoints Possible,,,100\n\"Ash, Ann\",,A,{75}",
    ] {
        assert_fills(sheet, None, &class);
    }
}

#[test]
fn a_name_may_have_lost_its_accents_or_its_accented_letters() {
    let sheet =
        "Student,ID,Lab (501)\n\"Núñez, Éli\",1001,{1}\n\"Núñez, Zoë\",1002,{2}\n李 伟,1003,{3}";
    let class = [
        ("nunezeli_1001_501_a", "1"),
        ("nezzo_1002_502_a", "2"),
        ("_1003_503_a", "3"),
    ];
    assert_fills(sheet, None, &class);
}

#[test]
fn the_test_student_of_canvas_is_no_header() {
    for delimiter in [";", "\t"] {
        let sheet = "Student;ID;Lab (501)\nAsh, Ann;1001;{75}\nStudent, Test;1999;";
        assert_fills(&sheet.replace(';', delimiter), None, &CANVAS_CLASS[..1]);
    }
}

#[test]
fn the_column_is_never_guessed_and_must_have_our_total() {
    for column in [None, Some("Lab"), Some("Lab 2"), Some("ID")] {
        let refusal = read(CANVAS, column).unwrap_err();
        assert!(
            refusal
                .remedy()
                .unwrap()
                .ends_with("of \"Lab 1 (501)\", \"Lab 10 (510)\"")
        );
    }
    for (sheet, column) in [
        (CANVAS, Some("Lab 10")),
        ("Identifier,Grade,Maximum Grade\nParticipant 7,,10.00", None),
        (
            "Identifiant;Nom;Note;Note maximale\nParticipant7;Ann;;10,00",
            Some("Note"),
        ),
        (
            "Username,Lab Points Grade <Numeric MaxPoints:10 Weight:5>\n#a,",
            None,
        ),
        (
            "Username\tTotal [Total Pts: up to 100 Score] |1\tLab [Total Pts: 10 Score] |2",
            None,
        ),
    ] {
        let refusal = read(sheet, column).unwrap_err();
        assert_eq!(refusal.remedy(), Some("--points 2.5 would fit"), "{sheet}");
    }
}

#[test]
fn a_column_is_added_only_where_the_import_takes_it() {
    let class = [("aash", "75")];
    for sheet in [
        "Student,SIS Login ID,Section{,ChessProblems}\r\nPoints Possible,,{,100}\r\nAnn,aash{,,75}",
        "Username,{ChessProblems Points Grade,}End-of-Line Indicator\n#aash,{75,}#",
        "First name,Last name,ID number{,ChessProblems}\nAnn,Ash,aash{,75}",
    ] {
        assert_fills(sheet, None, &class);
        assert!(matches!(&warnings()[..], [only] if only.contains("new column")));
    }
    for sheet in [
        "Identifier,Full name,Status",
        "Last Name\tFirst Name\tUsername",
    ] {
        for column in [None, Some("Lab")] {
            assert!(
                read(sheet, column)
                    .unwrap_err()
                    .remedy()
                    .unwrap()
                    .contains("--column")
            );
        }
    }
}

#[test]
fn every_other_byte_stays() {
    let sheet = "\u{feff}\"Identifier\";Full name;Status;Grade;Maximum Grade;Feedback comments\r\n\
                 Participant 2001;\"Ann Ash\";\"a;\"\"b\"\";\r\nc\";{12,5};100,00;- so; \r\n\r\n\
                 ;;;;;\r\n\
                 Participant 2002; Bo Oak ;@;\"{7}\";100,00;\"Good;\nthanks\"\r";
    let class = [
        ("Ann Ash_2001_assignsubmission_file", "12.5"),
        ("Bo Oak_2002_assignsubmission_file", "7"),
    ];
    assert_eq!(assert_fills(sheet, None, &class), [""; 0]);
}

#[test]
fn the_decimal_sign_is_the_files_own() {
    for sheet in [
        "Username;Grade;Other\nann;{2.5};40.50",
        "Username;Grade;Other\nann;{2,5};1.001",
        "Username,Grade,Other\nann,{\"2,5\"},\"40,50\"",
        "Username\tGrade\nann\t{2.5}",
    ] {
        assert_fills(sheet, None, &[("ann", "2.5")]);
    }
}

#[test]
fn d2l_is_matched_by_name_unless_two_share_it() {
    let sheet = "OrgDefinedId,Last Name,First Name,Lab Points Grade,End-of-Line Indicator\n\
                 #3002,O'Åsh,Ann,{75},#\n#8,Oak,Bo,,#\n#9,Oak,Bo,,#\n#3004,Elm,Cy,,#";
    let class = [
        ("3001-7 - Ann OA\u{30a}sh - Sep 9, 2026 905 AM", "75"),
        ("3002-7 - Bo Oak - Sep 9, 2026 905 AM", "50"),
        ("3004-7 - Dee Fir - Sep 9, 2026 905 AM", "25"),
    ];
    let attention = assert_fills(sheet, None, &class);
    assert_eq!(
        attention[0],
        "Bo Oak (3002): fits both Bo Oak (8) and Bo Oak (9) in g.csv"
    );
}

#[test]
fn names_match_in_one_order_for_the_whole_class() {
    let class = [("Ash Ann", "1"), ("Oak Bo", "2"), ("Wei Li", "3")];
    let sheet = "First name,Last name,Grade\nAnn,Ash,{1}\nBo,Oak,{2}\nWei,Li,";
    assert_fills(sheet, None, &class);
    assert_fills(&sheet.replace(['{', '1', '2', '}'], ""), None, &class[..1]);
    assert_fills("Vorname;Nachname;Lab\nWei;Li;{3}", Some("Lab"), &class[2..]);
}

#[test]
fn moodles_groups_go_by_their_names() {
    let sheet = "Identifier,Full name,Group,Grade\n\
                 Participant 7,Bo Li,Owls,{5}\nParticipant 8,Ann Ash,Red_1,{9}\nParticipant 9,Cy Cox,Red_1,{9}";
    let since_4_1 = [
        ("Red 1_7_assignsubmission_file", "9"),
        ("Owls_8_assignsubmission_file", "5"),
        ("Bears_9_assignsubmission_file", "1"),
    ];
    let before = [
        ("Owls-Bo Li_7_assignsubmission_file_", "5"),
        ("Red 1-Ann Ash_8_assignsubmission_file_", "9"),
        ("Red 1-Participant_9_assignsubmission_file_", "9"),
    ];
    assert_fills(sheet, None, &before);
    assert_fills(sheet, None, &since_4_1);
    let blind = ["Full name,", "Bo Li,", "Ann Ash,", "Cy Cox,"];
    let blind = blind
        .iter()
        .fold(sheet.to_owned(), |sheet, name| sheet.replace(name, ""));
    assert_fills(&blind, None, &since_4_1);
}

#[test]
fn blackboard_goes_by_a_username_that_can_be_only_one() {
    let class = [("Lab_j_smith_attempt_2026-09-09-13-05-20.txt", "5")];
    let sheet = "Last Name\tFirst Name\tUsername\tLab [Total Pts: 100] |1\nSmith\tJo\tj_smith\tNeeds Grading";
    assert_eq!(
        fill(sheet, None, &class).0,
        sheet.replace("Needs Grading", "5")
    );
    let sheet = format!("{sheet}\nSmith\tAl\tsmith\t");
    assert_eq!(fill(&sheet, None, &class).0, sheet);
}

#[test]
fn a_folder_may_be_named_after_a_login_but_not_after_two() {
    let sheet = "First name,Surname,Username,Assignment: Lab (Real),Course total (Real)\n\
                 Ann,Ash,aash,{50},-\nBo,Oak,boak,,-\nCy,Elm,celm,,-";
    assert_fills(sheet, None, &[("monday/AAsh", "50"), ("boak/celm", "9")]);
    let (filled, _) = fill("Marks\n\nUsername,Grade\naash,-", None, &[("aash", "50")]);
    assert_eq!(filled, "Username,Grade\naash,50");
}

#[test]
fn what_is_no_gradebook_is_refused_with_its_cause() {
    let cause = |text| read(text, None).unwrap_err().to_string();
    assert!(cause("").contains("is no gradebook: it is empty"));
    assert!(cause("a,b\n1,2").contains("is no gradebook"));
    assert!(cause("Student,ID\r\n\r\nAsh, Ann,1001").starts_with("line 3 of g.csv has 3 cells"));
    assert!(cause("Student,ID\n\"Ash,1001\nOak,1002\n").starts_with("line 2 of g.csv has a quote"));
    let bytes = b"Student,ID\nZo\xeb,1001";
    let refusal = Roster::read("g.csv", bytes, None, &Request::default(), collect).unwrap_err();
    assert!(refusal.to_string().starts_with("g.csv, line 2: a byte"));
    assert!(
        refusal
            .remedy()
            .unwrap()
            .ends_with("--encoding windows-1252")
    );
}
