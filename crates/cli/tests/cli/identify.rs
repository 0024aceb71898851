use serde_json::json;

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
fn a_hit_is_published_or_counted() {
    for (number, entry, n, index, source) in [
        ("13267364410532", "A001230", 8, 4, "published"),
        ("4860", "A002564", 8, 8, "published"),
        ("15106128", "A002047", 9, 8, "published"),
        ("1568", "A163102", 8, 7, "published"),
        ("49005000", "A163102", 100, 99, "counted"),
    ] {
        // With so little memory the search is short, and still has the closed forms.
        let hits = guarini(&["identify", number, "--json", "--max-memory=1K"]).json();
        let hit = hits.iter().find(|hit| hit["oeis"] == entry).expect(entry);
        assert_eq!(
            [&hit["n"], &hit["index"], &hit["source"]],
            [&json!(n), &json!(index), &json!(source)]
        );
    }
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
