//! Where the graph's vertices go on the page.

use guarini_exchange::{Puzzle, layout};

use crate::knights;

fn distance(a: [f64; 2], b: [f64; 2]) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

#[test]
fn a_ring_is_a_regular_polygon() {
    let frame = "W......./.######./.######./.......B".parse().unwrap();
    let frame = Puzzle::new(frame, &"wazir".parse().unwrap()).unwrap();
    for puzzle in [knights("W.W/.#./B.B"), frame] {
        let places = layout(puzzle.graph());
        let mean =
            |axis: usize| places.iter().map(|at| at[axis]).sum::<f64>() / places.len() as f64;
        let radius = |place| distance(place, [mean(0), mean(1)]);
        assert!(
            places
                .iter()
                .all(|&place| (radius(place) - radius(places[0])).abs() < 1e-6)
        );
        for (from, to) in puzzle.graph().edges() {
            assert!((distance(places[from as usize], places[to as usize]) - 1.0).abs() < 1e-6);
        }
    }
}

#[test]
fn vertices_keep_their_distance() {
    for board in [
        "WB",
        "W.W/.../B.B",
        "#W##/#..#/#.W./B.B.",
        "W...../.....B",
        "W..../...../...../....B",
    ] {
        let places = layout(knights(board).graph());
        for (index, &place) in places.iter().enumerate() {
            assert!(
                place
                    .iter()
                    .all(|coordinate| (0.0..100.0).contains(coordinate))
            );
            assert!(
                places[..index]
                    .iter()
                    .all(|&other| distance(place, other) > 0.999),
                "{board}"
            );
        }
    }
}
