//! The names of the theorems.

/// The theorem that bounds a formula's denominator and the n from which it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, derive_more::Display)]
#[non_exhaustive]
pub enum Proof {
    /// There are no pieces or no squares.
    #[display("inspection")]
    Constant,
    /// The count is a polynomial for rooks, and has period 2 for bishops.
    #[display("rook numbers")]
    RookNumbers,
    /// Leapers interact only in clusters of bounded size.
    #[display("cluster expansion")]
    ClusterExpansion,
    /// The count is a signed sum of the numbers of lattice points in polytopes.
    #[display("Moebius inversion")]
    MobiusInversion,
    /// With a fixed number of rows, wide gaps between occupied columns are all alike.
    #[display("column gaps")]
    ColumnGaps,
    /// With a fixed number of rows, placements are walks in a finite graph.
    #[display("transfer matrix")]
    TransferMatrix,
    /// On a torus, the count is a signed sum of the numbers of solutions of linear congruences.
    #[display("linear congruences")]
    Congruences,
    /// On a strip, a polynomial annihilates the whole vector of a sweep's states.
    #[display("linear sweep")]
    LinearSweep,
    /// There is no proof. The formula only agrees with terms that were not needed to find it.
    #[display("none")]
    Fitted {
        /// How many of them.
        spare_terms: usize,
    },
}
