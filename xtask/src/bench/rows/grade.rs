use std::fs;

use crate::bench::row::Row;
use crate::bench::row::Target::{Faster, Within};
use crate::bench::scale::Scale;
use crate::bench::timing::{Reading, Timing, wall_time};
use crate::{Result, java, process};

/// It keeps a large class short, and leaves the grader's own work the largest share.
const ONE_METHOD: &[&str] = &["--suite=second", "--only=rooks"];

pub(super) fn rows() -> Vec<Row> {
    vec![
        Row::new(
            "jrandom: 10,000 draws below 97, against Java",
            Timing::criterion("bound", "10000 draws/prepared"),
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
            "grade: a class of twelve, against 1.1 s a student",
            Timing::Custom(|scale| grade_a_class(scale, 12, &["--suite=second"])),
            Timing::Stated(13.2),
            Faster(1.5),
        ),
        Row::new(
            "grade: a class of 300, against one of 30",
            Timing::Custom(|scale| grade_a_class(scale, 300, ONE_METHOD)),
            Timing::Custom(|scale| grade_a_class(scale, 30, ONE_METHOD)),
            Within(11.0),
        ),
    ]
}

fn grade_the_textbook(scale: Scale) -> Result<Reading> {
    if !java::has_jdk() {
        return Ok(Reading::Lacks("JDK"));
    }
    let mut grade = scale.guarini()?;
    grade.args(["grade", "xtask/java/ChessProblems.java"]);
    wall_time(scale, grade.args(scale.pick(&[][..], ONE_METHOD)))
}

fn grade_a_class(scale: Scale, students: usize, flags: &[&str]) -> Result<Reading> {
    if !java::has_jdk() {
        return Ok(Reading::Lacks("JDK"));
    }
    let students = scale.pick(students, 2);
    let class = process::target().join(format!("class-of-{students}"));
    fs::create_dir_all(&class)?;
    for id in 1000..1000 + students {
        // Each has a constant of its own, so that no two solutions are the same.
        let source = include_str!("../../../java/ChessProblems.java");
        let own = format!("class ChessProblems {{ static final int ID = {id};");
        let name = format!("student_{id}_5{id}_ChessProblems.java");
        fs::write(
            class.join(name),
            source.replace("class ChessProblems {", &own),
        )?;
    }
    wall_time(scale, scale.guarini()?.arg("grade").args(flags).arg(class))
}
