use crate::support::guarini;

#[test]
fn names_the_sequence_and_the_command() {
    let run = guarini(&["identify", "25,792"]);
    assert_eq!(
        run.answer().lines().take(2).collect::<Vec<_>>(),
        [
            "1 white-bishop 1 black-bishop on 13×13 (A035288)",
            "  guarini place 1 white-bishop 1 black-bishop --size 13"
        ]
    );
    assert!(run.stderr.starts_with("searched "), "{}", run.stderr);
}

#[test]
fn each_command_counts_the_number() {
    let hits = guarini(&["identify", "3108", "--json"]).json();
    assert_eq!(
        (&hits[0]["oeis"], &hits[0]["n"]),
        (&"A179404".into(), &6.into())
    );
    for hit in hits {
        let words: Vec<_> = hit["command"]
            .as_str()
            .unwrap()
            .split(' ')
            .skip(1)
            .collect();
        assert_eq!(guarini(&words).answer(), "3108", "{hit}");
    }
}

#[test]
fn passes_over_a_board_that_has_no_term() {
    // No king on 1×1 is attacked, so A302401 starts at n = 2.
    let hits = guarini(&["identify", "2", "--json"]).json();
    assert!(
        hits.iter()
            .any(|hit| hit["oeis"] == "A302401" && hit["n"] == 2)
    );
}

#[test]
fn refuses_what_is_not_one_count() {
    for (number, cause) in [
        ("1,2,3", "one whole number"),
        ("2.5", "one whole number"),
        ("0", "does not fit"),
    ] {
        assert!(guarini(&["identify", number]).refusal().contains(cause));
    }
}
