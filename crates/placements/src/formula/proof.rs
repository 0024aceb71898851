//! The names of the theorems.

use std::fmt;

/// The theorem that bounds a formula's denominator and the n from which it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Proof {
    /// There are no pieces or no squares.
    Constant,
    /// The count is a polynomial for rooks, and has period 2 for bishops.
    RookNumbers,
    /// Leapers interact only in clusters of bounded size.
    ClusterExpansion,
    /// The count is a signed sum of the numbers of lattice points in polytopes.
    MobiusInversion,
    /// With a fixed number of rows, wide gaps between occupied columns are all alike.
    ColumnGaps,
    /// With a fixed number of rows, placements are walks in a finite graph.
    TransferMatrix,
    /// On a torus, the count is a signed sum of the numbers of solutions of linear congruences.
    Congruences,
    /// On a strip, a polynomial annihilates the whole vector of a sweep's states.
    LinearSweep,
    /// There is no proof. The formula only agrees with terms that were not needed to find it.
    Fitted {
        /// How many of them.
        spare_terms: usize,
    },
}

impl fmt::Display for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Constant => "inspection",
            Self::RookNumbers => "rook numbers",
            Self::ClusterExpansion => "cluster expansion",
            Self::MobiusInversion => "Moebius inversion",
            Self::ColumnGaps => "column gaps",
            Self::TransferMatrix => "transfer matrix",
            Self::Congruences => "linear congruences",
            Self::LinearSweep => "linear sweep",
            Self::Fitted { .. } => "none",
        })
    }
}
