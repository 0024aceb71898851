class ChessProblems {
    int unfinished
}
