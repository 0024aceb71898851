use super::*;

fn system_of(names: &[&str]) -> Option<System> {
    let names: Vec<String> = names.iter().map(|&name| name.to_owned()).collect();
    System::of(&names)
}

/// The name as the only one of its download.
fn tag(name: &str) -> Tag {
    let tag = system_of(&[name]).and_then(|system| system.read(name));
    tag.unwrap_or_else(|| panic!("{name}"))
}

#[test]
fn reads_each_systems_names() {
    for (name, wanted) in [
        ("ashann_1001_50001_ChessProblems-1.java", "ashann (1001)"),
        ("ashann_1001_50001_lab_200_300_b.java", "ashann (1001)"),
        ("ashann_LATE_1002_50002_Lab.zip", "ashann (1002) late"),
        (
            "de_la_ash--ann_late_7_50002_Lab.zip",
            "de_la_ash--ann (7) late",
        ),
        ("slate_1003_text.html", "slate (1003)"),
        ("team_3_1001_50001_Lab.zip", "team_3 (1001)"),
        ("team_3_LATE_1001_50001_5_Lab.zip", "team_3 (1001) late"),
        ("cs101_2_team_12_1001_text.html", "cs101_2_team_12 (1001)"),
        ("ashann_1001_50001_5_200_300_b.java", "ashann (1001)"),
        ("anon_a1B2c_50001_Util.java", "anon (anon_a1B2c)"),
        ("LATE_anon_12345_text.html", "anon (anon_12345) late"),
        ("ashann_LATE_1003_link.html", "ashann (1003) late"),
        ("Ann Ash_2001_assignsubmission_file", "Ann Ash (2001)"),
        (
            "Ann Ash_2001_assignsubmission_onlinetext_",
            "Ann Ash (2001)",
        ),
        (
            "Ånn_Ash_2001_assignsubmission_file_Lab_1_200_a.java",
            "Ånn_Ash (2001)",
        ),
        ("Default group_assignsubmission_file", "Default group"),
        (
            "3001-777 - N0123 - Ann Ash- Sep 9, 2026 905 PM",
            "Ann Ash (3001)",
        ),
        (
            "3001-777 - Ann Ash-Oak - Sep 9, 2026 1105 AM - a - 2026.java",
            "Ann Ash-Oak (3001)",
        ),
        (
            "3001-777 - Ann Ash- Sep 9, 2026 905\u{202f}PM",
            "Ann Ash (3001)",
        ),
        (
            "3001-777 - Ann Ash - 2026-09-09 1305 - 5.zip",
            "Ann Ash (3001)",
        ),
        (
            "lab_5_20261001_attempt_2026-09-09-13-05-20.txt",
            "lab_5_20261001",
        ),
    ] {
        let student = tag(name).student;
        let late = if student.is_late { " late" } else { "" };
        assert_eq!(student.in_full() + late, wanted);
    }
    for name in [
        "smith_ChessProblems.java",
        "lab_5_2_final.zip",
        "a_2026_0909_b.png",
        "1-2 - a - b",
        "my_second_attempt_2026.java",
    ] {
        assert_eq!(system_of(&[name]), None, "{name}");
    }
}

#[test]
fn what_a_student_calls_a_file_names_nobody() {
    let starts = [
        (System::Canvas, "bellbob_1002_50003_"),
        (System::Canvas, "anon_a1B2c_50003_"),
        (System::Moodle, "Bob Bell_7_assignsubmission_file_"),
        (System::D2l, "3002-777 - Bob Bell - Sep 9, 2026 905 AM - "),
        (
            System::Blackboard,
            "Lab 5_bbell_attempt_2026-09-09-13-05-20_",
        ),
    ];
    for (system, start) in starts {
        for (_, other) in starts
            .into_iter()
            .chain([(system, "assignsubmission_file_")])
        {
            let honest = tag(&format!("{start}Lab.java")).student;
            let misleading = tag(&format!("{start}{other}Lab.java")).student;
            assert_eq!((misleading.system, misleading), (Some(system), honest));
        }
    }
}

#[test]
fn an_assignment_with_numbers_in_its_name_is_not_canvas() {
    let names = [
        "hw_1_2026_aash_attempt_2026-09-09-13-05-20.txt",
        "hw_1_2026_aash_attempt_2026-09-09-13-05-20_Lab.java",
    ];
    assert_eq!(system_of(&names), Some(System::Blackboard));
}

#[test]
fn a_report_goes_back_under_a_name_that_the_upload_takes() {
    for (name, wanted) in [
        (
            "ashann_LATE_1001_50001_a.zip",
            "ashann_LATE_1001_50001_feedback.txt",
        ),
        (
            "Ann_Ash_2001_assignsubmission_onlinetext_",
            "Ann Ash_2001_assignsubmission_file/feedback.txt",
        ),
        (
            "1-7 - Ann - Sep 9, 2026 905 AM",
            "1-7 - Ann - Sep 9, 2026 905 AM/feedback.txt",
        ),
        (
            "1-7 - Ann - Sep 9, 2026 905 AM - a.zip",
            "1-7 - Ann - Sep 9, 2026 905 AM - feedback.txt",
        ),
    ] {
        assert_eq!(tag(name).student.return_as.unwrap(), wanted);
    }
}

#[test]
fn attempts_are_ordered_by_time_and_not_by_spelling() {
    let order = |date: &str| tag(&format!("3001-777 - Ann Ash - {date}")).order;
    let in_order = [
        "Sep 9, 2026 1205 AM",
        "Sep 9, 2026 905 AM",
        "Sep 9, 2026 1105 AM",
        "Sep 9, 2026 1201 PM",
        "Sep 9, 2026 105\u{202f}PM",
        "9 September 2026 13_06",
        "2026-09-09 1307",
        "Sept. 9, 2026 108 p.m.",
        "Sep 10, 2026 100 AM",
        "Oct 1, 2026 100 AM",
        "Jan 1, 2027 100 AM",
    ];
    let moments = in_order.map(|date| order(date).expect(date));
    assert!(moments.is_sorted_by(|a, b| a < b), "{moments:?}");
    // Finnish for November, and a date whose day and month may be either way round.
    assert_eq!(
        ["9 marraskuuta 2026 905", "9-10-2026 905"].map(order),
        [None; 2]
    );
}
