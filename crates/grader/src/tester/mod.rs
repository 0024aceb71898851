//! What a lecturer hands out: a class to fill in, and a tester with the suites' boards and no solution.

use guarini_harness::Problem;
use guarini_harness::grading::{Script, Suite};

use crate::Request;
use crate::exercise::method_name;

/// The JUnit tester's boards up to this side have their answers listed, and the rest checksums.
const LARGEST_LISTED: usize = 6;
/// It is odd, so the tester can divide by it.
const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

/// The source of the request's class, with its methods empty.
pub fn starter(request: &Request) -> String {
    let mut java = format!(
        "public class {} {{
    /** Whether the square (i, j) is on the n by n board. */
    private static boolean inside(int i, int j, int n) {{
        return 0 <= i && i < n && 0 <= j && j < n;
    }}\n",
        request.class
    );
    for &problem in &request.problems {
        let (what, array) = match problem {
            Problem::Rooks => ("empty squares that no rook attacks", "boolean[][] rooks"),
            Problem::Queens => ("empty squares that no queen attacks", "boolean[][] queens"),
            Problem::Knights => ("moves that the knights can make", "boolean[][] knights"),
            Problem::Pawns => (
                "moves that the 'w' and 'b' pawns can make",
                "char[][] board",
            ),
        };
        let name = method_name(problem);
        java += &format!("\n    /** Counts the {what}. */\n");
        java += &format!("    public int {name}(int n, {array}) {{\n        return 0;\n    }}\n");
    }
    java + "}\n"
}

/// The source of `CheckChessProblems.java`, for the request's class, methods and seed.
pub fn tester(request: &Request) -> String {
    let exercise = |&problem: &Problem| exercise(problem, request.seed);
    let exercises: String = request.problems.iter().map(exercise).collect();
    let seed = |suite: Suite| format!("{}L", suite.random_seed(request.seed));
    include_str!("CheckChessProblems.java.in")
        .replace("\r\n", "\n")
        .replace("/*EXERCISES*/\n", &exercises)
        .replace("/*TESTER_SEED*/", &seed(Suite::Tester))
        .replace("/*SECOND_SEED*/", &seed(Suite::Second))
        .replace("/*LARGEST_LISTED*/", &LARGEST_LISTED.to_string())
        .replace("/*MULTIPLIER*/", &format!("{MULTIPLIER:#x}L"))
        .replace("ChessProblems", &request.class.0)
}

fn exercise(problem: Problem, seed: i64) -> String {
    let answers = |suite| Script::with_seed(suite, problem, seed).answers();
    let second = answers(Suite::Second).map(|(_, answer)| answer as u64);
    let (all, mut tester): (Vec<_>, _) = (answers(Suite::Tester).collect(), Vec::new());
    for of_one_side in all.chunk_by(|a, b| a.0 == b.0) {
        let answers = of_one_side.iter().map(|&(_, answer)| answer as u64);
        if of_one_side[0].0 <= LARGEST_LISTED {
            tester.extend(answers);
        } else {
            tester.extend(checksums(answers));
        }
    }
    let (piece, name) = (problem.to_string().to_uppercase(), method_name(problem));
    let (second, tester) = (java_string(second), java_string(tester));
    format!("        new Exercise(Piece.{piece}, \"{name}\",\n{second},\n{tester}),\n")
}

/// One for the odd calls, one for twice those, and so on. The tester says why.
fn checksums(answers: impl Iterator<Item = u64>) -> Vec<u64> {
    let mut sums = Vec::<u64>::new();
    for (call, answer) in (1_usize..).zip(answers) {
        if call.is_power_of_two() {
            sums.push(0);
        }
        let sum = &mut sums[call.trailing_zeros() as usize];
        *sum = sum.wrapping_mul(MULTIPLIER).wrapping_add(answer);
    }
    sums
}

/// Numbers in hexadecimal and in a string, since an array's initialiser would be code.
fn java_string(numbers: impl IntoIterator<Item = u64>) -> String {
    let numbers: String = numbers
        .into_iter()
        .map(|number| format!("{number:x} "))
        .collect();
    let lines = textwrap::wrap(&numbers, 104);
    let lines = lines.iter().map(|line| format!("            \"{line} \""));
    lines.collect::<Vec<_>>().join(" +\n")
}
