//! A board as Java source, to paste into a test.
//!
//! A small board is an array initialiser. That would be unreadable for a large one, and past n = 90
//! too much code for one method, so there the pieces are assigned or the rows are strings.

use guarini_harness::grading::Setup;
use guarini_harness::{Color, Problem};

const LARGEST_INITIALISER: usize = 16;
pub(super) const MOST_ASSIGNMENTS: usize = 32;

/// Each row in the protocol's letters.
pub(super) fn rows(setup: &Setup) -> Vec<String> {
    let square = |row, column| setup.problem().letter(setup.get(row, column));
    let row = |row| (0..setup.n()).map(|column| square(row, column)).collect();
    (0..setup.n()).map(row).collect()
}

/// Statements that declare the variable `board`.
pub(super) fn java(setup: &Setup) -> String {
    let (n, is_pawns) = (setup.n(), setup.problem() == Problem::Pawns);
    let element = if is_pawns { "char" } else { "boolean" };
    let value = |piece| match (is_pawns, piece) {
        (false, None) => "false",
        (false, Some(_)) => "true",
        (true, None) => "' '",
        (true, Some(Color::White)) => "'w'",
        (true, Some(Color::Black)) => "'b'",
    };
    let empty = format!("{element}[][] board = new {element}[{n}][{n}];");
    let mut lines = Vec::new();
    if n <= LARGEST_INITIALISER {
        lines.push(format!("{element}[][] board = {{"));
        for row in 0..n {
            let values: Vec<_> = (0..n).map(|column| value(setup.get(row, column))).collect();
            lines.push(format!("    {{{}}},", values.join(", ")));
        }
        lines.push("};".to_owned());
    } else if setup.pieces().len() <= MOST_ASSIGNMENTS {
        lines.push(empty);
        if is_pawns {
            lines.push("for (char[] row : board) java.util.Arrays.fill(row, ' ');".to_owned());
        }
        for (row, column, color) in setup.pieces() {
            lines.push(format!("board[{row}][{column}] = {};", value(Some(color))));
        }
    } else {
        lines.push("String[] rows = {".to_owned());
        lines.extend(rows(setup).iter().map(|row| format!("    \"{row}\",")));
        lines.extend(["};".to_owned(), empty]);
        let square = if is_pawns {
            "rows[i].replace('.', ' ').charAt(j)"
        } else {
            "rows[i].charAt(j) != '.'"
        };
        let loops = format!("for (int i = 0; i < {n}; i++) for (int j = 0; j < {n}; j++)");
        lines.push(format!("{loops} board[i][j] = {square};"));
    }
    lines.join("\n")
}

#[cfg(test)]
pub(super) mod tests {
    use std::time::{Duration, Instant};

    use guarini_harness::Packed;
    use guarini_harness::grading::{Candidate, Failure, Fault, InProcess, Script, Step, Suite};

    use super::*;

    /// Gives so many right answers, and then stops.
    struct Tiring(InProcess<Packed>, usize);

    impl Candidate for Tiring {
        fn submit(&mut self, steps: &[Step]) {
            self.0.submit(steps);
        }

        fn answer(&mut self, deadline: Instant) -> Result<i64, Fault> {
            self.1 = self.1.checked_sub(1).ok_or(Fault::TimedOut)?;
            self.0.answer(deadline)
        }

        fn restart(&mut self) {}
    }

    /// A failure on the board with this index in the second suite.
    pub(crate) fn failure_at(problem: Problem, index: usize) -> Failure {
        let mut candidate = Tiring(InProcess::new(Packed::default()), index);
        let verdict = Script::new(Suite::Second, problem).run(&mut candidate, Duration::MAX);
        verdict.unwrap_err()
    }

    fn literal(problem: Problem, index: usize) -> String {
        java(failure_at(problem, index).setup())
    }

    #[test]
    fn a_large_sparse_board_assigns_its_pieces() {
        let lines = [
            "char[][] board = new char[31][31];",
            "for (char[] row : board) java.util.Arrays.fill(row, ' ');",
            "board[0][0] = 'w';",
        ];
        assert_eq!(literal(Problem::Pawns, 290), lines.join("\n"));
    }

    #[test]
    fn a_large_crowded_board_spells_its_rows() {
        let border = literal(Problem::Knights, 168);
        let (top, side) = ("N".repeat(31), ".".repeat(29));
        let start = format!("String[] rows = {{\n    \"{top}\",\n    \"N{side}N\",");
        assert!(border.starts_with(&start), "{border}");
        assert!(border.ends_with("j < 31; j++) board[i][j] = rows[i].charAt(j) != '.';"));
    }
}
