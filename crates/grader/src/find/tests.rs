use std::fs;
use std::io::{Cursor, Write};

use guarini_search::Control;
use zip::write::{SimpleFileOptions, ZipWriter};

use super::*;
use crate::watch::tests::{collect, warnings};

const SOLUTION: &[u8] = b"public class ChessProblems { int x = Util.X; }";
const OTHER: &[u8] = b"public class ChessProblems { int x = 2; }";
const UTIL: &[u8] = b"class Util { static int X = Deep.X; }";
const MISNAMED: &[u8] = b"public class Lab5 { int countPawnMoves(int n, char[][] b) {} }";
const TESTER: &[u8] = b"import org.junit.Test; class TestChessProblems { ChessProblems it; }";

pub(crate) type Files<'a> = &'a [(&'a str, &'a [u8])];

pub(crate) fn zip(files: Files<'_>) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive
            .start_file(name, SimpleFileOptions::default())
            .unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

pub(crate) fn folder_of(files: Files<'_>) -> tempfile::TempDir {
    let root = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = root.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    root
}

pub(crate) fn watch() -> Watch<'static> {
    Watch {
        control: Control::new(),
        warn: collect,
    }
}

pub(crate) fn class_in(root: &Path, given: &[&str]) -> Class {
    let given: Vec<_> = given.iter().map(|path| root.join(path)).collect();
    find(&given, &Request::default(), watch()).unwrap()
}

fn rows(files: Files<'_>, given: &[&str]) -> Vec<String> {
    rows_in(folder_of(files).path(), given)
}

/// For each row: the student, and each rival's files or result; then how many files are in none.
fn rows_in(root: &Path, given: &[&str]) -> Vec<String> {
    let row = |submission: Submission| {
        let (mut works, mut unused) = (Vec::new(), submission.files);
        for mut rival in submission.rivals {
            let (work, paths) = match rival.builds.pop().unwrap() {
                Ok(files) => {
                    let paths: Vec<String> = files.into_iter().map(|(path, _)| path).collect();
                    let names: Vec<_> = paths
                        .iter()
                        .map(|path| names::file_name(path.as_ref()))
                        .collect();
                    (names.join(" "), paths)
                }
                Err(Status::Unreadable(cause) | Status::Held(cause)) => (cause, vec![rival.source]),
                Err(_) => ("none".to_owned(), Vec::new()),
            };
            unused.retain(|path| !paths.contains(path));
            works.push(work);
        }
        let student = submission.student;
        let late = if student.is_late { " late" } else { "" };
        format!(
            "{}{late}: {} +{}",
            student.in_full(),
            works.join(" or "),
            unused.len()
        )
    };
    class_in(root, given)
        .submissions
        .into_iter()
        .map(row)
        .collect()
}

/// The rows of a download, which must be the same for the zip, the folder and a zip of the folder.
fn download(files: Files<'_>) -> Vec<String> {
    let paths: Vec<String> = files
        .iter()
        .map(|(name, _)| format!("class/{name}"))
        .collect();
    let unpacked: Vec<_> = paths
        .iter()
        .zip(files)
        .map(|(path, file)| (&**path, file.1))
        .collect();
    let found = rows(&unpacked, &["class"]);
    assert_eq!(
        rows(&[("class.zip", &zip(&unpacked))], &["class.zip"]),
        found
    );
    warnings();
    assert_eq!(rows(&[("class.zip", &zip(files))], &["class.zip"]), found);
    found
}

#[test]
fn a_canvas_download_gives_one_row_a_student() {
    let project = zip(&[
        ("Lab/ChessProblems.java", SOLUTION),
        ("Lab/ChessProblems.class", b""),
        ("Lab/TestChessProblems.java", TESTER),
        ("Lab/Util.java", UTIL),
        ("Lab/Deep.java", b"class Deep {}"),
        ("Lab/Unfinished.java", b"class Unfinished {"),
        ("__MACOSX/Lab/._ChessProblems.java", b"\0"),
    ]);
    let found = download(&[
        ("ann_1001_50001_ChessProblems-1.java", SOLUTION),
        ("ann_1001_50000_ChessProblems.java", OTHER),
        ("ann_1001_50002_Util-1.java", UTIL),
        (
            "bo_LATE_1002_50003_Lab.zip",
            &zip(&[("inner.ZIP", &project)]),
        ),
        ("cy_1003_50004_Lab5.java", MISNAMED),
        ("dee_1004_50005_ChessProblems.class", b""),
        ("dee_1005_50006_ChessProblems.java-1.txt", SOLUTION),
        ("eve_1006_text.html", b""),
        ("fay_1007_50007_Lab.zip", &project[..100]),
    ]);
    let wanted = [
        "ann (1001): ann_1001_50000_ChessProblems.java or ann_1001_50001_ChessProblems-1.java ann_1001_50002_Util-1.java +0",
        "bo (1002) late: ChessProblems.java Util.java Deep.java +3",
        "cy (1003): cy_1003_50004_Lab5.java +0",
        "dee (1004): none +1",
        "dee (1005): dee_1005_50006_ChessProblems.java-1.txt +0",
        "eve (1006): none +1",
    ];
    assert_eq!(found[..6], wanted);
    assert!(
        found[6].starts_with("fay (1007): it is damaged") && found.len() == 7,
        "{found:?}"
    );
    assert_eq!(warnings(), [""; 0]);
}

#[test]
fn groups_whose_names_end_in_one_number_stay_apart() {
    let found = download(&[
        ("blue_301_1003_50003_ChessProblems.java", SOLUTION),
        ("group_3_1001_50001_ChessProblems.java", SOLUTION),
        ("red_301_1004_50004_ChessProblems.java", SOLUTION),
        ("team_3_1002_50002_ChessProblems.java", SOLUTION),
    ]);
    let students: Vec<_> = found.iter().flat_map(|row| row.split(':').next()).collect();
    let wanted = ["blue (301)", "group_3 (1001)", "red (301)", "team_3 (1002)"];
    assert_eq!(students, wanted);
}

#[test]
fn a_moodle_download_gives_one_row_a_student() {
    let lab = zip(&[
        ("old/ChessProblems.java", MISNAMED),
        ("src/chess/ChessProblems.java", SOLUTION),
    ]);
    let found = download(&[
        (
            "Ann Ash_2001_assignsubmission_file/ChessProblems.java",
            SOLUTION,
        ),
        (
            "Ann Ash_2001_assignsubmission_onlinetext/onlinetext.html",
            b"",
        ),
        ("Ann Ash_2002_assignsubmission_file_/Lab.zip", &lab),
        ("Bø Oak_2003_assignsubmission_file_report.pdf", b""),
        (". Cy_2004_assignsubmission_file/._ChessProblems.java", b""),
        (". Cy_2004_assignsubmission_file/.project", b""),
        ("emailed/ChessProblems.java", SOLUTION),
    ]);
    let wanted = [
        ". Cy (2004): none +0",
        "Ann Ash (2001): ChessProblems.java +1",
        "Ann Ash (2002): ChessProblems.java or ChessProblems.java +0",
        "Bø Oak (2003): none +1",
        "emailed: ChessProblems.java +0",
    ];
    assert_eq!(found, wanted);
}

#[test]
fn in_d2l_the_latest_attempt_counts() {
    let found = download(&[
        (
            "3001-777 - Ann Ash - Sep 10, 2026 905 AM/Second.java",
            SOLUTION,
        ),
        (
            "3001-777 - Ann Ash - Sep 9, 2026 1105 PM - ChessProblems.java",
            SOLUTION,
        ),
        ("3001-777 - Ann Ash - Sep 9, 2026 1105 PM - Util.java", UTIL),
        ("index.html", b""),
    ]);
    assert_eq!(found, ["Ann Ash (3001): Second.java +2"]);
    assert!(matches!(&warnings()[..], [only] if only.contains("index.html")));
}

#[test]
fn no_attempt_is_called_earlier_if_its_date_is_not_understood() {
    let found = download(&[
        ("3001-777 - Ann Ash - 1 déc. 2026 905/Util.java", UTIL),
        ("3001-777 - Ann Ash - 9 nov. 2026 905/Lab.java", SOLUTION),
        ("3002-777 - Bo Oak - 1 déc. 2026 905/Lab.java.txt", SOLUTION),
        ("3002-777 - Bo Oak - Nov 9, 2026 905 AM/Lab.java", OTHER),
    ]);
    let wanted = [
        "Ann Ash (3001): Lab.java Util.java +0",
        "Bo Oak (3002): Lab.java.txt or Lab.java +0",
    ];
    assert_eq!(found, wanted);
}

#[test]
fn a_plain_class_goes_by_folders_and_names() {
    let found = download(&[
        ("TestChessProblems.java", TESTER),
        ("ann/src/chess/ChessProblems.java", SOLUTION),
        ("ann/shots/shot_2026_1109_a.png", b""),
        ("bo/notes.txt", b""),
        ("cy_ChessProblems-1.java", SOLUTION),
        ("cy_Util.java", UTIL),
        ("dee.java", SOLUTION),
        ("eve.zip", &zip(&[("ChessProblems (1).java", SOLUTION)])),
        ("fay/MyChessProblems.java", SOLUTION),
        ("gus.java", MISNAMED),
    ]);
    let wanted = [
        "ann: ChessProblems.java +1",
        "bo: none +1",
        "cy: cy_ChessProblems-1.java cy_Util.java +0",
        "dee: dee.java +0",
        "eve: ChessProblems (1).java +0",
        "fay: MyChessProblems.java +0",
        "gus: gus.java +0",
    ];
    assert_eq!(found, wanted);
    assert!(matches!(&warnings()[..], [only] if only.contains("TestChessProblems.java")));
}

#[test]
fn sections_and_spare_copies_are_told_apart() {
    let found = download(&[
        ("export/a/ann/src/chess/ChessProblems.java", SOLUTION),
        ("export/a/bo/notes.txt", b""),
        ("export/a/cy_ChessProblems.java", SOLUTION),
        ("export/eve/bin/Other.class", b""),
        (
            "export/eve/old/ChessProblems.java",
            b"class ChessProblems {}",
        ),
        ("export/eve/src/ChessProblems.java", SOLUTION),
        ("export/eve/src/Util.java", UTIL),
        ("index.html", b""),
    ]);
    let wanted = [
        "a/ann: ChessProblems.java +0",
        "a/bo: none +1",
        "a/cy: cy_ChessProblems.java +0",
        "eve: ChessProblems.java or ChessProblems.java Util.java +1",
    ];
    assert_eq!(found, wanted);
    assert_eq!(warnings().len(), 1);
}

#[test]
fn a_solution_finds_its_helper_however_it_is_named() {
    let files: Files<'_> = &[
        ("ann/src/ChessProblems.java", SOLUTION),
        ("ann/src/Util.java", UTIL),
    ];
    for given in [
        &["ann"][..],
        &[files[0].0],
        &[files[1].0, files[0].0],
        &["ann/src//Util.java", files[0].0],
    ] {
        assert_eq!(rows(files, given), ["ann: ChessProblems.java Util.java +0"]);
    }
}

#[test]
fn a_folder_with_another_class_says_which() {
    let found = rows(&[("ann/Lab5.java", MISNAMED)], &["ann"]);
    assert!(found[0].contains("try --class Lab5"), "{found:?}");
}

#[test]
fn an_archive_past_a_limit_costs_only_its_own_row() {
    let mut deep = zip(&[("ChessProblems.java", SOLUTION)]);
    for _ in 0..4 {
        deep = zip(&[("next.zip", &deep)]);
    }
    // The central directory's record of the unpacked size.
    let mut huge = zip(&[("ChessProblems.java", SOLUTION)]);
    let record = huge
        .windows(4)
        .position(|bytes| bytes == b"PK\x01\x02")
        .unwrap();
    huge[record + 24..][..4].copy_from_slice(&(257_u32 << 20).to_le_bytes());
    let found = download(&[
        ("ann.zip", &deep),
        ("bo.zip", &huge),
        (
            "cy.zip",
            &zip(&[(&("a/".repeat(65) + "ChessProblems.java"), SOLUTION)]),
        ),
        (
            "dee.zip",
            &zip(&[("../..\\../ChessProblems.java", SOLUTION)]),
        ),
    ]);
    let wanted = [
        "ann: it is past the limit of 4 archives within one another +0",
        "bo: it is past the limit of 256 MiB unpacked +0",
        "cy: it is past the limit of 64 folders deep +0",
        "dee: ChessProblems.java +0",
    ];
    assert_eq!(found, wanted);
}

#[test]
fn in_canvas_the_latest_attempt_counts_across_downloads_in_either_order() {
    let first = zip(&[
        ("ann_1001_50001_A.java", SOLUTION),
        ("ann_1001_50002_Util.java", UTIL),
    ]);
    let second = zip(&[("ann_1001_50009_B.java", OTHER)]);
    let files: Files<'_> = &[("a.zip", &first), ("b.zip", &second), ("c.zip", &second)];
    for given in [&["a.zip", "b.zip"][..], &["b.zip", "a.zip"], &["."]] {
        let found = rows(files, given);
        assert!(
            matches!(&found[..], [only] if only.starts_with("ann (1001): ann_1001_50009_B.java +")),
            "{found:?}"
        );
    }
}

#[test]
fn in_blackboard_the_assignment_is_what_all_names_share() {
    let found = download(&[
        ("lab_5_a_ash_attempt_2026-09-08-10-00-00_Old.java", OTHER),
        ("lab_5_a_ash_attempt_2026-09-09-09-00-00_New.java", SOLUTION),
        (
            "lab_5_bli_attempt_2026-09-09-13-05-21.txt",
            b"Name: Bo Li\nclass ChessProblems {}",
        ),
    ]);
    assert_eq!(
        found,
        [
            "a_ash: lab_5_a_ash_attempt_2026-09-09-09-00-00_New.java +1",
            "bli: none +1"
        ]
    );
}

#[test]
fn nobody_in_a_plain_class_can_hand_in_a_download() {
    for inner in [
        "Jay_1010_assignsubmission_file/Lab.java",
        "jayjo_1010_50001_Lab.java",
    ] {
        let found = download(&[
            (&format!("ann/{inner}"), SOLUTION),
            ("bo/Lab.java", SOLUTION),
        ]);
        assert!(
            found[0].starts_with("ann: ") && found.len() == 2,
            "{found:?}"
        );
    }
}

#[test]
fn one_file_of_a_download_is_still_its_students_and_has_their_helpers() {
    let files: Files<'_> = &[
        ("ann_1001_50001_Lab.java", SOLUTION),
        ("ann_1001_50002_Lab-1.java", OTHER),
        ("ann_1001_50003_Util.java", UTIL),
        ("bo_1002_50004_Deep.java", b"class Deep {}"),
        (
            "Cy_7_assignsubmission_file/Jo_8_assignsubmission_file/Lab.java",
            SOLUTION,
        ),
        (
            "Cy_7_assignsubmission_file/Jo_8_assignsubmission_file/Util.java",
            UTIL,
        ),
    ];
    assert_eq!(
        rows(files, &[files[0].0]),
        ["ann (1001): ann_1001_50001_Lab.java ann_1001_50003_Util.java +0"]
    );
    assert_eq!(
        rows(files, &[files[4].0]),
        ["Cy (7): Lab.java Util.java +0"]
    );
}

#[test]
fn a_classmates_loose_file_is_no_helper() {
    let found = download(&[
        ("ann.java", SOLUTION),
        ("bo.java", UTIL),
        ("cy.java", OTHER),
    ]);
    assert_eq!(found, ["ann: ann.java +0", "cy: cy.java +0"]);
}

#[test]
fn each_copy_of_a_helper_makes_a_rival_up_to_a_limit() {
    let names: Vec<String> = (0..17).map(|copy| format!("cy/Util-{copy}.java")).collect();
    let mut files = vec![
        ("ann/ChessProblems.java", SOLUTION),
        ("ann/Util (1).java", b"class Util {}"),
        ("ann/Util.java", UTIL),
        ("bo/ChessProblems.java", OTHER),
        (
            "bo/bin/ChessProblems.java",
            b"/* same */ public class ChessProblems{int x=2;}",
        ),
        ("cy/ChessProblems.java", SOLUTION),
    ];
    files.extend(names.iter().map(|name| (&**name, UTIL)));
    let wanted = [
        "ann: ChessProblems.java Util (1).java or ChessProblems.java Util.java +0",
        "bo: ChessProblems.java +1",
        "cy: more than 16 files may be the solution +17",
    ];
    assert_eq!(download(&files), wanted);
}

#[test]
fn text_is_a_solution_only_if_it_is_java_throughout() {
    let found = download(&[
        (
            "ann/answer.txt",
            b"// mine\nimport java.util.*; class ChessProblems {}",
        ),
        (
            "bo/ChessProblems.txt",
            b"Write a class ChessProblems with four methods.",
        ),
        ("cy/ChessProblems.java", OTHER),
    ]);
    assert_eq!(found[..2], ["ann: answer.txt +0", "bo: none +1"]);
}

#[test]
fn a_byte_that_is_not_valid_passes_only_in_a_comment() {
    let files: Files<'_> = &[
        ("ann/Lab.java", b"class ChessProblems {} // Zo\xeb"),
        ("bo/Lab.java", SOLUTION),
        (
            "bo/Util.java",
            b"// \xeb\r\nclass Util { char c = '\xeb'; }",
        ),
    ];
    let found = download(files);
    assert_eq!(found[0], "ann: Lab.java +0");
    assert!(
        found[1].starts_with("bo: line 2 of Util.java: a byte"),
        "{found:?}"
    );
    assert!(found[1].contains("--encoding windows-1252"));
    let class = class_in(folder_of(files).path(), &["ann"]);
    let (_, text) = class.submissions[0].rivals[0].builds[0].as_ref().unwrap()[0];
    assert_eq!(
        class.store.get(text).unwrap(),
        "class ChessProblems {} // Zo?"
    );
}

/// Each link leads to a classmate's work.
const LINKS: [(&str, &str); 5] = [
    ("bo/ChessProblems.java", "../ann/ChessProblems.java"),
    ("cy/src", "../ann"),
    ("dee/Util.java", "../ann/Util.java"),
    ("eve/Lab.zip", "../../ann.zip"),
    ("fay", "ann"),
];

fn assert_no_link_was_followed(found: &[String]) {
    let wanted = [
        "ann: ChessProblems.java Util.java +0",
        "bo: it is a link, and links are not followed +0",
        "cy: none +1",
        "dee: ChessProblems.java +1",
        "eve: it is a link, and links are not followed +0",
    ];
    assert_eq!(found, wanted);
    assert!(matches!(&warnings()[..], [only] if only.contains("fay: it is a link")));
}

#[cfg(unix)]
#[test]
fn links_in_a_folder_are_never_followed() {
    let root = folder_of(&[
        ("class/ann/ChessProblems.java", SOLUTION),
        ("class/ann/Util.java", UTIL),
        ("class/dee/ChessProblems.java", SOLUTION),
        ("ann.zip", &zip(&[("ChessProblems.java", SOLUTION)])),
    ]);
    let class = root.path().join("class");
    for (link, target) in LINKS {
        fs::create_dir_all(class.join(link).parent().unwrap()).unwrap();
        std::os::unix::fs::symlink(target, class.join(link)).unwrap();
    }
    assert_no_link_was_followed(&rows_in(&class, &["."]));
    let named = rows_in(&class, &["bo/ChessProblems.java", "dee/ChessProblems.java"]);
    assert_eq!(
        named,
        [
            "bo: it is a link, and links are not followed +0",
            "dee: ChessProblems.java +0"
        ]
    );
}

#[test]
fn links_in_a_zip_are_never_followed() {
    let files = zip(&[
        ("ann/ChessProblems.java", SOLUTION),
        ("ann/Util.java", UTIL),
        ("dee/ChessProblems.java", SOLUTION),
    ]);
    let mut archive = ZipWriter::new_append(Cursor::new(files)).unwrap();
    for (link, target) in LINKS {
        archive
            .add_symlink(link, target, SimpleFileOptions::default())
            .unwrap();
    }
    let archive = archive.finish().unwrap().into_inner();
    assert_no_link_was_followed(&rows(&[("class.zip", &archive)], &["class.zip"]));
}
