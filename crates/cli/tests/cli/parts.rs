//! `--shard`, `sum` and `--checkpoint`.

use std::fs::{self, File};
use std::path::Path;

use guarini_answers::read_question;
use serde_json::json;

use crate::support::{Run, command, guarini, piped};

fn words(line: &str) -> Vec<&str> {
    line.split_whitespace().collect()
}

fn part(question: &str, index: usize, of: usize) -> String {
    let line = format!("{question} --json --shard {index}/{of} --threads {index}");
    guarini(&words(&line)).answer().to_owned() + "\n"
}

fn sum(parts: &[&str]) -> Run {
    piped(&["sum", "-"], parts.concat())
}

fn kept(question: &str, file: &Path) -> Run {
    guarini(
        &[
            &words(question)[..],
            &["--checkpoint", file.to_str().unwrap()],
        ]
        .concat(),
    )
}

fn fixture(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/checkpoints");
    fs::read_to_string(folder.join(name)).unwrap()
}

const QUESTIONS: [&str; 15] = [
    "place n queens --size 0..10",
    "place 2..5 queens --size 5..6",
    "place any queens --by-count --size 6",
    "place 2 kings 2 nightriders --size 5 --wrap torus",
    "place 3 queens --board ..#../...../#..../.....",
    "dominate min queens --size 0..8",
    "dominate 4..5 queens --size 7 --independent",
    "dominate min bishops --size 5 --total",
    "dominate min knights --size 3 --total",
    "dominate any queens --by-count --size 4",
    "dominate min queens --size 4x4x4",
    "dominate 3 queens --size 4 --shape hexagon",
    "perft 5",
    "perft 3 --divide",
    "perft 0",
];

#[test]
fn the_sum_of_the_parts_is_the_whole_answer() {
    for question in QUESTIONS {
        let parts = [3, 1, 2, 1].map(|index| part(question, index, 3)).concat();
        let whole = guarini(&words(&format!("{question} --json")));
        let added = piped(&["sum", "-", "--json"], parts);
        assert_eq!(added.answer(), whole.answer(), "{question}");
    }
}

#[test]
fn the_parts_of_a_search_share_its_work() {
    for (question, whole) in [("dominate 5 queens", 4860), ("perft 4", 197_281)] {
        for index in 1..=2 {
            let run = guarini(&words(&format!("{question} --shard {index}/2")));
            let count: u64 = run.answer().parse().unwrap();
            assert!((whole / 5..whole * 4 / 5).contains(&count), "{question}");
        }
    }
}

#[test]
fn sum_names_the_parts_to_run_again() {
    let question = "place n queens --size 9..10";
    let [one, two, three] = [1, 2, 3].map(|index| part(question, index, 3));
    let refusal = |parts: &[&str]| sum(parts).refusal().to_owned();
    assert!(refusal(&[&one, &three, &one]).contains("part 2 of 3 is missing"));
    assert!(refusal(&[&one]).contains("for I in 2-3"));
    // Jobs that were all killed after one term, or in the middle of a line.
    let firsts = [&one, &two, &three].map(|part| part.split_inclusive('\n').next().unwrap());
    assert!(refusal(&firsts).contains("parts 1-3 of 3 are missing or unfinished"));
    assert!(refusal(&[&one, &two, &three[..three.len() - 9]]).contains("for I in 3"));

    let foreign = part("place n queens --size 9..11", 2, 3);
    assert!(
        refusal(&[&foreign, &one, &three]).contains("part 2/3 of \"place n queens --size 9..11")
    );
    assert!(refusal(&[&one, &two, &three, &part(question, 2, 4)]).contains("part 2/4"));
    let changed = two.replacen("\"count\":\"", "\"count\":\"1", 1);
    assert!(refusal(&[&one, &changed, &three]).contains("part 2/3 was changed"));
    assert!(refusal(&[&one, &two, &three, "6508\n"]).contains("<stdin>:7"));
    assert!(refusal(&[]).contains("no part"));
    let chatty = sum(&[&one, "job 7 was started again\n", &two, &three]);
    assert_eq!(chatty.answer(), "9 352\n10 724");
}

#[test]
fn sum_refuses_another_plan_and_a_conflict() {
    let question = "place n queens --size 10";
    let [one, three] = [1, 3].map(|index| part(question, index, 3));
    let mixed = sum(&[&one, &fixture("another-version.jsonl"), &three]);
    assert!(mixed.refusal().contains("part 2 of 3 is of another plan"));
    let conflict = sum(&[&fixture("conflict.jsonl")]);
    assert!(conflict.refusal().contains("part 2 of 2 is given twice"));
}

#[test]
fn a_checkpoint_goes_on_from_any_byte_on_any_threads() {
    let folder = tempfile::tempdir().unwrap();
    let others = [
        "place max queens --size 8 --distinct",
        "place n queens --size 11 --shard 2/3",
        "dominate min queens --size 7..9 --no-count",
        "dominate any queens --size 5",
    ];
    for (question, name) in QUESTIONS.into_iter().chain(others).zip(0..) {
        let file = folder.path().join(name.to_string());
        let plain = guarini(&words(question));
        let first = kept(&format!("{question} --threads 1"), &file);
        assert_eq!(first.answer(), plain.answer(), "{question}");
        let full = fs::read_to_string(&file).unwrap();
        assert_eq!(kept(question, &file).answer(), plain.answer(), "{question}");
        assert_eq!(fs::read_to_string(&file).unwrap(), full, "{question}");

        for cut in [5, full.len() / 2, full.len() - 2] {
            fs::write(&file, &full[..cut]).unwrap();
            guarini(&["sum", file.to_str().unwrap()]).refusal();
            let resumed = kept(&format!("{question} --threads 3"), &file);
            assert_eq!(resumed.answer(), plain.answer(), "{question}");
            // Nothing that was kept is done again.
            let now = fs::read_to_string(&file).unwrap();
            let slices = |text: &str| text.matches("\"slice\"").count();
            assert!(
                question.contains("min") || slices(&now) == slices(&full),
                "{question}"
            );
        }
    }
}

#[test]
fn a_search_is_kept_in_hundredths_and_sum_reads_the_file() {
    let folder = tempfile::tempdir().unwrap();
    for (question, answer) in [
        ("place n queens --size 12", "14200"),
        ("place 7 amazons --size 10", ""),
        ("dominate min queens --size 9", "5 pieces, 114 ways"),
        ("perft 5", "4865609"),
    ] {
        let file = folder.path().join(question);
        let run = kept(question, &file);
        assert!(run.answer().contains(answer), "{question}");
        assert!(
            fs::read_to_string(&file).unwrap().lines().count() > 100,
            "{question}"
        );
        assert_eq!(
            guarini(&["sum", file.to_str().unwrap()]).answer(),
            run.answer()
        );
    }
}

#[test]
fn a_killed_run_leaves_its_work_and_no_lock() {
    let folder = tempfile::tempdir().unwrap();
    let (file, question) = (folder.path().join("kept"), "place n queens --size 16");
    let mut first = command(&words(question));
    let mut first = first.arg("--checkpoint").arg(&file).spawn().unwrap();
    while fs::metadata(&file).map_or(0, |file| file.len()) == 0 {
        assert!(first.try_wait().unwrap().is_none() || file.exists());
        std::thread::yield_now();
    }
    first.kill().unwrap();
    first.wait().unwrap();
    assert_eq!(kept(question, &file).answer(), "14772512");
    assert_eq!(fs::read_to_string(&file).unwrap().lines().count(), 257);
}

#[test]
fn a_file_that_is_not_its_own_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("kept");
    kept("place 3 queens --board ..#/.../...", &file).answer();
    let own = fs::read_to_string(&file).unwrap();
    for (text, question, cause) in [
        (
            &*own,
            "place 3 queens --board .#./.../...",
            "another question",
        ),
        (
            &own[..own.len() - 1].repeat(2),
            "perft 3",
            "not a line of a checkpoint",
        ),
        (&(own.clone() + &own[..40]), "perft 3", "another question"),
        (
            &own,
            "place 3 queens --board ..#/.../... --shard 1/2",
            "of part 1/1",
        ),
        (&own, "place 3 queens --list", "not both"),
        (
            "{\"format\":2,\"question\":\"perft 3\"}\n",
            "perft 3",
            "later format",
        ),
        ("{\"my\":\"data\"}", "perft 3", "does not say which part"),
        (
            &own[..own.find('\n').unwrap()],
            "perft 3",
            "another question",
        ),
        ("my notes", "perft 3", "not a line of a checkpoint"),
    ] {
        fs::write(&file, text).unwrap();
        let run = kept(question, &file);
        assert!(run.refusal().contains(cause), "{question}: {}", run.stderr);
        assert_eq!(fs::read_to_string(&file).unwrap(), text);
    }
    let held = File::open(&file).unwrap();
    held.lock().unwrap();
    assert!(kept("perft 3", &file).refusal().contains("another run"));
}

#[test]
fn a_method_that_cannot_be_split_says_so() {
    let folder = tempfile::tempdir().unwrap();
    let question = "dominate any kings --size 6";
    assert!(
        kept(question, &folder.path().join("kept"))
            .stderr
            .contains("cannot be split")
    );
    let second = guarini(&words(&format!("{question} --shard 2/2")));
    assert!(second.answer() == "0" && second.stderr.contains("cannot be split"));
}

/// The file has two finished terms and a slice. Its first count is false, to show that it is read.
#[test]
fn format_1_is_read() {
    let folder = tempfile::tempdir().unwrap();
    let (file, stored) = (folder.path().join("kept"), fixture("format-1.jsonl"));
    fs::write(&file, &stored).unwrap();
    let answer = "8 93\n9 352\n10 724";
    assert_eq!(kept("place n queens --size 8..10", &file).answer(), answer);
    assert!(fs::read_to_string(&file).unwrap().starts_with(&stored));
    assert_eq!(guarini(&["sum", file.to_str().unwrap()]).answer(), answer);
}

#[test]
fn no_request_can_name_a_checkpoint() {
    for (name, mut request) in [
        ("place", json!({"army": "n queens"})),
        ("dominate", json!({"army": "min queens"})),
        ("perft", json!({"depth": 3})),
    ] {
        read_question(name, request.clone()).unwrap();
        request["checkpoint"] = "kept".into();
        read_question(name, request).unwrap_err();
    }
}
