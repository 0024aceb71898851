/** Each method misbehaves in its own way. */
public class ChessProblems {
    public int countSafeSquaresRooks(int n, boolean[][] rooks) {
        rooks[0][n - 1] = true;
        return n * n;
    }

    public int countSafeSquaresQueens(int n, boolean[][] queens) {
        return queens[n][0] ? 0 : 1;
    }

    public int countKnightMoves(int n, boolean[][] knights) {
        System.exit(3);
        return 0;
    }
}
