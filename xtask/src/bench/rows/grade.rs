use std::fs;

use crate::bench::row::Row;
use crate::bench::row::Target::{Faster, Within};
use crate::bench::timing::{Reading, Timing, wall_time};
use crate::{Result, java, process};

pub(super) fn rows() -> Vec<Row> {
    vec![
        Row::new(
            "jrandom: 10,000 draws below 97, against Java",
            Timing::criterion("jrandom", "bound", "10000 draws/prepared"),
            Timing::Java("NextIntTimer", &["97", "10000"]),
            Faster(3.0),
        ),
        Row::new(
            "grade: the textbook solution, against its own time",
            Timing::Custom(grade_the_textbook),
            Timing::Java("ScenarioTimer", &["0"]),
            Within(2.0),
        ),
        Row::new(
            "grade: a class of 300, against one of 30",
            Timing::Custom(|| grade_a_class(300)),
            Timing::Custom(|| grade_a_class(30)),
            Within(11.0),
        )
        .long(),
    ]
}

fn grade_the_textbook() -> Result<Reading> {
    if !java::has_jdk() {
        return Ok(Reading::Lacks("JDK"));
    }
    wall_time(process::guarini()?.args(["grade", "xtask/java/ChessProblems.java"]))
}

/// One method and one suite keep it short, and leave the grader's own work the largest share.
fn grade_a_class(students: usize) -> Result<Reading> {
    if !java::has_jdk() {
        return Ok(Reading::Lacks("JDK"));
    }
    let class = process::target().join(format!("class-of-{students}"));
    fs::create_dir_all(&class)?;
    for id in 1000..1000 + students {
        let name = format!("student_{id}_5{id}_ChessProblems.java");
        fs::write(
            class.join(name),
            include_str!("../../../java/ChessProblems.java"),
        )?;
    }
    wall_time(
        process::guarini()?
            .args(["grade", "--only=rooks", "--suite=second"])
            .arg(class),
    )
}
