//! The names of the ways to count.

/// A way to count. The one with the least estimated time is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, derive_more::Display)]
#[non_exhaustive]
pub enum Method {
    /// There is at most one piece, or there are plainly too many.
    #[display("direct count")]
    Direct,
    /// The closed forms for rooks and bishops.
    #[display("closed form (rook numbers)")]
    RookNumbers,
    /// All pairs of squares, less those that attack.
    #[display("all pairs less the attacking ones")]
    Pairs,
    /// A formula that is derived and proven for every size, then evaluated.
    #[display("derived formula")]
    Formula,
    /// A sweep that merges partial placements which block the same squares.
    #[display("sweep over the blocked squares")]
    Sweep,
    /// The search for n queens on n×n.
    #[display("n-queens search, joining halves")]
    Queens,
    /// Bit-set backtracking.
    #[display("bit-set search")]
    Search,
    /// All triples of squares, less those in which some attack.
    #[display("all triples less the attacking ones")]
    Triples,
    /// The few pieces that a symmetry leaves as they are, orbit by orbit.
    #[display("orbits of a symmetry")]
    Orbits,
    /// A search of a crowded board, guided by covers with cliques.
    #[display("forced moves in a cover by cliques")]
    Crowd,
    /// The counts on a few small boards, which fix a polynomial in the sides.
    #[display("polynomial through smaller boards")]
    SmallerBoards,
    /// The halves of a board with a rider on every row and column, joined on the other lines.
    #[display("one on each row and column, joining halves")]
    Halves,
    /// A search for the most pieces, which covers the free squares with cliques afresh at each step.
    #[display("branch and bound, by cliques")]
    Cliques,
}
