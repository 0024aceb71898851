import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.Arrays;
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
 * file has a package line, give this one the same. What your methods print is not shown.
 *
 * <p>Written by guarini tester. It knows the right answers, but not how to work them out.
 */
public class CheckChessProblems {
    private static final Class<?> SOLUTION = ChessProblems.class; // An error here? Copy your package line to the top of this file.
    /** The processor time that a method has for each set of boards, and for one small board. */
    private static final long SECONDS = 60, SECONDS_FOR_A_SMALL_BOARD = 5;
    private static final int SMALL = 8, LARGEST_DRAWN = 33, LARGEST_LISTED = 6;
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
            @Override public void write(int ignored) {}

            @Override public void write(byte[] ignored, int offset, int length) {}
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

        int nextAnswer() {
            return Integer.parseInt(answers[answersUsed++]);
        }

        void check() throws Mistake {
            int expected = nextAnswer(), returned = ask();
            if (returned != expected) throw onThisBoard("Expected " + expected + ", but it returned " + returned + ".");
        }

        private static String describe(Throwable thrown) {
            for (StackTraceElement frame : thrown.getStackTrace()) {
                if (frame.getClassName().startsWith(SOLUTION.getName())) return thrown + "\nat " + frame;
            }
            return thrown.toString();
        }

        private Mistake onThisBoard(String what) {
            if (n == 0) return new Mistake(0, what);
            StringBuilder drawing = new StringBuilder("\n\n  "), list = new StringBuilder();
            int pieces = 0;
            for (int column = 0; column < n; column++) drawing.append(String.format("%3s", column));
            for (int row = 0; row < n; row++) {
                drawing.append(String.format("\n%2s", row));
                for (int column = 0; column < n; column++) {
                    char letter = get(row, column);
                    drawing.append("  ").append(letter == ' ' ? '.' : letter);
                    if (letter != ' ' && ++pieces <= SMALL) list.append("\n" + letter + " at [" + row + "][" + column + "]");
                }
            }
            String size = "\nThe board is " + n + "x" + n + " with " + pieces + (pieces == 1 ? " piece." : " pieces.");
            return new Mistake(n, what + size + (n <= LARGEST_DRAWN ? drawing : pieces <= SMALL ? list : ""));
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

    /** Random boards that change by one square a call. The larger ones have one checksum a side. */
    private static final class Edits extends Trial {
        private final Random random = new Random(EDIT_SEED);
        /** It is kept from one side to the next, so a square that is cleared may be empty already. */
        private final Queue<int[]> oldestFirst = new ArrayDeque<>();
        private final int below;
        private int checksum;

        Edits(Exercise exercise, int below) {
            super(exercise, exercise.editAnswers);
            this.below = below;
        }

        @Override void tryBoards() throws Mistake {
            for (int n = 3; n < below; n++) {
                begin(n);
                checksum = 0;
                if (piece == Piece.PAWNS) overwrite(n); else addAndRemove(n);
                if (n > LARGEST_LISTED && checksum != nextAnswer()) {
                    // With no board to show, any other mistake says more.
                    throw new Mistake(Integer.MAX_VALUE, "It is wrong on some random board with n = " + n + ", and on none smaller.");
                }
            }
        }

        private void overwrite(int n) throws Mistake {
            for (int edit = 0; edit < n * n * n; edit++) {
                edit(n, random.nextInt(n), random.nextInt(n), "bbww ".charAt(random.nextInt(5)));
            }
        }

        private void addAndRemove(int n) throws Mistake {
            int rounds = piece == Piece.ROOKS ? n + 1 : piece == Piece.QUEENS ? n * n / 20 + 3 : n * n / 8;
            for (int round = 1; round <= rounds; round++) {
                count(n);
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
            count(n);
        }

        private void count(int n) throws Mistake {
            if (n <= LARGEST_LISTED) check(); else checksum = checksum * 1_000_003 + ask();
        }
    }

    private static final Exercise[] EXERCISES = {
        new Exercise(Piece.ROOKS, "countSafeSquaresRooks",
            "1 0 0 0 0 0 1 1 0 1 0 0 1 1 0 1 0 1 0 0 4 1 1 1 1 1 1 1 0 4 0 0 4 0 0 4 0 1 0 0 9 4 4 4 4 4 4 4 " +
            "0 4 0 0 1 0 0 9 0 2 1 0 16 9 9 9 9 9 4 4 0 9 0 0 1 0 0 9 4 0 0 0 25 16 16 16 16 16 9 9 0 12 0 0 " +
            "1 0 0 12 6 0 0 0 36 25 25 25 25 25 9 9 0 20 0 0 1 0 0 16 2 0 0 0 49 36 36 36 36 36 16 16 0 25 0 " +
            "0 1 0 0 36 16 3 0 0 64 49 49 49 49 49 16 16 0 30 0 0 1 0 0 20 6 1 0 0 961 900 900 900 900 900 " +
            "256 256 0 483 0 0 1 0 0 729 104 0 0 0 1024 961 961 961 961 961 256 256 0 504 0 0 1 0 0 552 180 0 " +
            "0 0 1089 1024 1024 1024 1024 1024 289 289 0 550 0 0 1 0 0 576 182 0 0 0 3969 3844 3844 3844 3844 " +
            "3844 1024 1024 0 1974 0 0 1 0 0 2256 546 0 0 0 4096 3969 3969 3969 3969 3969 1024 1024 0 2064 0 " +
            "0 1 0 0 2652 506 0 0 0 4225 4096 4096 4096 4096 4096 1089 1089 0 2107 0 0 1 0 0 2401 506 0 0 0 " +
            "16129 15876 15876 15876 15876 15876 4096 4096 0 8075 0 0 1 0 0 11556 1760 0 0 0 16384 16129 " +
            "16129 16129 16129 16129 4096 4096 0 8160 0 0 1 0 0 11235 2156 0 0 0 16641 16384 16384 16384 " +
            "16384 16384 4225 4225 0 8342 0 0 1 0 0 7832 1886 0 0 0 66049 ",
            "9 4 4 1 1 2 2 0 0 0 1 1 1 0 0 0 0 0 0 0 16 9 9 6 4 4 4 2 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 " +
            "0 0 25 16 16 9 6 6 6 6 4 4 4 4 4 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 36 25 " +
            "25 16 9 9 9 6 6 3 3 3 3 2 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 " +
            "0 0 0 0 0 0 0 1375001777 -842826483 -1533977519 1843828918 1171347627 1963669863 -2063469602 " +
            "-663545762 -1804016643 1519658524 -503749440 -582790146 -2190431 1742146050 481333951 83022207 " +
            "-970849108 1755395921 1797113888 792054440 1233561391 80236079 -1492682921 -1830708279 " +
            "-126368414 816346695 -2071532539 1622951614 -1305217022 967157331 -569213263 -1120281009 " +
            "-1628037904 235265548 205216482 80820171 -1939499442 222197841 1334259823 -2120922903 -166968700 " +
            "836287151 1145554902 -383028496 1374242644 -961044783 1499857907 -811069206 -583944077 " +
            "-1546170885 -1919246016 1536413685 -1438088427 716854619 852610191 -292378490 -892104206 " +
            "1275861741 -327048402 -553182815 -1953161264 1522903369 297149804 -474028281 -28863229 " +
            "1470998978 -658150332 2014721691 1193296024 -1144902596 -1719753898 -1346700677 202950430 " +
            "1453790831 902375609 688000551 1641840758 224324415 1435809075 -1832078590 59011820 130004280 " +
            "1086796994 245478041 -538465458 -1612236062 -1916436933 330170057 1606641557 1783930638 " +
            "544160818 -1158938014 -1713835255 "),
        new Exercise(Piece.QUEENS, "countSafeSquaresQueens",
            "1 0 0 0 0 0 1 1 0 1 0 0 1 1 0 1 0 1 0 0 4 0 0 0 0 0 0 0 0 4 0 0 4 0 0 4 0 0 0 0 9 2 2 2 2 0 2 2 " +
            "0 2 0 0 1 0 0 9 0 0 0 0 16 6 6 6 6 4 2 2 0 4 0 0 1 0 0 6 2 0 0 0 25 12 12 12 12 8 6 6 0 2 0 0 1 " +
            "0 0 2 3 0 0 0 36 20 20 20 20 16 6 6 0 8 0 0 1 0 0 8 0 0 0 0 49 30 30 30 30 24 12 12 0 6 0 0 1 0 " +
            "0 28 4 1 0 0 64 42 42 42 42 36 12 12 0 2 0 0 1 0 0 8 0 0 0 0 961 870 870 870 870 840 240 240 0 0 " +
            "0 0 1 0 0 587 22 0 0 0 1024 930 930 930 930 900 240 240 0 0 0 0 1 0 0 343 58 0 0 0 1089 992 992 " +
            "992 992 960 272 272 0 0 0 0 1 0 0 402 54 0 0 0 3969 3782 3782 3782 3782 3720 992 992 0 0 0 0 1 0 " +
            "0 1451 122 0 0 0 4096 3906 3906 3906 3906 3844 992 992 0 0 0 0 1 0 0 2013 117 0 0 0 4225 4032 " +
            "4032 4032 4032 3968 1056 1056 0 0 0 0 1 0 0 1612 148 0 0 0 16129 15750 15750 15750 15750 15624 " +
            "4032 4032 0 0 0 0 1 0 0 9216 421 0 0 0 16384 16002 16002 16002 16002 15876 4032 4032 0 0 0 0 1 0 " +
            "0 8867 485 0 0 0 16641 16256 16256 16256 16256 16128 4160 4160 0 0 0 0 1 0 0 4754 458 0 0 0 " +
            "65792 ",
            "9 0 0 0 0 0 0 0 0 0 0 0 16 6 6 1 0 0 0 0 0 0 0 0 25 12 12 4 2 2 2 1 0 0 0 0 0 0 0 0 0 0 0 0 36 " +
            "16 16 10 6 6 6 4 1 1 1 1 1 0 0 0 0 0 0 0 -816309643 -1195376006 209246250 1432824364 -150483820 " +
            "1193599434 1282380086 -1270492229 488255102 512678522 -1006393686 2138193682 1084312760 " +
            "853444096 -326911701 514784733 180517490 -1000055460 -791564461 -1209412718 -1391903271 " +
            "1494738555 -305400382 "),
        new Exercise(Piece.KNIGHTS, "countKnightMoves",
            "0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2 2 2 2 0 2 2 " +
            "0 2 8 4 4 2 0 0 6 2 4 0 0 2 2 2 2 4 6 6 16 4 24 12 12 2 0 2 6 11 13 0 0 2 2 2 2 8 6 6 32 10 48 " +
            "24 28 2 0 14 16 22 21 0 0 2 2 2 2 8 14 14 48 12 80 40 44 2 0 7 25 23 39 0 0 2 2 2 2 8 14 14 64 " +
            "21 120 60 60 2 0 6 23 44 67 0 0 2 2 2 2 8 22 22 80 31 168 84 76 2 0 20 47 63 85 0 0 2 2 2 2 8 " +
            "110 110 448 585 3480 1740 444 2 0 40 234 1268 1728 0 0 2 2 2 2 8 118 118 464 635 3720 1860 460 2 " +
            "0 76 194 1389 1864 0 0 2 2 2 2 8 118 118 480 672 3968 1984 476 2 0 62 198 1540 2042 0 0 2 2 2 2 " +
            "8 238 238 960 2542 15128 7564 956 2 0 140 468 5707 7548 0 0 2 2 2 2 8 246 246 976 2614 15624 " +
            "7812 972 2 0 108 478 5946 7891 0 0 2 2 2 2 8 246 246 992 2720 16128 8064 988 2 0 130 496 6100 " +
            "8021 0 0 2 2 2 2 8 494 494 1984 10521 63000 31500 1980 2 0 174 1046 23210 31399 0 0 2 2 2 2 8 " +
            "502 502 2000 10731 64008 32004 1996 2 0 192 978 24085 32177 0 0 2 2 2 2 8 502 502 2016 10880 " +
            "65024 32512 2012 2 0 400 1102 24751 32461 0 66048 ",
            "0 0 0 2 2 4 7 7 0 3 3 9 10 10 10 14 20 22 22 22 0 3 3 7 13 13 13 15 19 21 21 21 21 25 26 28 32 " +
            "28 28 28 -1810404001 1350188002 -710482549 668708922 -949874384 -2143695230 1126515293 " +
            "1963458568 718516734 1300627356 2115951016 618558068 998474812 -633383888 -39957169 -1301117253 " +
            "-1180422817 -1390339724 "),
        new Exercise(Piece.PAWNS, "countPawnMoves",
            "0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 1 1 0 1 0 0 1 " +
            "1 0 1 0 0 0 0 0 1 1 0 2 0 0 0 1 0 0 4 0 0 1 0 0 0 0 0 1 0 1 1 0 1 0 1 1 1 0 1 0 1 1 1 1 3 3 3 3 " +
            "2 1 0 1 0 0 8 0 5 1 2 4 0 0 0 1 0 1 1 0 1 0 1 1 2 1 2 1 2 2 1 1 6 6 4 8 4 2 0 1 0 0 24 0 1 7 8 " +
            "12 0 0 0 1 0 1 1 0 1 0 1 1 2 1 2 1 3 3 2 1 10 10 10 10 6 3 0 1 0 0 32 2 2 6 9 16 0 0 0 1 0 1 1 0 " +
            "1 0 1 1 3 2 3 2 4 4 2 2 15 15 12 18 8 4 0 1 0 0 60 0 6 9 19 24 0 0 0 1 0 1 1 0 1 0 1 1 3 2 3 2 5 " +
            "5 4 4 21 21 21 21 10 5 0 1 0 0 72 1 4 9 25 44 0 0 0 1 0 1 1 0 1 0 1 1 4 3 4 3 6 6 6 4 28 28 24 " +
            "32 12 6 0 1 0 0 112 4 8 16 19 44 0 0 0 1 0 1 1 0 1 0 1 1 15 14 15 14 29 29 80 80 465 465 465 465 " +
            "58 29 0 1 0 0 1800 5 33 237 474 908 0 0 0 1 0 1 1 0 1 0 1 1 16 15 16 15 30 30 88 80 496 496 480 " +
            "512 60 30 0 1 0 0 1984 11 26 269 504 968 0 0 0 1 0 1 1 0 1 0 1 1 16 15 16 15 31 31 88 88 528 528 " +
            "528 528 62 31 0 1 0 0 2048 9 30 249 561 1002 0 0 0 1 0 1 1 0 1 0 1 1 31 30 31 30 61 61 336 336 " +
            "1953 1953 1953 1953 122 61 0 1 0 0 7688 18 60 975 1985 3858 0 0 0 1 0 1 1 0 1 0 1 1 32 31 32 31 " +
            "62 62 336 336 2016 2016 1984 2048 124 62 0 1 0 0 8064 13 62 1024 1940 3974 0 0 0 1 0 1 1 0 1 0 1 " +
            "1 32 31 32 31 63 63 352 336 2080 2080 2080 2080 126 63 0 1 0 0 8192 16 67 1042 2056 4048 0 0 0 1 " +
            "0 1 1 0 1 0 1 1 63 62 63 62 125 125 1344 1344 8001 8001 8001 8001 250 125 0 1 0 0 31752 22 135 " +
            "3959 8035 15784 0 0 0 1 0 1 1 0 1 0 1 1 64 63 64 63 126 126 1376 1344 8128 8128 8064 8192 252 " +
            "126 0 1 0 0 32512 24 128 4057 8074 16228 0 0 0 1 0 1 1 0 1 0 1 1 64 63 64 63 127 127 1376 1376 " +
            "8256 8256 8256 8256 254 127 0 1 0 0 32768 51 140 4273 7944 16236 65884 ",
            "1 1 2 2 2 2 1 1 1 1 1 2 2 3 3 2 3 3 5 5 4 3 5 6 3 3 5 0 0 1 0 1 1 1 1 1 1 2 3 5 9 10 9 7 8 5 6 6 " +
            "8 10 10 10 10 11 10 10 12 12 12 13 13 13 13 14 12 12 12 13 13 15 16 16 16 12 12 12 12 12 11 11 " +
            "11 11 11 11 11 11 11 11 13 14 14 0 0 1 1 2 2 3 3 2 2 3 3 4 7 8 8 9 9 9 9 10 9 9 9 9 10 10 14 13 " +
            "14 13 14 10 9 9 10 11 14 13 14 11 11 11 11 12 12 15 15 15 15 15 14 14 14 18 18 18 17 18 16 16 16 " +
            "16 16 16 14 17 17 14 14 17 16 19 19 19 18 18 18 16 16 17 17 19 21 21 21 21 19 22 18 18 17 17 17 " +
            "17 15 15 15 13 12 13 13 14 11 10 10 10 10 12 12 15 12 12 12 12 12 12 9 9 10 10 10 9 9 9 1 1 1 1 " +
            "2 3 2 3 2 3 3 3 3 3 4 5 6 9 10 10 9 12 12 12 12 12 11 10 10 10 10 11 12 15 15 16 16 16 16 16 19 " +
            "19 22 22 22 24 22 22 20 18 18 18 18 19 19 17 17 15 15 15 15 17 15 15 14 15 15 15 15 18 18 18 18 " +
            "18 16 19 20 17 19 17 19 17 15 16 18 18 18 18 18 17 16 16 15 15 15 15 15 14 14 15 15 20 24 24 24 " +
            "25 25 22 23 21 18 19 19 19 19 19 19 20 23 21 19 18 17 17 17 15 16 16 18 20 25 26 25 25 21 20 20 " +
            "20 20 18 18 18 18 20 20 21 23 23 23 24 23 23 23 21 21 21 23 23 23 24 24 22 21 19 19 18 17 19 19 " +
            "19 19 19 16 20 22 22 20 20 18 19 17 17 17 17 17 17 15 14 14 14 14 14 14 11 11 14 16 16 16 16 17 " +
            "17 12 12 11 12 11 9 14 14 14 14 14 15 17 18 1817513477 431491761 191406189 -1650869783 " +
            "-931439916 1875322763 -98601590 1617959201 -139299562 -1971010660 886159939 700270890 " +
            "-1044855006 33968332 -1945399383 686562244 1747632697 853979769 "),
    };
}
