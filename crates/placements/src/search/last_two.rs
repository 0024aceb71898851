//! The last two pieces of a search: for each site of one, a population count for the other.

use guarini_search::with_best_instructions;

use crate::matrix::ClashMatrix;

/// The ways to place one piece of `group` and one of the last group. `WORDS` is the matrix's, or 0.
#[inline]
pub(super) fn last_two<const WORDS: usize>(
    matrix: &ClashMatrix,
    choices: &[u64],
    group: usize,
) -> u64 {
    with_best_instructions(
        #[inline(always)]
        || portable::<WORDS>(matrix, choices, group),
    )
}

#[inline(always)]
fn portable<const WORDS: usize>(matrix: &ClashMatrix, choices: &[u64], group: usize) -> u64 {
    let words = if WORDS == 0 { matrix.words() } else { WORDS };
    let last = matrix.groups() - 1;
    let (own, others) = (
        &choices[group * words..][..words],
        &choices[last * words..][..words],
    );
    let mut pairs = 0;
    for (index, &word) in own.iter().enumerate() {
        let mut rest = word;
        while rest != 0 {
            let site = 64 * index + rest.trailing_zeros() as usize;
            rest &= rest - 1;
            let clashes = &matrix.clashes(group, site)[last * words..][..words];
            // Two alike pieces are counted once, with the second on the later site.
            let (mut free, from) = if group == last {
                ((rest & !clashes[index]).count_ones(), index + 1)
            } else {
                (0, 0)
            };
            for (other, clashes) in others[from..].iter().zip(&clashes[from..]) {
                free += (other & !clashes).count_ones();
            }
            pairs += u64::from(free);
        }
    }
    pairs
}

#[cfg(test)]
mod tests {
    use guarini_attacks::Piece;

    use super::*;
    use crate::problem::{Goal, Problem};
    use crate::{Board, Control};

    #[test]
    fn both_back_ends_count_two_queens() {
        let problem = Problem::new(vec![Piece::queen()], Goal::Any, Board::square(9));
        let matrix = ClashMatrix::new(&problem, &Control::new()).unwrap();
        assert_eq!(portable::<0>(&matrix, matrix.choices(), 0), 4368 / 2);
        assert_eq!(last_two::<2>(&matrix, matrix.choices(), 0), 4368 / 2);
    }
}
