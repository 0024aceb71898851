import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.Random;

/**
 * Checks your ChessProblems class, and draws a small board that it gets wrong.
 *
 * <p>Put this file beside yours. In BlueJ, right-click this class and choose main. In a shell:
 *
 * <pre>
 * javac CheckChessProblems.java
 * java CheckChessProblems
 * </pre>
 *
 * <p>It needs JDK 8 or later, and exits with 0 if every method is right and with 1 otherwise. If your
 * file has a package line, give this one the same. What a method prints is shown only for the board
 * that it gets wrong.
 *
 * <p>Written by guarini tester. It knows the right answers, but not how to work them out.
 */
public class CheckChessProblems {
    private static final Class<?> SOLUTION = ChessProblems.class; // An error here? Copy your package line to the top of this file.
    /** The processor time that a method has for each set of boards, and for one small board. */
    private static final long SECONDS = 60, SECONDS_FOR_A_SMALL_BOARD = 5;
    private static final int SMALL = 8, MOST_ASSIGNED = 32, MOST_PRINTED = 4000, LARGEST_DRAWN = 33, LARGEST_LISTED = 6;
    private static final long PATTERN_SEED = 1512L, EDIT_SEED = 12345L;

    public static void main(String[] arguments) throws InterruptedException {
        PrintStream out = System.out, err = System.err;
        Thread onExit = new Thread(() -> {
            out.println("The check was cut short. Does your code call System.exit?");
            out.flush();
            Runtime.getRuntime().halt(1);
        });
        Runtime.getRuntime().addShutdownHook(onExit);
        System.setOut(new PrintStream(new OutputStream() {
            @Override public void write(int letter) {
                write(new byte[] {(byte) letter}, 0, 1);
            }

            @Override public void write(byte[] letters, int offset, int length) {
                if (!(Thread.currentThread() instanceof Trial)) return;
                ByteArrayOutputStream printed = ((Trial) Thread.currentThread()).printed;
                printed.write(letters, offset, Math.min(length, MOST_PRINTED - printed.size()));
            }
        }));
        System.setErr(System.out);
        int passed = 0;
        try {
            for (Exercise exercise : EXERCISES) {
                out.print(exercise.name + ": ");
                out.flush();
                Mistake mistake = exercise.smallestMistake();
                out.println(mistake == null ? "pass" : "FAIL\n\n" + mistake.getMessage() + "\n");
                if (mistake == null) passed++;
            }
        } finally {
            System.setOut(out);
            System.setErr(err);
            Runtime.getRuntime().removeShutdownHook(onExit);
        }
        out.println(passed + " of " + EXERCISES.length + " methods passed.");
        if (passed < EXERCISES.length) System.exit(1);
    }

    private enum Piece {
        ROOKS("R", 100, 258), QUEENS("Q", 30, 258), KNIGHTS("N", 25, 130), PAWNS("wb", 25, 182);

        final String letters;
        /** The edited boards stay below this side. */
        final int editedBelow;
        /** The side of a board whose answer does not fit in 16 bits. */
        final int largest;

        Piece(String letters, int editedBelow, int largest) {
            this.letters = letters;
            this.editedBelow = editedBelow;
            this.largest = largest;
        }
    }

    private static final class Mistake extends Exception {
        private static final long serialVersionUID = 1;
        /** The side of the board that it shows. */
        final int n;

        Mistake(int n, String message) {
            super(message);
            this.n = n;
        }
    }

    /** One method, with the right answers for both sets of boards. */
    private static final class Exercise {
        final Piece piece;
        final String name, patternAnswers, editAnswers;

        Exercise(Piece piece, String name, String patternAnswers, String editAnswers) {
            this.piece = piece;
            this.name = name;
            this.patternAnswers = patternAnswers;
            this.editAnswers = editAnswers;
        }

        Mistake smallestMistake() throws InterruptedException {
            Mistake first = new Patterns(this).watch();
            if (first != null && first.n <= SMALL) return first;
            Mistake second = new Edits(this, first == null ? piece.editedBelow : Math.min(first.n, piece.editedBelow)).watch();
            return first == null || second != null && second.n < first.n ? second : first;
        }
    }

    /** Puts one method through one set of boards, in a thread that can be left behind if it is stuck. */
    private abstract static class Trial extends Thread {
        final Piece piece;
        /** The beginning of what the method has printed for this board. */
        final ByteArrayOutputStream printed = new ByteArrayOutputStream();
        private final String name;
        private final String[] answers;
        private int answersUsed;
        private Method method;
        private Object instance;
        /** The array that the method gets, and a copy that it never sees. */
        private Object[] board, copy;
        private volatile int n, calls;
        private volatile boolean isLeftBehind;
        private Mistake mistake;

        Trial(Exercise exercise, String answers) {
            piece = exercise.piece;
            name = exercise.name;
            this.answers = answers.split(" ");
            setDaemon(true);
        }

        abstract void tryBoards() throws Mistake;

        @Override public void run() {
            try {
                prepare();
                tryBoards();
            } catch (Mistake found) {
                mistake = found;
            } catch (Throwable thrown) {
                mistake = new Mistake(n, "The check could not go on: " + thrown);
            }
        }

        /** Runs it, and gives its first mistake or null. Time spent waiting for a processor is free. */
        @SuppressWarnings("deprecation")
        Mistake watch() throws InterruptedException {
            start();
            long asleep = 0, boardBegan = 0;
            for (int seen = 0; ; ) {
                join(100);
                if (!isAlive()) return mistake;
                if (getState() != State.RUNNABLE) asleep += 100;
                long spent = asleep + ManagementFactory.getThreadMXBean().getThreadCpuTime(getId()) / 1_000_000;
                if (calls != seen) boardBegan = spent;
                seen = calls;
                boolean isStuck = spent - boardBegan > 1000 * (n <= SMALL ? SECONDS_FOR_A_SMALL_BOARD : SECONDS / 2);
                if (!isStuck && spent < 1000 * SECONDS) continue;
                isLeftBehind = true;
                if (isStuck) return onThisBoard("It is stuck on this board. Look for a loop that never ends.");
                return new Mistake(n, "Right so far, but slow: " + SECONDS + " seconds ran out at n = " + n + ".");
            }
        }

        private void prepare() throws Mistake, ReflectiveOperationException {
            Class<?> array = piece == Piece.PAWNS ? char[][].class : boolean[][].class;
            StringBuilder others = new StringBuilder();
            for (Class<?> owner = SOLUTION; owner != Object.class && owner != null; owner = owner.getSuperclass()) {
                for (Method candidate : owner.getDeclaredMethods()) {
                    boolean fits = Arrays.equals(candidate.getParameterTypes(), new Class<?>[] {int.class, array})
                            && Arrays.asList(int.class, Integer.class, short.class, byte.class).contains(candidate.getReturnType())
                            && !Modifier.isPrivate(candidate.getModifiers());
                    if (method == null && fits && candidate.getName().equals(name)) method = candidate;
                    if (candidate.getName().toUpperCase().contains(piece.name().substring(0, 4))) {
                        others.append("\nIt has ").append(candidate).append('.');
                    }
                }
            }
            if (method == null) {
                throw new Mistake(0, "The class has no public int " + name + "(int, " + array.getSimpleName() + ")." + others);
            }
            method.setAccessible(true);
            if (Modifier.isStatic(method.getModifiers())) return;
            Constructor<?> constructor = SOLUTION.getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }

        void begin(int side) {
            board = empty(side);
            copy = empty(side);
            n = side;
        }

        private Object[] empty(int side) {
            if (piece != Piece.PAWNS) return new boolean[side][side];
            char[][] squares = new char[side][side];
            for (char[] row : squares) Arrays.fill(row, ' ');
            return squares;
        }

        /** A space clears the square. */
        void set(int row, int column, char letter) {
            if (piece == Piece.PAWNS) {
                ((char[]) board[row])[column] = ((char[]) copy[row])[column] = letter;
            } else {
                ((boolean[]) board[row])[column] = ((boolean[]) copy[row])[column] = letter != ' ';
            }
        }

        char get(int row, int column) {
            if (piece == Piece.PAWNS) return ((char[]) copy[row])[column];
            return ((boolean[]) copy[row])[column] ? piece.letters.charAt(0) : ' ';
        }

        int ask() throws Mistake {
            if (isLeftBehind) throw new Mistake(n, "");
            calls++;
            printed.reset();
            Object answer;
            try {
                answer = method.invoke(instance, n, board);
            } catch (InvocationTargetException | IllegalAccessException wrapped) {
                throw onThisBoard("It threw " + describe(wrapped.getCause() == null ? wrapped : wrapped.getCause()));
            }
            if (answer == null) throw onThisBoard("It returned null.");
            if (!Objects.deepEquals(board, copy)) throw onThisBoard("It changed the array that it was given. Work on a copy.");
            return ((Number) answer).intValue();
        }

        long nextAnswer() {
            return Long.parseUnsignedLong(answers[answersUsed++], 16);
        }

        void check() throws Mistake {
            long expected = nextAnswer(), returned = ask();
            if (returned != expected) throw wrongAnswer(expected, returned);
        }

        Mistake wrongAnswer(long expected, long returned) {
            return onThisBoard("Expected " + expected + ", but it returned " + returned + ".");
        }

        private static String describe(Throwable thrown) {
            for (StackTraceElement frame : thrown.getStackTrace()) {
                if (frame.getClassName().startsWith(SOLUTION.getName())) return thrown + "\nat " + frame;
            }
            return thrown.toString();
        }

        private Mistake onThisBoard(String what) {
            if (n == 0) return new Mistake(0, what);
            StringBuilder drawing = new StringBuilder("\n\n  "), assignments = new StringBuilder(), rows = new StringBuilder();
            boolean isPawns = piece == Piece.PAWNS;
            int pieces = 0;
            for (int column = 0; column < n; column++) drawing.append(String.format("%3s", column));
            for (int row = 0; row < n; row++) {
                drawing.append(String.format("\n%2s", row));
                rows.append("    \"");
                for (int column = 0; column < n; column++) {
                    char letter = get(row, column) == ' ' ? '.' : get(row, column);
                    drawing.append("  ").append(letter);
                    rows.append(letter);
                    if (letter == '.' || ++pieces > MOST_ASSIGNED) continue;
                    assignments.append("board[" + row + "][" + column + "] = " + (isPawns ? "'" + letter + "'" : "true") + ";\n");
                }
                rows.append("\",\n");
            }
            String java = String.format("%1$s[][] board = new %1$s[%2$s][%2$s];\n", isPawns ? "char" : "boolean", n);
            if (pieces <= MOST_ASSIGNED) {
                java += (isPawns ? "for (char[] row : board) java.util.Arrays.fill(row, ' ');\n" : "") + assignments;
            } else {
                java += "String[] rows = {\n" + rows + "};\nfor (int i = 0; i < " + n + "; i++) for (int j = 0; j < " + n + "; j++) "
                        + "board[i][j] = " + (isPawns ? "rows[i].replace('.', ' ').charAt(j);\n" : "rows[i].charAt(j) != '.';\n");
            }
            return new Mistake(n, what + "\nThe board is " + n + "x" + n + " with " + pieces + (pieces == 1 ? " piece." : " pieces.")
                    + (n <= LARGEST_DRAWN ? drawing : "")
                    + "\n\n" + java + "System.out.println(new ChessProblems()." + name + "(" + n + ", board));"
                    + (printed.size() == 0 ? "" : "\n\nIt printed:\n" + printed));
        }
    }

    /** Empty, full, patterned and random boards, from small to large. */
    private static final class Patterns extends Trial {
        private static final int[] SIDES = {1, 2, 3, 4, 5, 6, 7, 8, 31, 32, 33, 63, 64, 65, 127, 128, 129};
        private static final int PATTERNS = 15;

        private interface Filling {
            char at(int row, int column);
        }

        Patterns(Exercise exercise) {
            super(exercise, exercise.patternAnswers);
        }

        private static boolean isInPattern(int pattern, int row, int column, int last) {
            switch (pattern) {
                case 0: return false;
                case 1: return row == 0 && column == 0;
                case 2: return row == 0 && column == last;
                case 3: return row == last && column == 0;
                case 4: return row == last && column == last;
                case 5: return row == last / 2 && column == last / 2;
                case 6: return row == column && row > last / 2;
                case 7: return row + column == last && row > last / 2;
                case 8: return row == 0 || row == last || column == 0 || column == last;
                case 9: return row % 3 == 1 && column % 4 == 2;
                case 10: return (row + column) % 2 == 0;
                case 11: return row % 2 == 0;
                case 12: return row != 0 && column != 0 && row != column;
                case 13: return row != last || column != last;
                default: return true;
            }
        }

        @Override void tryBoards() throws Mistake {
            Random random = new Random(PATTERN_SEED);
            char[] letters = piece.letters.toCharArray();
            Filling facingRows = (row, column) -> row % 2 == 0 ? 'b' : 'w';
            for (int n : SIDES) {
                begin(n);
                for (int index = 0; index < PATTERNS; index++) {
                    int pattern = index;
                    for (char letter : letters) check(n, (row, column) -> isInPattern(pattern, row, column, n - 1) ? letter : ' ');
                }
                if (piece == Piece.PAWNS) check(n, facingRows);
                for (int oneIn : new int[] {4 * n, n, 4, 2, 1}) {
                    check(n, (row, column) -> {
                        char letter = letters[random.nextInt(letters.length)];
                        return random.nextInt(oneIn) == 0 ? letter : ' ';
                    });
                }
            }
            begin(piece.largest);
            int pattern = piece == Piece.KNIGHTS ? 10 : 1;
            Filling last = (row, column) -> isInPattern(pattern, row, column, 0) ? letters[0] : ' ';
            check(piece.largest, piece == Piece.PAWNS ? facingRows : last);
        }

        private void check(int n, Filling filling) throws Mistake {
            for (int row = 0; row < n; row++) {
                for (int column = 0; column < n; column++) set(row, column, filling.at(row, column));
            }
            check();
        }
    }

    /** Random boards that change by one square a call. The larger ones have checksums. */
    private static final class Edits extends Trial {
        private static final long MULTIPLIER = 0x9e3779b97f4a7c15L;
        private static final long INVERSE = BigInteger.valueOf(MULTIPLIER).modInverse(BigInteger.ONE.shiftLeft(64)).longValue();

        private final Random random = new Random(EDIT_SEED);
        /** It is kept from one side to the next, so a square that is cleared may be empty already. */
        private final Queue<int[]> oldestFirst = new ArrayDeque<>();
        private final int below;
        /** The row, column and letter before each call on this side, and what it returned. */
        private final List<int[]> history = new ArrayList<>();

        Edits(Exercise exercise, int below) {
            super(exercise, exercise.editAnswers);
            this.below = below;
        }

        @Override void tryBoards() throws Mistake {
            int firstWrong = 0;
            for (int n = 3; n < below; n++) {
                begin(n);
                history.clear();
                if (piece == Piece.PAWNS) overwrite(n); else addAndRemove(n);
                for (int first = 1; first <= history.size(); first *= 2) {
                    if (!agrees(n, first, nextAnswer()) && firstWrong == 0) firstWrong = n;
                }
            }
            // With no board to show, any other mistake says more.
            if (firstWrong > 0) throw new Mistake(Integer.MAX_VALUE, "It is wrong on random boards with n = " + firstWrong + ".");
        }

        /**
         * Checks the calls that are odd multiples of first. If just one of them is wrong, the checksum is
         * off by its error times a power of the multiplier, which gives the call and its right answer.
         * Each checksum has half as many calls as the last, so one of them is likely to have just one.
         */
        private boolean agrees(int n, int first, long rightChecksum) throws Mistake {
            long checksum = 0;
            int call = first;
            for (; call <= history.size(); call += 2 * first) checksum = checksum * MULTIPLIER + history.get(call - 1)[3];
            long error = rightChecksum - checksum;
            while (error != 0 && (call -= 2 * first) > 0) {
                long returned = history.get(call - 1)[3], expected = returned + error;
                if (0 <= expected && expected <= 8 * n * n) {
                    begin(n);
                    for (int[] edit : history.subList(0, call)) set(edit[0], edit[1], (char) edit[2]);
                    // It is asked again for what it prints.
                    if (ask() != returned) printed.reset();
                    throw wrongAnswer(expected, returned);
                }
                error *= INVERSE;
            }
            return error == 0;
        }

        private void overwrite(int n) throws Mistake {
            for (int edit = 0; edit < n * n * n; edit++) {
                edit(n, random.nextInt(n), random.nextInt(n), "bbww ".charAt(random.nextInt(5)));
            }
        }

        private void addAndRemove(int n) throws Mistake {
            int rounds = piece == Piece.ROOKS ? n + 1 : piece == Piece.QUEENS ? n * n / 20 + 3 : n * n / 8;
            for (int round = 1; round <= rounds; round++) {
                edit(n, 0, 0, get(0, 0));
                for (int added = 0; added < round; ) {
                    int row = random.nextInt(n), column = random.nextInt(n);
                    if (get(row, column) != ' ') continue;
                    oldestFirst.add(new int[] {row, column});
                    edit(n, row, column, piece.letters.charAt(0));
                    added++;
                }
                for (int removed = 1; removed < round; removed++) {
                    int[] square = oldestFirst.remove();
                    edit(n, square[0], square[1], ' ');
                }
            }
        }

        private void edit(int n, int row, int column, char letter) throws Mistake {
            set(row, column, letter);
            if (n <= LARGEST_LISTED) check(); else history.add(new int[] {row, column, letter, ask()});
        }
    }

    private static final Exercise[] EXERCISES = {
        new Exercise(Piece.ROOKS, "countSafeSquaresRooks",
            "1 0 0 0 0 0 1 1 0 1 0 0 1 1 0 1 0 1 0 0 4 1 1 1 1 1 1 1 0 4 0 0 4 0 0 4 0 1 0 0 9 4 4 4 4 4 4 4 0 4 0 0 " +
            "1 0 0 9 0 2 1 0 10 9 9 9 9 9 4 4 0 9 0 0 1 0 0 9 4 0 0 0 19 10 10 10 10 10 9 9 0 c 0 0 1 0 0 c 6 0 0 0 " +
            "24 19 19 19 19 19 9 9 0 14 0 0 1 0 0 10 2 0 0 0 31 24 24 24 24 24 10 10 0 19 0 0 1 0 0 24 10 3 0 0 40 31 " +
            "31 31 31 31 10 10 0 1e 0 0 1 0 0 14 6 1 0 0 3c1 384 384 384 384 384 100 100 0 1e3 0 0 1 0 0 2d9 68 0 0 0 " +
            "400 3c1 3c1 3c1 3c1 3c1 100 100 0 1f8 0 0 1 0 0 228 b4 0 0 0 441 400 400 400 400 400 121 121 0 226 0 0 1 " +
            "0 0 240 b6 0 0 0 f81 f04 f04 f04 f04 f04 400 400 0 7b6 0 0 1 0 0 8d0 222 0 0 0 1000 f81 f81 f81 f81 f81 " +
            "400 400 0 810 0 0 1 0 0 a5c 1fa 0 0 0 1081 1000 1000 1000 1000 1000 441 441 0 83b 0 0 1 0 0 961 1fa 0 0 " +
            "0 3f01 3e04 3e04 3e04 3e04 3e04 1000 1000 0 1f8b 0 0 1 0 0 2d24 6e0 0 0 0 4000 3f01 3f01 3f01 3f01 3f01 " +
            "1000 1000 0 1fe0 0 0 1 0 0 2be3 86c 0 0 0 4101 4000 4000 4000 4000 4000 1081 1081 0 2096 0 0 1 0 0 1e98 " +
            "75e 0 0 0 10201 ",
            "9 4 4 1 1 2 2 0 0 0 1 1 1 0 0 0 0 0 0 0 10 9 9 6 4 4 4 2 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 19 " +
            "10 10 9 6 6 6 6 4 4 4 4 4 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 24 19 19 10 9 9 9 6 " +
            "6 3 3 3 3 2 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 " +
            "d232fcd8fe8e52b2 74ac8035f4e42e85 c5e4d0c27bbaa1d5 8f730cb797f8d479 daa66d2c7ddf743f 1 0 " +
            "700533142345e53f ac1e3f8e71c6673 da84495898b8389d 5b823e47ba2ae9ae 3b990ed0d5b21a56 0 0 642448bd3a120b3c " +
            "dcbd8e65c8a41a84 b5468ae0daf8575e c5f48a811a1270cb f442d22ce4859b90 0 0 c381343c662eb2e7 " +
            "803f950cf35fdced af70c48dc3bcd6fb b11aa2dd187c0342 e3e9fb5dac37dc89 b54cda58fbbee87e 0 0 " +
            "ff2c0e6d310f1db5 1ec6f65dc8a1c401 b7964e94475dce94 9d1c87f5037582fe 94363fc538227b10 9e3779b97f4a7c15 0 " +
            "0 3f22218a7d069371 fd7c5c9c70a55329 e056213534ea5b83 7461bc14a8d84740 30a3d95afd67f616 3b990ed0d5b21a56 " +
            "0 0 ea9db4c845b2e0fe 6b10b282ab566a37 3091da1a81638baa 3c03c3bf230503e4 66b1c55520b3b4f7 " +
            "77321da1ab6434ac 0 0 e78c6c54d8733d1c ffb148c6181e7c68 fd7a07c4e798dba8 c65a6469a67283ef " +
            "a029aa575ff29e13 85cf41c9956b6384 0 0 3bd8ff11295eb912 ee231ac0597a7a62 73971045be19424a " +
            "cd4d405d83aa080e 3bd748bd9da03eb 6f8b5584ce74438 3c6ef372fe94f82a 0 0 99a61b0c2d25699e e4555595b03fdd99 " +
            "4934c065942497a2 4813d33f8c7124ae c48126274dbe414b 3794c3a427b5e049 9e3779b97f4a7c15 0 0 " +
            "facf2334527adeb7 3998527d9f0c30e1 7dca8126d5e9d5c1 7d0b3563458b45ad 268ba69d47e4aaa5 a50e6765b35a830a " +
            "df442d22ce4859b9 0 0 be0c8ec057198904 a32798d95b48920d 4a336996b73b47c1 4333d6d1f8037801 " +
            "b6df565fbee16079 a54cb8c6d63dec2b 9dcc87686ad90d2b 0 0 446a44301e14135d 7a2c2188324eca19 " +
            "c24edad25126546a 1a192d7d0babe4a 59a5dc9a815dedfc f6ffa2d8fdd63602 9dcc87686ad90d2b 0 0 ce5c7ea3e400a8eb " +
            "91846e18477cd5ed ad88918f426e2b89 86af6df01c04f340 c6dbb126022a1e3c dd96021c4672a56f 837c5aac2673a21c 0 " +
            "0 8453c011ee2d970c 30885aa7cee8f985 6d09549cad939db1 15b63f9d58cf448e 4e8b0fc46c17a76c f515d217ed70f940 " +
            "a45b715730108aa3 0 0 99c0ad47a08748a8 95a935097c47273f 86861397bfba4490 ad4cc87626f971f3 " +
            "38bb2721eb2c996a acfb098398cbbde8 2a2ab320c57bee27 0 0 0 4ae7c788fbafe3d1 9a81789a0032f35 " +
            "7f36538bbf6404b4 5362b994c3954e1b 928b53cc04248473 e73316f69d187f56 94363fc538227b10 0 0 0 " +
            "7c8f90bd47a00204 8df21177bcf3fe0c eb06eb10071e2b92 5fcb1683f4fdc52c 23a16bb41723b119 b0191f009229fcd8 " +
            "75e5b791c940a6be 0 0 0 b00b7a43f16ed93d a18369219813dbe6 44e54c9fe738f834 91a871bb5e45e582 " +
            "c2ac47a32d60286f c7a3b476f0d9e9bc f2879f6d0c5633a8 be885a459c90b372 0 0 54cdd89ebc31c465 " +
            "a4a882e096f4a37d 72de4f07a4e7d72d 2ca97b82e505e2e 1ab2673e798a1eed 23bd486bab46adfd d6523b37a0408675 " +
            "be885a459c90b372 0 0 b9b2111eaaac8b08 838222eacc9eaf49 b582ab371fb6c14c 559044767d9099d4 " +
            "864f979196914e7d d818f398d8612763 19828cd1dbb77518 be885a459c90b372 0 0 92379c4712638f8c " +
            "acb29888967b05d8 69fcfc03e2e8f7ce 99f76d1e47d5d176 7c920c167aac0788 fbb2adf25764497e e237b07c13e3cc84 " +
            "d9659639408b2781 0 0 cba4b787ba5a6d68 dac5574dc606ee5e 476c8c33dfd5297 d948ffdfcbbd8988 88fd7c341a8e133b " +
            "9d04874add1fa854 9aa8b01aa3b43af8 20df16ab099ce887 0 0 1b6b08512e181057 57bf968f77912c02 " +
            "aad7ca0fa8368183 cc8d8191ba59e75b 9c6dad9070132e9f 85b8bceee6c8095c 835ecf6c62d1a3c0 629d44011cd6b995 0 " +
            "0 7db7c453f0b877fc 57f16a43b99a6f43 523c530ccaa226c2 d6c02ebecd8ca2e1 69a32e23386f6d08 61c6114beb8cf276 " +
            "a8944b7b35622137 20df16ab099ce887 0 0 0 b90468c367b64b01 16ad5e6d4448f53f e8bd88182a9de2b3 " +
            "7730caad5153c414 731adbb82c1d6f3e 2d07c1232a3b8a68 65097a46e7410e2 48b6e2ae60211546 0 0 0 " +
            "ce7c934b734992e4 fae24a97401cb7ae 74934c4ad137f00f 85d8318b816cefa5 e4db6f42b0f07125 60e12fc714755500 " +
            "a4c97ac036bd6390 75e5b791c940a6be 0 0 0 79fe4698ccbbfea9 d44fb7bbb8321984 3017f12acc0f9edb " +
            "760a0b621b4f2b16 7688f7d773c26387 1577b8afa4e576dc 871cf0b9eaa58a92 a35e83deef936539 0 0 0 " +
            "8e67a2f16290d63d 362ffb9817aa2da7 4d87d0d4732b2d74 1eb92d57853a0ce4 996032db48dc7221 f5e48abe84a9e87 " +
            "ead747ee43492634 2f28afd3ea19dc4c 0 0 0 7784f325c3d59a47 ebac3dbcaac62523 5eb96082ed812347 " +
            "f01382fbc6df1793 b8b0ed0556e2bc2e 3e575a57b0151981 8906a6c6d757d33c a50e6765b35a830a 0 0 0 " +
            "4368d4c1843aa3f1 1bd368f5baa71d0b 3d203ce286038ff1 df5df47741fde7f4 ca82628788024e16 40f78e51df0346 " +
            "1893ab3796b3bbf3 4ff198032952a92f 0 0 0 28e7459828a63b4b ac5e72c6acfcae1b 8dd1109bf7b681ce " +
            "21dedcbb6e9083 924f72e1fb382409 6e06910d4f0deafd deb523a5aad9a8d6 bd2b9a1381957a0e 0 0 0 " +
            "fb8dd2b244406533 6e03844b640de0a4 f06ed193a7357898 331f61cf545c0595 13aafa1448230acf e9692653f0d63b11 " +
            "d0876a6728e91314 9321e99d64c997d2 0 0 0 e2224fbd350fb1b4 e0fa5ca0deb304da b8bdcbadd9f068fa " +
            "ad471186bcfd58a9 f2826c67347f7efc 2a73b4400654fc57 7168882bc489343c adfdc61df82ac257 df442d22ce4859b9 0 " +
            "0 bb1e8511847f1589 3cff9c2d42be1617 78cb2183e06deaa8 d8ef50dd99ba9f44 280ee389a3a6136f 87e379631da6e256 " +
            "90bea23a5fb2b7d7 ac91037ed6f3dcc4 0 0 0 3ae6290b6e89b2b4 b9b9c9a3bec8c503 6ea1ae55e26907d6 " +
            "b5f5366e48cd5693 40f269d8f2680f82 6a20ccfdcabfc8c1 d406b2f11f30be7e 3b6c04a91e9a7bb0 c094b9c75bbdf05a 0 " +
            "0 c9402d32fa6e8fee 207a5b6e8b72f9e2 13bde8cf53dc82e3 5abc087a319af8fb 8e4b4e5f5491c952 b6383a842817796b " +
            "6f0f10da020d8de 5401474e67ca1523 c094b9c75bbdf05a 0 0 b9b97a3827b929ee 5f0b005e4034aaa7 7232cd2ae8432a5e " +
            "5f7a88d6898225ec d5490f22d539b61 751fbb133acc883c 6dba4f31b103b97f 8c32b5ccceeacae0 41be2d561339d10e 0 0 " +
            "0 d7151fef000f5b66 dec97cea68fc01e dff567743a799b07 3552f372537e97fa b4cbc8d7987abb79 783a3d80322eff54 " +
            "19513bcf1d9c5b20 ce0a9524cf77efb5 0 0 0 0 cd18ebd1d77710fb c813a9f0c45d7a4e 3eb1e42a98dbded2 " +
            "66807717ac18b6aa a595d24806e1d610 e8a642630802f66d 342392ee491778b1 1f358661c296b455 20df16ab099ce887 0 " +
            "0 0 4678a41371fdaac1 d4f2915e7fb354df 1b3521173dc13c2c 35355792dd5cca1e 6deb39486a343c3d " +
            "5025c6479e8ddb77 22f53a0dce6b2a2c d7a4569fb46ab690 650d8ff14e089ec4 0 0 0 ea23f16ce752b68b " +
            "2ab733dfb826bea a3b28453139753d6 4ed3c719153535c 50565bca66e4542d 64df6eb86c30024f 51758dcfdbefc59c " +
            "3d30564d432c89fc 179457e9f50cee26 0 0 0 10818852235441af bc00372b7f20f0a 24dc19b7159c2f21 " +
            "625438c41674d69c d4ecf22c6a51feef 4937c184e5858c15 55e3c813a5f1f08e 2e3d2cf701b5494c 650d8ff14e089ec4 0 " +
            "0 0 70c260bd0f8499ec f191d5c1f980c509 16e4844d64465d02 c0658abd51f54d83 5d0d1d3b63e2a6d5 " +
            "d21949d8078d8947 4f071c7a8f3eb54b 1ef11763b0ea26cd b286c7f8a7044f62 0 0 0 20854ba10ead12c4 " +
            "8970a834cd8de302 70a7f9630d1dbd65 3806e0275e4979c0 44dc4a7ce182a9b0 c8c2ee7ba24b1fc1 4a5e7264596857b9 " +
            "c786106296689e77 2f28afd3ea19dc4c 0 0 0 aa6c744c8bb2b6b 30d5bb8a990f4c11 d72d3f5b1ecd898e " +
            "565d796ec6fccbe6 67c19efdaed7425a 87473a6bb8da4c91 283e21da496ecde5 eeeac6e48b298a90 b48c1c93a3fedacb 0 " +
            "0 0 68dc6a5b5f95f54e 3424fe12ffe02faf 6cef75ca8e61f18d a7984e92425498ea 1b11c31dd3fc6631 " +
            "62d37a45c4465b5c 3afc64402101881d 752566baf40570c5 b8ade57cb443f614 0 0 0 88cb065860fe0899 " +
            "296734acf6cbd28c e197cde52da94138 360b6bf7c9721514 16dfeb0a50ecde51 b1a2721756da5b2f fa13b0d6e192dce4 " +
            "3485d6b0cbec3e17 cc14668eddbba8c 0 0 0 9f51e3f52cf6666d 47ccc93cd535a38d fbead215398da1f1 " +
            "109b970f95ce590a cc9098cfd2887bc6 afc41af8f0427e0e 4b6b898826cc0f24 15ff19c2486ccadc 1504d83b0e65f11e " +
            "be885a459c90b372 0 0 221328ca18bfaae 830a693aaa7c91c2 2f35cf03cb971d71 5e40b4364858a8a7 643d968326af981a " +
            "554541fb8c597d45 fefa806d829196fe a698552f384d49ba 715bcaf96887ec28 0 0 0 28f3f86a8f7dcbed " +
            "87cdf0408636f768 8f35f4ad17a83d59 7407085df906e010 5e7c529b062a623e 655b38e83fe3fbb2 90dbdafcd9b9cc13 " +
            "5888cac02651fedd ee17ac9bccc05e34 0 0 0 deaecd9984102ebd 8f61d4bfa74645cc 62d81c5a7631f5e1 " +
            "1ed3123ca71f06f dcb4260b6188786b 84fa423da0628526 ef7ddeda409b5933 9ded0722b85eac86 8edb012a47a69eec 0 0 " +
            "0 2378255ee2ffa321 49e06fc67283137c ceff40a1e3fd0ada aedd25e799d51125 3f732f7747f5a2ba cba4244229f75d57 " +
            "639ba41e03a0ca7a b6042d37a20d0684 1db602548f4d3dd8 0 0 0 ce75f2e6106edebf 411be0bbc034e66d " +
            "5cdc7f19ca49027e a26e9b7244059e7 e8744b1d1b6b74a1 5e91836eba6ae3e0 a31c812526c1136f 7894633b525084a6 " +
            "e52382e9b3208d4e 0 0 0 825fc1c7ed51810b 607d0b4d04486d58 1f8e9051ff64aa9f f3280ecab559f467 " +
            "c19c5b6898da0575 2706f0437107427a bfbd6482524557b2 9a0c6ec40b0fedf0 f5c7d24800c599f7 0 0 0 " +
            "93628c91b9ba3f5e 9ab8370ab8fb5a30 6f9ea40d285332db 27d10e4daa9a03b2 1b028283a18a8453 a8bef4886ca6b8ca " +
            "66d408264a659c34 7d2cb1b82f39e8e c6195ae667756570 0 0 0 85121f728296b7e6 abe46f2ec7454ceb " +
            "8b9dd26bd6ee6375 a20b336ef2552e08 aa7f71a5220761b6 e3d64298e3045c98 b9775d0933cef261 1fa840d30aaf3e29 " +
            "bc72ea0cce08f658 0 0 0 0 ae3603e30cf3245d a38d41035bc8cf5e f9dbae01eb82c376 83c406c5a9854793 " +
            "c514bba98cb28fc3 957cd816b9b9a827 73a83d8cbe90577d 19d4cd77184a20d7 831e01d19b4c52b9 8129738eb77be0b4 0 " +
            "0 0 6a6d23a8a0a2bbc 948dbedc553c58b1 1fbf8056b6ec7d2c 20b9e532b7c92510 d54fac97427be77f 5da4a35bba8ce244 " +
            "8fc0a041d3506951 4596d804f960888 ae57e5e5deeeafdf c094b9c75bbdf05a 0 0 0 70a1dc1f8d7782b4 " +
            "53ecb5ed82aa120 16f32ae1749ba377 1d763e773dbbd20d 1ece3b658d0dfae9 db6329e9ec4f4491 2ab43e8b7020c83a " +
            "33fcea0c5f1fe0fe a440fb8dcc095d83 837c5aac2673a21c 0 0 0 1ce3313caa2bdafe 318dbb5c5c664a7a " +
            "4ebe086156702d35 2d06d488666880d8 437e6c081125b584 beb5fb5a7db10ed9 c245d59072755ad5 9b00578b61c99c54 " +
            "4eb62496580efa91 0 0 0 0 b41719ea2efe351a b60db4bec8005a2e b9c795bbb072da59 75c253d85cf685da " +
            "87eb3ea9d4b21f5e a406074be323176d 2cd7c79354d57563 c1e04f3130627c2c 5cafcbcbbddd5fbe b286c7f8a7044f62 0 " +
            "0 0 79f8e5992e13d8b0 d71939857d21d424 4cd68c55f1a66b26 3717346d4b27cbe1 49b0dfc8ed6c2d14 " +
            "da2d1ee091a60c7b d9ef910085689462 f9e06635fc043588 f18366fb284dec64 0 0 0 0 2b23ecf67ae0ad98 " +
            "dc609591ab526d91 3a914101257722d8 4b0e4d3fa3450c4 f49f3d13b9697894 3911c37a659d893e 9237725b50119a42 " +
            "a265da280df14d8f c450febb54944885 b286c7f8a7044f62 0 0 0 b3b75959c0f03899 f442fcc50bee1ab7 " +
            "9966edb23d07021 a37f8d7e99a3bd03 5c185b7043e49376 db236b9b87ebfdbd 9a6389ff46d68551 c12da3c8e701099d " +
            "6a451a78bc74e296 179457e9f50cee26 0 0 0 a348c951ef24244 fe3a413a64222a0 bf35095640a95c1c " +
            "2944f3d9c4e9e134 907ce0789801f48e a0563a41739adcb5 a8f2d2c459b91093 84bf7ce3d5cb7c0e 73f1ef948ed428e4 " +
            "b286c7f8a7044f62 0 0 0 48e09ba8d1b752ce 5a88b5c3a7c2acc4 c9674bb519f6767e 5af9f957cb489f3a " +
            "be83b83105d283d5 3e4ed906ac14fe68 383d6b30c97edfde 4ea43904f6398f5b 34b3c9fdb54929dc 0 0 0 0 " +
            "24d8b5366e7cf618 fc237e097400cbad 4fb4d41815ab68f0 2ad7c8cc97fa47ec ab8da24e2e8e51ad 12420f7dd900598d " +
            "7bcb26b9b660307d 1b7754aeee53a95b ad2c2b63bbc40989 8a826c1d8732f88f 0 0 0 730d88c7e93c9a39 " +
            "bd0ab235ad0c883e cb2a53999c763e30 ad6ec3703909dab3 1a0ebe422244f204 661a5a9ad6dd301f 5f62e6ec8e5ec8f4 " +
            "6494e933cfa264ea ea4870f2d8427ad1 1504d83b0e65f11e 0 0 0 4daca02ac5b52a56 af8232f3c2655ac9 " +
            "3126017075a75c33 55b36f11dbd4bf9f 4b01a5ea8e9a3c23 250f3ec2a5140c6b 84da1bba23238a83 5b4d80f0db302d05 " +
            "15af78f4d0443c6d b8ade57cb443f614 0 0 0 e62535acb730fdb2 a095ed47db98393b 7ffda18c9ead30ea " +
            "6ac06e30ce1d1d60 b4526100f4d49a8d c16dba08648c67a0 c3413d2eda5a2858 ec61e72d11a5c633 c98400a4b1e04643 " +
            "b8ade57cb443f614 0 0 0 591d9c92c72f1225 bf4104c14182666f d40ff8114e585b12 3aeff328a450f8cb " +
            "4995a4cc3de2601a 3275a1366276278c 18b62bee325f4f12 edb3898ee1ecb664 a65276bf691dcab4 2a09b0761ccbe23c 0 " +
            "0 0 c163b72967dfc435 49ceaeefad35eec6 4c1def7f8fcd982c 367d95a12c2d0a9b 2c9e1b40f67be837 " +
            "8a91adb11aa98cfb 8139d551f4638dc9 5dd47899ae8fd3c3 81ca87b27e9977f8 b8ade57cb443f614 0 0 0 " +
            "f69f6d67281712eb 75082c7536df2edf 8fb0fef0fdc3a948 72872afca5879eba 44139752099c8a69 57d18ec577f1a88f " +
            "5c383903c41ffbcf a6078f6608e3625 8c43c80392f02bf8 2a09b0761ccbe23c df442d22ce4859b9 0 0 473cc0a6908624fe " +
            "302b077c42786689 b873dd3a8b5e584d 5782b7213cb0a064 e0c1b6f3cfab3bda 8f0ed0d3f0e43e5c b8f0b5add1f1ba92 " +
            "9c64a40dd97c7a38 4e1970d915e415 ee17ac9bccc05e34 0 0 0 a5c98ce2643d7cf1 9c61024d19723b6b " +
            "aac8c51c18cff8fd 44847ec251f5b335 711cf0b5cef5375d e7a3ec9a5aaac7ed bd3d22e637b2d32 1fc866a01e0b0bf " +
            "2f8bafe642f0181e c76d809523d34f76 0 0 0 81fcd5065ca62ed7 b2e581196db9d1bf 8eacb4cf95db549e " +
            "756f0575459c4780 c7fdf3e45959861a d2548cf592162551 e765d57d121185c 807c55d19161bd88 c544781edcc5eeb0 " +
            "ab2440dfb5bcf731 0 0 0 1424a03b3b6b4c8e e3003c079b7e41d0 2735c0778d729bda d5c64ed43357b3db " +
            "24dc06b34b6c09e0 e95a211c72fd90a2 65da46610a170185 3b6f015d684222c6 7cf632ef9749681d e52382e9b3208d4e 0 " +
            "0 0 5f489bd9f4bc035 71281337308f6297 10c11a4797aa5b72 f0662983388e0b93 3cf13021340cffcb 86e82bc6a3725b61 " +
            "d03f193d6bda9442 f871e2e9950cf79e c42e692198147864 5f3cab718519bf48 0 0 0 1f45fe626cc8b9a7 " +
            "467b948ca0f1aaff 21d452b3f51e531d 5bcaee7cacdc287e 160778dcfe6757dc 7751c1bc5a72b7c7 e2eb0de8579af34c " +
            "80400208866b4ff9 4cf684bd742212a8 7291c174d99046a7 0 0 0 e297625abb1fb295 bc8c5d53a9232a27 " +
            "5476de899965ba4b 37de6ca1c33b4b09 d90ba3d53c478753 3f677b14609b4b7e a81b40033df70cf 427b8d7567bc6750 " +
            "7372776ec7a3be93 1bcfd8d000a95f66 604a5ce3addef82d 0 0 3321655c9b4a1ba3 aa27f49ec52e0924 " +
            "32ee995272e1f453 4278752b0fff0db4 3c4143effed52c49 377d05cad247d007 8cf06a89f92dc08b c9504ce31e5120ef " +
            "703f160e6955ba8e ecb31e4ccd2721d0 0 0 0 a009ee4401d0cd94 88b1b30c9759e30b d100fede91e6f55a " +
            "d1b2acd709d429a5 56575236aad64dc9 5290d4a260984929 7750ab59025586ac f7094e80125181cb 6bbed33719b75d92 " +
            "41d7df58008d24d5 0 0 0 4762e398f42f054e b7784792f7931df8 c197576bac56d8b3 faad5eeda8008161 " +
            "37fdd21b3ac9c774 b0d612e9a14ef2dc 8d01e176b2bcde03 6800d25f9e37eca5 5dd4cfa008fa4239 1bcfd8d000a95f66 0 " +
            "0 0 0 51539bbf16b348d9 2fe01c68cfb33611 357a23e4dc95f047 66d1f72f0185d6fb 2a5bcda8229c8722 " +
            "3608d0f423b9fe2f 2b0f236f501aff95 33c1db5e47bd26a6 6433d912ea9aa486 aa49821666cc060a 0 0 0 0 " +
            "c1d7f0d33ecf27b9 b9920d8393396f1c 3c36142f1ea9a3a1 8e174b33adf28678 40f809ed0d8954a8 be80b8e574844299 " +
            "e28f01ca189752fa 39d0ef0642ad5646 c57bfcc18d7bcf74 8f72a1f74a4f8ff5 0 0 0 0 8bf2e145a8bc5ce2 " +
            "b9bd1414ea6435fe 6fc17c9ad47599c9 338f753d80dfcd1f 432e7a5bb3358ba7 ff4c9a8877e8a548 29121dbeeee72af0 " +
            "d3357948d3aff40d 6f1bf9111620cf83 f5e915a7ed1aada4 0 0 0 0 47b452bd99809f04 9491ad21b535cdc1 " +
            "157c1c4d58f56b5f cb1c49b63c45fdeb 73055e49ef3181d3 d9bdf0d44c23b11c f007f300014be06a d6a68e67ffa759fc " +
            "71547d1f362711ab 1ee543ee949f1fea 0 0 0 0 574f9b70fa776153 371bc9086cb4fd0 5017f234f19bc15d " +
            "6eb45185a578e392 9cce17f12ce9cadd 1ab74b418ae1fb93 9c5a1010d5607621 92aaeca8eabd33ae 71547d1f362711ab " +
            "1ee543ee949f1fea d94363fc538227b1 0 0 0 77c953b266caac12 4b6734224e81a222 381bfa9a3780a651 " +
            "8c2d4a91476888a3 68735afcef97d9bd 59eefc3d5a4243 eedf024622dcfa59 94fafc4e588ff22a f29da68e492dcc4b " +
            "f5e915a7ed1aada4 0 0 0 0 735675efdea850d4 16900e3085357573 f8899baa7e671b3f 82f7a88504fcbcef " +
            "405637f79efc9df0 f59516093e44b4c1 f94fb605e9c106fa a954fa7369f1225c b084219bec5e4e06 7e87053e1b7ed538 0 " +
            "0 0 0 a504fec37c71bf2e b08d7878d08faf02 26788e08b81a8259 18e3caf0e9fb6d30 7d7a9b90172dfc30 " +
            "11ac63fa26240bca 85f1c49dbf0b8348 8525e56a2625b343 4d8e69c0ce9ae3d4 1e5ce2fdecb3ae74 0 0 0 0 " +
            "b014a2d67c4328f7 1397f0b1b5a1729b 6a5ba026aad20614 2969a78eef7ef7ce 6b455edea67f56b4 a6da0b4e5a1c0689 " +
            "a113ec26e7de21a8 28b6191ab2d640a0 3baf35ef835a31ca 5aa018a85c55de48 0 0 0 0 "),
        new Exercise(Piece.QUEENS, "countSafeSquaresQueens",
            "1 0 0 0 0 0 1 1 0 1 0 0 1 1 0 1 0 1 0 0 4 0 0 0 0 0 0 0 0 4 0 0 4 0 0 4 0 0 0 0 9 2 2 2 2 0 2 2 0 2 0 0 " +
            "1 0 0 9 0 0 0 0 10 6 6 6 6 4 2 2 0 4 0 0 1 0 0 6 2 0 0 0 19 c c c c 8 6 6 0 2 0 0 1 0 0 2 3 0 0 0 24 14 " +
            "14 14 14 10 6 6 0 8 0 0 1 0 0 8 0 0 0 0 31 1e 1e 1e 1e 18 c c 0 6 0 0 1 0 0 1c 4 1 0 0 40 2a 2a 2a 2a 24 " +
            "c c 0 2 0 0 1 0 0 8 0 0 0 0 3c1 366 366 366 366 348 f0 f0 0 0 0 0 1 0 0 24b 16 0 0 0 400 3a2 3a2 3a2 3a2 " +
            "384 f0 f0 0 0 0 0 1 0 0 157 3a 0 0 0 441 3e0 3e0 3e0 3e0 3c0 110 110 0 0 0 0 1 0 0 192 36 0 0 0 f81 ec6 " +
            "ec6 ec6 ec6 e88 3e0 3e0 0 0 0 0 1 0 0 5ab 7a 0 0 0 1000 f42 f42 f42 f42 f04 3e0 3e0 0 0 0 0 1 0 0 7dd 75 " +
            "0 0 0 1081 fc0 fc0 fc0 fc0 f80 420 420 0 0 0 0 1 0 0 64c 94 0 0 0 3f01 3d86 3d86 3d86 3d86 3d08 fc0 fc0 " +
            "0 0 0 0 1 0 0 2400 1a5 0 0 0 4000 3e82 3e82 3e82 3e82 3e04 fc0 fc0 0 0 0 0 1 0 0 22a3 1e5 0 0 0 4101 " +
            "3f80 3f80 3f80 3f80 3f00 1040 1040 0 0 0 0 1 0 0 1292 1ca 0 0 0 10100 ",
            "9 0 0 0 0 0 0 0 0 0 0 0 10 6 6 1 0 0 0 0 0 0 0 0 19 c c 4 2 2 2 1 0 0 0 0 0 0 0 0 0 0 0 0 24 10 10 a 6 6 " +
            "6 4 1 1 1 1 1 0 0 0 0 0 0 0 f00e6c5aeebd4f82 c1ecd5233e28d1db e200dfa9c4efe1e1 538454127b096493 0 " +
            "8749157bbbefca03 c14d8b097bb9784a d16ce167d6f5f854 1add3bf3a3fa740f 0 0 94bdcab8b6c471d2 " +
            "4eee6ad32e2c60a3 a6fbb79b2fed39d0 e63ce27b1b2f9df1 78dde6e5fd29f054 0 1d45710af14f213e acecb767271413f7 " +
            "a6842c7839d1b158 20006bba32a8f223 78dde6e5fd29f054 0 0 948a2617efc9fc5e 87f90f0bd9950637 " +
            "4c24d25809268d08 9469a974d81d1656 7d10b48b392166e4 1 0 ed5c85405e12931c d0fe4771b7ba70ea " +
            "a39477fb0196fa10 846de1642445ef5b d9659639408b2781 0 0 48361e3692fc970b ac4ce1c15413ad9d " +
            "7440eea354857412 e26aceebf72966e4 64f02b1e8bce7afd 9e3779b97f4a7c15 0 0 b0572db0f4be2990 " +
            "58b9b3113f64de40 338ac2ffc6b689e5 3df0d5bb650bd87d abca97af2d2f6936 daa66d2c7ddf743f 0 0 " +
            "f00e3e27cc9f090e e945218d4f1abef6 a5954f47877eb37 bbee86feed6bdb6e fff9e6458bbb0374 df442d22ce4859b9 0 0 " +
            "c8ed73aca5fc35ce fc39d277bc8e04dd f0fe90cadcc9963d e16c4906fb146d35 8ec3c59647a2532 a2088a39c118c93b 0 0 " +
            "46028699a4304337 53c14dc607a7d803 c50cda033ad6eec3 9271595f4357c79d 69ce8a2752afb582 2f28afd3ea19dc4c 0 " +
            "0 0 ee05ee2200b38676 77b7a836acd1ec2c b17bb7c6d6322648 1a858f5b0ba7cc0e 5297ff35bf074cb0 " +
            "8660a33476eddd46 0 0 0 523e68b9778e8d97 3a9bcf08641dd2f3 c2d427731c2ccf1 6d07259f4b5e7356 " +
            "a5fd9ca7015c7c30 85e6d7782e06ce06 20df16ab099ce887 0 0 6bf5cb8de9daa341 9c92215c23e073ca " +
            "9a26e8fbabbb490f 9ba387c03e7e87a0 b89965222e541d7a 7af48ad3f68d56d2 0 0 0 0 f5d3a3a95e54bf57 " +
            "77e3c21c8e8f02aa 794b84aa5b4f4b4e de70b834e65d001a 9a7b837a3c030c03 b4e74513a957dac1 0 0 0 0 " +
            "e246873f2fc89c79 6bc7b4c710c6e1d2 d1e363e26d046698 cc32fe80f8ea4ce8 ed4e77c7f11eb95c 7a745611cd0cd093 " +
            "2e2b795f2d10fd85 0 0 0 27ae2c7c08082697 b3564f3e75014fb9 88aa5d2a9cae4fdf 1ded94d4ff1041e8 " +
            "b690c68767d2c3af 33464d39e308c084 97cf2adc61466fd2 0 0 0 e2e8b8ab44c4b6be d47356cb2c8f5bc9 " +
            "2d2ced154a524d49 43a64da70996cc3a 2096f6d0f24cf2ca be57b041e8d67f 5ecb31e4ccd2721d 0 0 0 " +
            "3c98b3aaeab8b2c3 252cd577811d259e 80572dbb15d147a6 c73ba8457614d5e0 39fe2effdf9978a1 56767f4826c5d2fa " +
            "147e172353c23923 0 0 0 0 38eca0111cc45f56 595fd302f8075614 fbb042772915b3ea 29844e1b0f221d4d " +
            "36b144a4933a96e1 cbe04feb8581082b c3da6e69eacf1b71 0 0 0 0 d3324a42a52a71fc abb7864aec14941 " +
            "d44ad86678583974 6ea37c8f387822a0 4ef5727dd2069904 a1e235200b7c01ac bc811e7834ea8868 0 0 0 0 " +
            "3911e0efc44112b4 ed89b70b88928755 23426dfa74a4c0b9 c30e88152e2256 3bc801911516cd28 14c1a9aa0eaee93a " +
            "dcc2ae78eadd28d 0 0 0 0 a942e8d378fee476 2e480a2459e42f83 2aa7928cd98f8819 2ce0f4e4e7abc757 " +
            "cfd279c288fb2177 8175af9f54223511 17f3c8df4dc027e8 5ecb31e4ccd2721d 0 0 0 0 "),
        new Exercise(Piece.KNIGHTS, "countKnightMoves",
            "0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2 2 2 2 0 2 2 0 2 8 4 " +
            "4 2 0 0 6 2 4 0 0 2 2 2 2 4 6 6 10 4 18 c c 2 0 2 6 b d 0 0 2 2 2 2 8 6 6 20 a 30 18 1c 2 0 e 10 16 15 0 " +
            "0 2 2 2 2 8 e e 30 c 50 28 2c 2 0 7 19 17 27 0 0 2 2 2 2 8 e e 40 15 78 3c 3c 2 0 6 17 2c 43 0 0 2 2 2 2 " +
            "8 16 16 50 1f a8 54 4c 2 0 14 2f 3f 55 0 0 2 2 2 2 8 6e 6e 1c0 249 d98 6cc 1bc 2 0 28 ea 4f4 6c0 0 0 2 2 " +
            "2 2 8 76 76 1d0 27b e88 744 1cc 2 0 4c c2 56d 748 0 0 2 2 2 2 8 76 76 1e0 2a0 f80 7c0 1dc 2 0 3e c6 604 " +
            "7fa 0 0 2 2 2 2 8 ee ee 3c0 9ee 3b18 1d8c 3bc 2 0 8c 1d4 164b 1d7c 0 0 2 2 2 2 8 f6 f6 3d0 a36 3d08 1e84 " +
            "3cc 2 0 6c 1de 173a 1ed3 0 0 2 2 2 2 8 f6 f6 3e0 aa0 3f00 1f80 3dc 2 0 82 1f0 17d4 1f55 0 0 2 2 2 2 8 " +
            "1ee 1ee 7c0 2919 f618 7b0c 7bc 2 0 ae 416 5aaa 7aa7 0 0 2 2 2 2 8 1f6 1f6 7d0 29eb fa08 7d04 7cc 2 0 c0 " +
            "3d2 5e15 7db1 0 0 2 2 2 2 8 1f6 1f6 7e0 2a80 fe00 7f00 7dc 2 0 190 44e 60af 7ecd 0 10200 ",
            "0 0 0 2 2 4 7 7 0 3 3 9 a a a e 14 16 16 16 0 3 3 7 d d d f 13 15 15 15 15 19 1a 1c 20 1c 1c 1c " +
            "5a847341dd7401c1 bd97815e363faeb6 bca04f4de8ebf21e de078cd1ffba524 1d 2f b1ed7a7d6c306e17 " +
            "12cfc2390d5f684f f959a1c4bc6fc5c3 1a1c6f19ad8a752 56e27eb562eddf9f 3b 4b 616dc3849a742566 " +
            "9eb97703c8686790 71bda7a793361df8 cb90493b26daa1e3 98d246f56380a23b 516f7aecd40a0d91 66 b478ca7c252317a4 " +
            "b26c66dc248d3501 2b16708443b46178 1c934495b2a15cec d6070274ba048ca9 e6d5c63adc8c3ca3 6f 96 " +
            "3b60acb06181f3c6 5288d5afa0add7af 5783464139492aea e534ce60a885c3d0 74ee87ef61830bd9 dd3c3318cd952e28 " +
            "abb024451edc67e8 b4 d04d9d14f8af8308 9c536a4efe927bf0 2711e8a6cced155e b4b058634e161ba1 a70d9bc922040cc0 " +
            "e9b91e410a847fe1 b289ad2ec5f2c8e5 d2 db cdcd6269388a93bd f42922c37405909b b5689698294d3478 " +
            "73a224f6672695e9 9527fb5f166696c7 65ea61760552b4f4 71da68b8d4897bc0 25d75ca85ceb7bf1 102 " +
            "d8b6041e1ea94f15 f4837c638e1f074 fa9990ce3d5d5c93 6507127bd750f357 be6e08c11ae679d c8d6d62882e700d0 " +
            "95ce0ae7eaf5732b 54021de755d454ea 148 139 ac0a05cd1d85373 ba982f2ce5c85feb 72cd1b7483bc9993 " +
            "ac4951b7ae1021c9 dbaa779dd70cd658 ed1c40b86db58486 dab63c831cdeaf1a c73ef93b07e39eab 41943968022986b5 " +
            "182 8964b68521a7795b 360b6708f293b7a4 f543fa038ffa3cc2 69c9126c14ccdcd2 305e7fc01c2241f0 " +
            "e01aad035c21084d 67a7b64d9be5733d 1f67e20ffb8c676 bdd04af0e737f204 197 158 3aaba6056c6cc7e6 " +
            "eca4b3f007959e62 aaf26740eda23218 b5ebf4f0bfbf605 bff5041bc722aea1 27f69fbe0fadf24c 54d689517a88bdea " +
            "f7b08977c4f99a20 5cd0ea0145352211 1d8 16b dd791dd944d9c601 2eb064bec21c2b28 42317984054241e9 " +
            "8a9174d1d2011b5a 340e0efadcdefb7a 39739d2e1f0646b4 f5df662a3b77fc2b 27d58653d41291ae b0038ed351a5ed1 " +
            "f973b6bb7fb2b5dd 1a5 71a10dde991ea97c 76e46f0371cf2b35 cc0aff2a098039a8 e281b89533b16d2f " +
            "56ee2f4c004cf084 9ac895e2b3334ca5 59b1c877fbaa7c16 f3ca20a00de9cb20 a96da20f3b0c4f96 20169b0c42b86544 " +
            "242 169 15beff4e1b9c416d 3b83b49b0d3ad74d 7922447c9254f6fe 20eaea5299f301c4 50a38f4208c53f4d " +
            "7f1d79ab832fe036 b1130d01e5c39fbd 8ad99a4b511368f0 78f82b4baaec8670 5a70b5599a4e0632 258 1c0 " +
            "6d84dc035365ed47 484c1adfa91aaf0 cfcb49ecdcf07c39 b271795e075938dc 7c2697efbf576bb5 381860b7c752dc32 " +
            "3b69fa24f0c06956 682874a31e5ab1ef 4dcf6de963102db8 70a55cf515d8328 93817e29b0fe8347 202 af93f0ff70512fb0 " +
            "db755ac4bfae6cdb f0a18b4644e895b4 c5a6e25334593d3b 169aded4c185956d 2db63eb3f4dfa72a 372edfec05ae24ee " +
            "cdbec374266ec0f2 41f7cdfb06bfbab4 819afa0eee83ae9 f1205224e3b55889 24c e4bd6fea3780bb78 9cc9aea2fc4e28a2 " +
            "389cc70d1738ce33 b50f7c70e4a7b49b e79c349c0389141f c916b81b4cab8bfe 19be28a96d10ba99 601a19ec92c9fc4e " +
            "afc72e69b83dc061 993f409cf60f9409 5d0358541c184d43 2ca d8 e692265063f5be5e 190c4c317377b349 " +
            "2bd8fff98f1dcbad a3e2b0597713664 b9404c2c39d92d41 44dd4e10a24827bc 41673e96a4d05fd9 b30de511c2d6ae91 " +
            "9a0a53ffa7309f6b 10cf7bdfca5f2afc 77a5cc5907d7041b 2f3 104 "),
        new Exercise(Piece.PAWNS, "countPawnMoves",
            "0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 1 1 0 1 0 0 1 1 0 1 0 " +
            "0 0 0 0 1 1 0 2 0 0 0 1 0 0 4 0 0 1 0 0 0 0 0 1 0 1 1 0 1 0 1 1 1 0 1 0 1 1 1 1 3 3 3 3 2 1 0 1 0 0 8 0 " +
            "5 1 2 4 0 0 0 1 0 1 1 0 1 0 1 1 2 1 2 1 2 2 1 1 6 6 4 8 4 2 0 1 0 0 18 0 1 7 8 c 0 0 0 1 0 1 1 0 1 0 1 1 " +
            "2 1 2 1 3 3 2 1 a a a a 6 3 0 1 0 0 20 2 2 6 9 10 0 0 0 1 0 1 1 0 1 0 1 1 3 2 3 2 4 4 2 2 f f c 12 8 4 0 " +
            "1 0 0 3c 0 6 9 13 18 0 0 0 1 0 1 1 0 1 0 1 1 3 2 3 2 5 5 4 4 15 15 15 15 a 5 0 1 0 0 48 1 4 9 19 2c 0 0 " +
            "0 1 0 1 1 0 1 0 1 1 4 3 4 3 6 6 6 4 1c 1c 18 20 c 6 0 1 0 0 70 4 8 10 13 2c 0 0 0 1 0 1 1 0 1 0 1 1 f e " +
            "f e 1d 1d 50 50 1d1 1d1 1d1 1d1 3a 1d 0 1 0 0 708 5 21 ed 1da 38c 0 0 0 1 0 1 1 0 1 0 1 1 10 f 10 f 1e " +
            "1e 58 50 1f0 1f0 1e0 200 3c 1e 0 1 0 0 7c0 b 1a 10d 1f8 3c8 0 0 0 1 0 1 1 0 1 0 1 1 10 f 10 f 1f 1f 58 " +
            "58 210 210 210 210 3e 1f 0 1 0 0 800 9 1e f9 231 3ea 0 0 0 1 0 1 1 0 1 0 1 1 1f 1e 1f 1e 3d 3d 150 150 " +
            "7a1 7a1 7a1 7a1 7a 3d 0 1 0 0 1e08 12 3c 3cf 7c1 f12 0 0 0 1 0 1 1 0 1 0 1 1 20 1f 20 1f 3e 3e 150 150 " +
            "7e0 7e0 7c0 800 7c 3e 0 1 0 0 1f80 d 3e 400 794 f86 0 0 0 1 0 1 1 0 1 0 1 1 20 1f 20 1f 3f 3f 160 150 " +
            "820 820 820 820 7e 3f 0 1 0 0 2000 10 43 412 808 fd0 0 0 0 1 0 1 1 0 1 0 1 1 3f 3e 3f 3e 7d 7d 540 540 " +
            "1f41 1f41 1f41 1f41 fa 7d 0 1 0 0 7c08 16 87 f77 1f63 3da8 0 0 0 1 0 1 1 0 1 0 1 1 40 3f 40 3f 7e 7e 560 " +
            "540 1fc0 1fc0 1f80 2000 fc 7e 0 1 0 0 7f00 18 80 fd9 1f8a 3f64 0 0 0 1 0 1 1 0 1 0 1 1 40 3f 40 3f 7f 7f " +
            "560 560 2040 2040 2040 2040 fe 7f 0 1 0 0 8000 33 8c 10b1 1f08 3f6c 1015c ",
            "1 1 2 2 2 2 1 1 1 1 1 2 2 3 3 2 3 3 5 5 4 3 5 6 3 3 5 0 0 1 0 1 1 1 1 1 1 2 3 5 9 a 9 7 8 5 6 6 8 a a a " +
            "a b a a c c c d d d d e c c c d d f 10 10 10 c c c c c b b b b b b b b b b d e e 0 0 1 1 2 2 3 3 2 2 3 3 " +
            "4 7 8 8 9 9 9 9 a 9 9 9 9 a a e d e d e a 9 9 a b e d e b b b b c c f f f f f e e e 12 12 12 11 12 10 10 " +
            "10 10 10 10 e 11 11 e e 11 10 13 13 13 12 12 12 10 10 11 11 13 15 15 15 15 13 16 12 12 11 11 11 11 f f f " +
            "d c d d e b a a a a c c f c c c c c c 9 9 a a a 9 9 9 1 1 1 1 2 3 2 3 2 3 3 3 3 3 4 5 6 9 a a 9 c c c c " +
            "c b a a a a b c f f 10 10 10 10 10 13 13 16 16 16 18 16 16 14 12 12 12 12 13 13 11 11 f f f f 11 f f e f " +
            "f f f 12 12 12 12 12 10 13 14 11 13 11 13 11 f 10 12 12 12 12 12 11 10 10 f f f f f e e f f 14 18 18 18 " +
            "19 19 16 17 15 12 13 13 13 13 13 13 14 17 15 13 12 11 11 11 f 10 10 12 14 19 1a 19 19 15 14 14 14 14 12 " +
            "12 12 12 14 14 15 17 17 17 18 17 17 17 15 15 15 17 17 17 18 18 16 15 13 13 12 11 13 13 13 13 13 10 14 16 " +
            "16 14 14 12 13 11 11 11 11 11 11 f e e e e e e b b e 10 10 10 10 11 11 c c b c b 9 e e e e e f 11 12 " +
            "68e2863b3ef24140 5e94b82915bd1c57 ec15f890db7714bd 13578828c3e6f55c 12b5c35c0b022b58 6a9d46f301c90909 " +
            "afdfcddac6cc28ca 1e 22 b4b0d2e662dd2563 3c563a4d17efa8ff fec251ba93cdcfb 34eef59597c0e80a " +
            "86039b02f8af6e75 4ce6707df9d6aca9 fa1b514fc57bcda 56e27eb562eddf8e 23 1f 1aa6b7c410a949e5 " +
            "bad40a4a56010731 80970a1da2240a7d 98dfef9938b46949 c9e921ab4602e1d6 b758b787de023cbb 88d2f98cc1e90b4c " +
            "2566c3080ad292e8 2d 27 2f8e167f16ea0b29 8850c7c5238c90d0 297fefad7e3ee943 d26766dccfef0599 " +
            "2ed6bf4f0b663b21 c397933538e7568b 8d9baa30a4a5a1c c80196d6fd29fb20 76c90dc0562a9918 3a e7ed056137edc782 " +
            "b73d4683f446e4c 3ccee759228aafc0 cace4c9cfc8128f2 c90fdb0e85e8afbc ef4db15a31568209 d2bdda38de7b110d " +
            "4b87ebd5b96d87b3 348812c8682284ae 54 61 c28d2cef1e129780 b9e72a678a493c2a 4d3a36308c3a3f28 " +
            "ef6832218132b710 7b10ada90d0b8e70 9e8dd81b57b39c28 13676fb46f609715 d27422d82b189319 def39b3acb3af913 " +
            "212fe0883421dd29 67 5c9de2f32ab5be2d bdb6fd5ad819f9c9 e14fcf4ede4926c2 53a70a216c6bb762 674d38f892c0b78b " +
            "dfba572283c968c5 de4b1f7545272b22 4b52168fef0d4d6b 59d63b48b2c0b8d9 949ac3a5a267fb44 66 76 " +
            "ec4cd7d4d618574f 759c89962516c3ea fcf5875dcedc92f6 867b2b6bfcdc35ad 13b0e83746b58299 47fd75281aa9012f " +
            "2d21fa4d877afa57 45f442db98886a26 afc478f09ec5472d ac3252efb0aa2f68 88 a1 d063fd0989694880 " +
            "a3ce5bd8c2e56a83 b6befdbae783870d 3263200a75fb7dc4 66f2333917301f77 f09618d2e70a3a73 3ad2ac5116c0c74a " +
            "3a02ff468a2fd1a1 eb49292fadd537c9 a9b73d237a5a998f 60fcfe9e1a9b5065 a4 266364cf9a61527f da04067634423667 " +
            "899839f8180c5ca2 8bd8cb23fb95860a 695a050695dac371 fa38ef7ddfd2a4fd 82f25c4eaf82ff60 3d710013956d291 " +
            "4e3f65d3c38b6fb7 d26555b3b276d405 1f1b07628d228603 bb c7 84fd7768e463a6f4 3e419e3666b57f9b " +
            "4181463f84cade84 4c032df144fc28db 1a782bfd7bf0a616 a4a8c27bb9fde48 1254d5f24e763e13 af89111635027a48 " +
            "5c30885ecffd170 98b332ad64d414e9 c623af8783354f44 cf ba beb3a145ea155ebb 54df7961f0471ba0 " +
            "ba01fcbae292b5e5 400aad33e03a37bf 2dfad16de0d8a8bc 713280e6408b81a3 cbd654ccf7707a71 f0619e7ab5fcf1a3 " +
            "28abfbb1dc9b1ea8 54dc16df0c3cfa39 62048002d23e952f dc e2 c6600c56602175ad d3d9eb1e4d830ab2 " +
            "83c26b0249729496 5597bc0a08b27b39 c5894970dc5b662e 4c1b1e509895ca76 8ed5f45a77975058 1578c15d319b33b6 " +
            "cf8e863eb758f243 a97d58b923a9f56 aaa6e15eca3994ac 2935874b44cff6ad 12a 3ba1b5cd0490863 5a8da1c100ec134 " +
            "37c59cd8c1cd55a5 d4df176f9b864022 6f6399f9b343f86b 1216ed8e954d77f7 1f995aeb350817f2 338d84bf47e8cb0 " +
            "16f447a7af2c3eba b15d4db66016ba09 d49a83182334fee1 c1f9fd3c3536a08d 117 7197bf23aaf570f1 " +
            "de407e2f296048ba a8537845df3a25f8 b432b7c0a7360d9d 36a40b3ea973ad54 c8ddc7cb8c2763e9 48d54a7fbc1b34af " +
            "c7ee6b12197cb1fd f11bda6a84d89a1b 2e70ec8c74857cc1 bf9de8bc629ad8bc 100b4d86215c3305 150 13f " +
            "a7c2e2b85798dafd 981bc8145dd1bf01 5c32814afb632c87 3e9cdd374f7f4b79 56e007d7353f74c4 967643f60da87e9e " +
            "c454bf90d082e582 3940f3c8c8c9177e 8e721f53fcf6e966 cfad6900e1c28f10 6aa8dac95e1c4fbb 515ef79bbd3efd38 " +
            "169 158 3e969bd7b4bf027b a076aa530f2087f6 eef495d446f8235b 710499bb25cc3a3a 8dd5df35d930426d " +
            "219cbea07c29e1ce 240c10dcc189cb50 e327a71f19615536 1a0ceab063f9440 a846b6f0806bd919 e856fcb9564dd75d " +
            "7150d46b79f5eab0 1a1 187 5adff73e5a5e9e39 cda2da56e488ff77 d40f1d650d3e33ae 5a933ab7c86dd7a " +
            "f59b6acaef01de2f 386b323512e26149 174a85c729a9ae34 98695dfe7bf6d98e 2598df8d3cab1fb8 2d57d08bedcb51b1 " +
            "d9cb2e925b510130 e59834455577ea22 d843d6334b90d945 19d "),
    };
}
