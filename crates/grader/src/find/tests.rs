use std::fs;
use std::io::{Cursor, Write};

use guarini_search::Control;
use zip::write::{SimpleFileOptions, ZipWriter};

use super::*;
use crate::watch::tests::{collect, warnings};

const SOLUTION: &[u8] = b"public class ChessProblems { int x = Util.X; }";
const UTIL: &[u8] = b"class Util { static int X = Deep.X; }";
const MISNAMED: &[u8] = b"public class Lab5 { int countPawnMoves(int n, char[][] b) {} }";
const TESTER: &[u8] = b"import org.junit.Test; class TestChessProblems { ChessProblems it; }";

type Files<'a> = &'a [(&'a str, &'a [u8])];

fn zip(files: Files<'_>) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive
            .start_file(name, SimpleFileOptions::default())
            .unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// For each row: the student, and the files to compile or the result; then how many are not graded.
fn rows(files: Files<'_>, given: &[&str]) -> Vec<String> {
    let root = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = root.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    let given: Vec<_> = given.iter().map(|path| root.path().join(path)).collect();
    let watch = Watch {
        control: Control::new(),
        warn: collect,
    };
    let row = |it: Submission| {
        let work = match it.files {
            Ok(files) => {
                Vec::from_iter(files.iter().map(|it| names::file_name(it.0.as_ref()))).join(" ")
            }
            Err(Status::Unreadable(cause)) => cause,
            Err(_) => "none".to_owned(),
        };
        let late = if it.student.is_late { " late" } else { "" };
        format!(
            "{}{late}: {work} +{}",
            it.student.in_full(),
            it.not_graded.len()
        )
    };
    let class = find(&given, &Request::default(), watch).unwrap();
    class.submissions.into_iter().map(row).collect()
}

/// The rows of a download, which must be the same for the zip, the folder and a zip of the folder.
fn download(files: Files<'_>) -> Vec<String> {
    let paths = Vec::from_iter(files.iter().map(|it| format!("class/{}", it.0)));
    let unpacked = Vec::from_iter(
        paths
            .iter()
            .zip(files)
            .map(|(path, file)| (&**path, file.1)),
    );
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
        ("ann_1001_50000_ChessProblems.java", SOLUTION),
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
        "ann (1001): ann_1001_50001_ChessProblems-1.java ann_1001_50002_Util-1.java +1",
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
    assert!(matches!(&warnings()[..], [only] if only.contains("50000_ChessProblems.java: ")));
}

#[test]
fn groups_whose_names_end_in_one_number_stay_apart() {
    let found = download(&[
        ("blue_301_1003_50003_ChessProblems.java", SOLUTION),
        ("group_3_1001_50001_ChessProblems.java", SOLUTION),
        ("red_301_1004_50004_ChessProblems.java", SOLUTION),
        ("team_3_1002_50002_ChessProblems.java", SOLUTION),
    ]);
    let students = Vec::from_iter(found.iter().flat_map(|row| row.split(':').next()));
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
        "Ann Ash (2002): ChessProblems.java +1",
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
    assert_eq!(warnings().len(), 3);
}

#[test]
fn no_attempt_is_called_earlier_if_its_date_is_not_understood() {
    let found = download(&[
        ("3001-777 - Ann Ash - 1 déc. 2026 905/Util.java", UTIL),
        ("3001-777 - Ann Ash - 9 nov. 2026 905/Lab.java", SOLUTION),
        ("3002-777 - Bo Oak - 1 déc. 2026 905/Lab.java.txt", SOLUTION),
    ]);
    let wanted = [
        "Ann Ash (3001): Lab.java Util.java +0",
        "Bo Oak (3002): Lab.java.txt +0",
    ];
    assert_eq!(found, wanted);
    assert!(matches!(&warnings()[..], [only] if only.contains("\"1 déc. 2026 905\" is not")));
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
        "eve: ChessProblems.java Util.java +2",
    ];
    assert_eq!(found, wanted);
    assert_eq!(warnings().len(), 2);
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
    let record = huge.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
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
