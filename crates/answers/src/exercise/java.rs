//! A board as a test to paste into the exercise's tester.

use guarini_attacks::{MixedBoard, Square};
use guarini_core::Color;

use super::capture::occupant;
use crate::counting::{IS_SMALL, Subject};

/// The test, if the board is square and one of the four methods takes its pieces.
pub(super) fn test(army: &MixedBoard, subject: &Subject) -> Option<String> {
    let (n, columns) = army.size();
    let safe = || army.count_safe_squares().expect(IS_SMALL);
    let (method, expected, letter) = match subject {
        _ if n != columns => return None,
        Subject::Any => return None,
        Subject::Pawn => ("countPawnMoves", army.count_moves(), 'w'),
        Subject::Piece(piece) => match piece.name()? {
            "rook" => ("countSafeSquaresRooks", safe(), 'R'),
            "queen" => ("countSafeSquaresQueens", safe(), 'Q'),
            "knight" => ("countKnightMoves", army.count_moves(), 'N'),
            _ => return None,
        },
    };
    let mark = |row, column| match occupant(army, Square::new(row, column)) {
        None => '.',
        Some((_, Color::White)) => letter,
        Some((_, Color::Black)) => 'b',
    };
    let row = |row| (0..n).map(|column| mark(row, column)).collect::<String>();
    let rows: String = (0..n)
        .map(|index| format!("        \"{}\",\n", row(index)))
        .collect();
    let (element, value) = match subject {
        Subject::Pawn => ("char", "mark == '.' ? ' ' : mark"),
        _ => ("boolean", "mark != '.'"),
    };
    Some(format!(
        "\
@Test
public void {method}OnMyBoard() {{
    String[] rows = {{
{rows}    }};
    int n = rows.length;
    {element}[][] board = new {element}[n][n];
    for (int i = 0; i < n; i++) {{
        for (int j = 0; j < n; j++) {{
            char mark = rows[i].charAt(j);
            board[i][j] = {value};
        }}
    }}
    assertEquals({expected}, new ChessProblems().{method}(n, board));
}}
"
    ))
}
