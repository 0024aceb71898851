//! Closed forms for the rooks that a symmetry of an ordinary board leaves as they are.
//!
//! Such a placement is made of whole orbits of squares, and no two of its rooks share a line. The
//! symmetry moves lines as it moves squares, so an orbit of rooks takes whole orbits of lines.

use dashu_int::UBig;
use guarini_search::{Control, Result, Size, Step, Symmetry};

/// What a symmetry does to the lines.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Mirrored {
    /// A rook attacks its image, unless it is on one of so many squares of the axis.
    Reflection { axis: u64 },
    /// Two rooks take a pair of opposite rows and a pair of opposite columns, in either of two ways.
    HalfTurn(Size),
    /// Four rooks take two fours of lines, in either of two ways.
    QuarterTurn { side: u64 },
    /// The rows that are taken are the columns that are, and the rooks are an involution of them.
    Diagonal { side: u64 },
}

impl Mirrored {
    /// `None` for the identity. The board must have a square.
    pub(crate) fn new(symmetry: Symmetry, size: Size) -> Option<Self> {
        let Size { rows, columns, .. } = size;
        let image = symmetry.turn().apply(Step::new(1, 2));
        Some(match (image.rows, image.columns) {
            (1, 2) => return None,
            (1, -2) => Self::Reflection {
                axis: columns % 2 * rows,
            },
            (-1, 2) => Self::Reflection {
                axis: rows % 2 * columns,
            },
            (-1, -2) => Self::HalfTurn(size),
            (2, 1) | (-2, -1) => Self::Diagonal { side: rows },
            _ => Self::QuarterTurn { side: rows },
        })
    }

    pub(crate) fn most_pieces(self) -> u64 {
        match self {
            Self::Reflection { axis } => axis.min(1),
            Self::HalfTurn(Size { rows, columns, .. }) => {
                rows.min(columns) / 2 * 2 + rows % 2 * (columns % 2)
            }
            Self::QuarterTurn { side } => side / 4 * 4 + side % 2,
            Self::Diagonal { side } => side,
        }
    }

    /// Hands `take` the ways to place 0, 1, … `top` rooks, which must not pass the most that fit.
    pub(crate) fn visit(
        self,
        top: u64,
        control: &Control<'_>,
        mut take: impl FnMut(UBig),
    ) -> Result<()> {
        let (mut before, mut ways) = (UBig::ZERO, UBig::ONE);
        take(UBig::ONE);
        for pieces in 1..=top {
            control.report((pieces as f64 / top as f64).powi(2))?;
            // A rotation may have one more rook, on the centre.
            let mut is_possible = true;
            match self {
                Self::Reflection { axis } => ways = axis.into(),
                Self::HalfTurn(Size { rows, columns, .. }) if pieces % 2 == 1 => {
                    is_possible = rows % 2 == 1 && columns % 2 == 1;
                }
                Self::HalfTurn(Size { rows, columns, .. }) => {
                    let orbits = pieces / 2;
                    let free = UBig::from(rows / 2 - orbits + 1) * (columns / 2 - orbits + 1);
                    ways = ways * free * 2_u8 / orbits;
                }
                Self::QuarterTurn { side } if pieces % 4 > 0 => {
                    is_possible = pieces % 4 <= side % 2
                }
                Self::QuarterTurn { side } => {
                    let free = side / 2 - pieces / 2 + 2;
                    ways = ways * free * (free - 1) / (pieces / 4);
                }
                // Mark a line: its rook is on the diagonal, or is paired with another line's.
                Self::Diagonal { side } => {
                    let free = UBig::from(side - pieces + 1);
                    let next = (&ways + before * (&free + 1_u8)) * free / pieces;
                    before = std::mem::replace(&mut ways, next);
                }
            }
            take(if is_possible {
                ways.clone()
            } else {
                UBig::ZERO
            });
        }
        Ok(())
    }
}
