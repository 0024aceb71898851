package homework;

/** Right about knights, wrong about pawns, and not yet started on rooks and queens. */
public class ChessProblems {
    public static int countKnightMoves(int n, boolean[][] knights) {
        System.out.println("counting on " + n + " rows");
        int moves = 0;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                for (int[] leap : new int[][] {{1, -2}, {1, 2}, {2, -1}, {2, 1}}) {
                    int row = i + leap[0], column = j + leap[1];
                    if (row < n && column >= 0 && column < n && knights[i][j] != knights[row][column]) moves++;
                }
            }
        }
        return moves;
    }

    public int countPawnMoves(int n, char[][] board) {
        int moves = 0;
        for (int i = 1; i < n; i++) {
            for (int j = 0; j < n; j++) {
                if (board[i][j] == 'w' && board[i - 1][j] == ' ') moves++;
                if (board[i - 1][j] == 'b' && board[i][j] == ' ') moves++;
                if (j > 0 && board[i][j] == 'w' && board[i - 1][j - 1] == 'b') moves += 2;
            }
        }
        return moves;
    }
}
