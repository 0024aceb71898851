//! The names of the ways to count.

use std::fmt;

/// A way to count. The one with the least estimated time is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// There is at most one piece, or there are plainly too many.
    Direct,
    /// The closed forms for rooks and bishops.
    RookNumbers,
    /// All pairs of squares, less those that attack.
    Pairs,
    /// A formula that is derived and proven for every size, then evaluated.
    Formula,
    /// A sweep that merges partial placements which block the same squares.
    Sweep,
    /// The search for n queens on n×n.
    Queens,
    /// Bit-set backtracking.
    Search,
    /// All triples of squares, less those in which some attack.
    Triples,
    /// The few pieces that a symmetry leaves as they are, orbit by orbit.
    Orbits,
    /// A search of a crowded board, guided by covers with cliques.
    Crowd,
    /// The counts on a few small boards, which fix a polynomial in the sides.
    SmallerBoards,
    /// The halves of a board with a rider on every row and column, joined on the other lines.
    Halves,
    /// A search for the most pieces, which covers the free squares with cliques afresh at each step.
    Cliques,
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Direct => "direct count",
            Self::RookNumbers => "closed form (rook numbers)",
            Self::Pairs => "all pairs less the attacking ones",
            Self::Formula => "derived formula",
            Self::Sweep => "sweep over the blocked squares",
            Self::Queens => "n-queens search, joining halves",
            Self::Search => "bit-set search",
            Self::Triples => "all triples less the attacking ones",
            Self::Orbits => "orbits of a symmetry",
            Self::Crowd => "forced moves in a cover by cliques",
            Self::SmallerBoards => "polynomial through smaller boards",
            Self::Halves => "one on each row and column, joining halves",
            Self::Cliques => "branch and bound, by cliques",
        })
    }
}
