//! `--distinct` and `--symmetric` in all three commands, lists of tours, and magic tours.

use crate::support::{Run, guarini, piped};

fn ask(line: &str) -> Run {
    guarini(&line.split(' ').collect::<Vec<_>>())
}

#[test]
fn a_list_is_as_long_as_its_count() {
    for (question, counting) in [
        ("tour --size 6 --distinct", " --count"),
        ("tour --size 5 --open --from a1 --distinct", " --count"),
        ("tour --size 6 --symmetric half-turn", " --count"),
        ("dominate 5 queens --size 5 --distinct", ""),
        ("dominate any kings --size 4 --symmetric quarter-turn", ""),
        // No odd number of these is symmetric, and the list must go on past them.
        ("place any knights --size 4 --symmetric quarter-turn", ""),
        ("place any kings --size 4 --symmetric half-turn", ""),
    ] {
        let lines = ask(&format!("{question} --list")).answer().lines().count();
        assert_eq!(
            ask(&format!("{question}{counting}")).answer(),
            lines.to_string(),
            "{question}"
        );
    }
}

#[test]
fn a_long_range_keeps_the_symmetry() {
    for flag in ["--distinct", "--symmetric half-turn"] {
        let range = ask(&format!("tour --count --size 3x1..120 {flag}"));
        let alone = ask(&format!("tour --count --size 3x120 {flag}"));
        assert!(
            range
                .answer()
                .ends_with(&format!("\n120 {}", alone.answer()))
        );
    }
}

#[test]
fn a_listed_tour_passes_its_check() {
    let listed = ask("tour --list --limit 3 --json");
    assert_eq!(listed.json().len(), 3);
    for line in listed.answer().lines() {
        let checked = piped(&["tour", "--check", "-"], line);
        assert_eq!(checked.answer(), "A closed knight's tour on 8x8.");
    }
}

#[test]
fn a_count_up_to_symmetry_has_no_shards() {
    let run = ask("dominate 5 queens --distinct --shard 1/2");
    assert!(run.refusal().contains("--shard or --distinct"));
}

#[test]
fn a_map_must_be_a_symmetry() {
    for command in [
        "place 2 kings",
        "dominate min kings",
        "tour",
        "tour --count",
        "tour --list",
    ] {
        let run = ask(&format!("{command} --size 3x5 --symmetric diagonal"));
        assert!(
            run.refusal().contains("on 3x5, diagonal is not a symmetry"),
            "{}",
            run.stderr
        );
    }
}

#[test]
fn a_magic_tour_has_one_sum() {
    // William Beverley's, of 1848.
    let tour = "1 30 47 52 5 28 43 54\n48 51 2 29 44 53 6 27\n31 46 49 4 25 8 55 42\n\
                50 3 32 45 56 41 26 7\n33 62 15 20 9 24 39 58\n16 19 34 61 40 57 10 23\n\
                63 14 17 36 21 12 59 38\n18 35 64 13 60 37 22 11\n";
    let said = piped(&["tour", "--check", "-"], tour);
    assert!(
        said.answer()
            .ends_with("every row and column adds up to 260.")
    );
    assert_eq!(
        piped(&["tour", "--check", "-", "--json"], tour).json()[0]["magic_sum"],
        260
    );
    // Only the columns of this one have one sum.
    let columns = piped(
        &["tour", "--piece", "wazir", "--check", "-"],
        "1 2 3\n6 5 4\n",
    );
    assert!(!columns.answer().contains("magic"));
}
