//! Folds symmetry so that every leaf stands for a whole number of sets, as a shard's count needs.
//!
//! Take the first orbit of squares in which a set has pieces, and call those pieces its pattern.
//! Symmetric patterns have equally many sets, so only the least is searched, standing for them all.

use guarini_search::Symmetry;

use crate::region::Region;

/// Every subset of an orbit is looked at. This is a hexagon's largest.
const LARGEST_ORBIT: usize = 12;

/// An orbit under the rotations and reflections.
pub(super) struct Orbit {
    pub(super) squares: Vec<usize>,
    /// Each least pattern, with the number that it stands for.
    pub(super) patterns: Vec<(Vec<usize>, u32)>,
}

pub(super) fn orbits(region: &Region<'_>) -> Vec<Orbit> {
    let (graph, board) = (&region.graph, &region.problem.board);
    let mut symmetries = graph.symmetries().about_centre();
    // A cube has too many. Those that fix one square are a smaller group.
    if symmetries.len() > LARGEST_ORBIT {
        let square = graph.square(0);
        symmetries.retain(|symmetry| symmetry.apply(square, board) == square);
    }
    if symmetries.len() > LARGEST_ORBIT {
        symmetries = vec![Symmetry::IDENTITY];
    }
    let orbit = |cells: &[u32]| {
        // A symmetry that leads to another part of the board maps nothing here.
        let places = |symmetry: &Symmetry| -> Option<Vec<usize>> {
            let place = |&cell: &u32| {
                let image = graph.cell(symmetry.apply(graph.square(cell), board))?;
                cells.iter().position(|&other| other == image)
            };
            cells.iter().map(place).collect()
        };
        let maps: Vec<Vec<usize>> = symmetries.iter().filter_map(places).collect();
        let squares: Vec<usize> = cells.iter().map(|&cell| cell as usize).collect();
        let mut patterns = Vec::new();
        for pattern in 1..1_u32 << cells.len() {
            let members = || (0..cells.len()).filter(|place| pattern >> place & 1 == 1);
            let image = |map: &Vec<usize>| members().map(|place| 1 << map[place]).sum();
            let mut images: Vec<u32> = maps.iter().map(image).collect();
            images.sort_unstable();
            images.dedup();
            if images[0] == pattern {
                let pieces = members().map(|place| squares[place]).collect();
                patterns.push((pieces, images.len() as u32));
            }
        }
        Orbit { squares, patterns }
    };
    graph.orbits(&symmetries).parts.iter().map(orbit).collect()
}
