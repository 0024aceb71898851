package guarini;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.concurrent.locks.LockSupport;

/**
 * Speaks the grader's line protocol for one method of a ChessProblems class. Its arguments are the
 * names of the class, of the method and of the class's file. Like the JUnit tester it keeps one
 * instance, and one array for each board. The first line of its input is a marker for the replies,
 * which the solution cannot guess.
 *
 * <p>It is started several times for each submission, so it does without what is slow to link:
 * lambdas and method handles. It needs Java 8.
 */
public final class Driver {
    private static final InputStream requests = new FileInputStream(FileDescriptor.in);
    private static final PrintStream replies =
            new PrintStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
    private static final byte[] buffer = new byte[1 << 16];
    private static final int MOST_THREADS = 1000;
    private static int position, limit;
    private static String marker = "";

    /** The solution's method. Null until it is first needed. */
    private static Method counter;
    /** What it is called on. Null if it is static. */
    private static Object instance;
    /** The array that the solution gets, and a copy that it never sees. */
    private static Object[] board, copy;

    public static void main(String[] arguments) {
        PrintStream errors = System.err;
        hideStandardStreams();
        deliverRepliesWhateverHappens(errors);
        try {
            for (int letter = read(); letter != '\n'; letter = read()) marker += (char) letter;
            while (true) serve(arguments);
        } catch (Throwable thrown) {
            errors.println(thrown);
        } finally {
            replies.flush();
            Runtime.getRuntime().halt(1);
        }
    }

    private static void hideStandardStreams() {
        System.setIn(new ByteArrayInputStream(new byte[0]));
        System.setOut(new PrintStream(new OutputStream() {
            @Override public void write(int ignored) {}

            @Override public void write(byte[] ignored, int offset, int length) {}
        }));
        System.setErr(System.out);
    }

    /** The solution may call System.exit or get stuck, and the grader must know on which board. */
    private static void deliverRepliesWhateverHappens(final PrintStream errors) {
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override public void run() {
                replies.flush();
            }
        });
        new Thread() {
            @Override public void run() {
                ThreadGroup allThreads = getThreadGroup().getParent();
                // The check also flushes. Writing an empty line fails if the grader has been killed.
                for (int tick = 1; !replies.checkError(); tick++) {
                    if (tick % 50 == 0) replies.write('\n');
                    if (allThreads.activeCount() > MOST_THREADS) {
                        errors.println("It started more than " + MOST_THREADS + " threads.");
                        break;
                    }
                    LockSupport.parkNanos(10_000_000);
                }
                Runtime.getRuntime().halt(1);
            }
        }.start();
    }

    private static void serve(String[] arguments) throws IOException {
        switch (word()) {
            case 'b':
                start(word() == 'p', number());
                break;
            case 's':
                set(number(), number(), word());
                break;
            default:
                reply(count(arguments[0], arguments[1], arguments[2]));
        }
    }

    private static void start(boolean pawns, int n) {
        if (pawns) {
            char[][] empty = new char[n][n];
            for (char[] row : empty) Arrays.fill(row, ' ');
            copy = empty;
        } else {
            copy = new boolean[n][n];
        }
        restore();
    }

    private static void restore() {
        board = copy.clone();
        for (int row = 0; row < board.length; row++) {
            board[row] = copy[row] instanceof char[] ? ((char[]) copy[row]).clone() : ((boolean[]) copy[row]).clone();
        }
    }

    private static void set(int row, int column, int mark) {
        if (copy[row] instanceof char[]) {
            ((char[]) board[row])[column] = ((char[]) copy[row])[column] = mark == '.' ? ' ' : (char) mark;
        } else {
            ((boolean[]) board[row])[column] = ((boolean[]) copy[row])[column] = mark != '.';
        }
    }

    private static String count(String className, String methodName, String file) {
        try {
            if (counter == null) prepare(Class.forName(className), methodName);
            Object answer = counter.invoke(instance, board.length, board);
            if (answer == null) return "error java.lang.NullPointerException: it returned null";
            int row = firstChangedRow();
            if (row < 0) return answer instanceof Character ? Integer.toString((Character) answer) : answer.toString();
            String change = "changed " + row + " " + firstChangedColumn(row);
            restore();
            return change;
        } catch (Missing missing) {
            return "missing " + missing.getMessage();
        } catch (Throwable thrown) {
            restore();
            return describe(thrown, file);
        }
    }

    /** Negative if the board is as it was. This runs after every call, so each loop has one type. */
    private static int firstChangedRow() {
        if (board instanceof char[][]) {
            char[][] theirs = (char[][]) board, ours = (char[][]) copy;
            for (int row = 0; row < ours.length; row++) {
                if (!Arrays.equals(theirs[row], ours[row])) return row;
            }
        } else {
            boolean[][] theirs = (boolean[][]) board, ours = (boolean[][]) copy;
            for (int row = 0; row < ours.length; row++) {
                if (!Arrays.equals(theirs[row], ours[row])) return row;
            }
        }
        return -1;
    }

    /** The solution may have put null, or an array of another length, in the row's place. */
    private static int firstChangedColumn(int row) {
        int length = board[row] == null ? 0 : Math.min(Array.getLength(board[row]), copy.length);
        int column = 0;
        while (column < length && Array.get(board[row], column).equals(Array.get(copy[row], column))) column++;
        return column;
    }

    /** There is no method that the JUnit tester could call. */
    private static final class Missing extends Exception {
        Missing(String reason) {
            super(reason);
        }
    }

    private static void prepare(Class<?> solution, String name) throws ReflectiveOperationException, Missing {
        Method method = find(solution, name);
        method.setAccessible(true);
        if (!Modifier.isStatic(method.getModifiers())) instance = construct(solution);
        counter = method;
    }

    private static Method find(Class<?> solution, String name) throws Missing {
        String wanted = "public int " + name + "(int, " + board.getClass().getSimpleName() + ")";
        String nearMiss = "";
        for (Class<?> owner = solution; owner != null; owner = owner.getSuperclass()) {
            for (Method method : owner.getDeclaredMethods()) {
                if (!method.getName().equalsIgnoreCase(name)) continue;
                nearMiss = ", only " + method.toString().replace(owner.getName() + ".", "").replace(",", ", ");
                if (method.getName().equals(name) && isCallable(method)) return method;
            }
        }
        throw new Missing("the class has no " + wanted + nearMiss);
    }

    private static boolean isCallable(Method method) {
        Class<?> result = method.getReturnType();
        boolean fitsInt = result == int.class || result == Integer.class
                || result == short.class || result == char.class || result == byte.class;
        return fitsInt
                && !Modifier.isPrivate(method.getModifiers())
                && Arrays.equals(method.getParameterTypes(), new Class<?>[] {int.class, board.getClass()});
    }

    private static Object construct(Class<?> solution) throws ReflectiveOperationException, Missing {
        try {
            Constructor<?> constructor = solution.getDeclaredConstructor();
            constructor.setAccessible(true);
            return constructor.newInstance();
        } catch (NoSuchMethodException | InstantiationException cannotConstruct) {
            throw new Missing("the tester cannot call new " + solution.getSimpleName() + "()");
        }
    }

    private static String describe(Throwable thrown, String file) {
        while ((thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError)
                && thrown.getCause() != null) {
            thrown = thrown.getCause();
        }
        // The compiler leaves this in place of a body that does not compile.
        if (thrown.getClass() == LinkageError.class) return "missing " + String.valueOf(thrown.getMessage()).split("\\R")[0];
        String message = thrown.toString().replaceAll("\\R", " ");
        message = message.substring(0, Math.min(message.length(), 1000));
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (file.equals(frame.getFileName()) && frame.getLineNumber() > 0) {
                return "error line " + frame.getLineNumber() + ": " + message;
            }
        }
        return "error " + message;
    }

    private static void reply(String text) {
        byte[] line = (marker + text + "\n").getBytes(StandardCharsets.UTF_8);
        replies.write(line, 0, line.length);
    }

    /** Reads a word and returns its first letter, which is enough to tell the protocol's words apart. */
    private static int word() throws IOException {
        int first = read();
        while (read() > ' ') {}
        return first;
    }

    private static int number() throws IOException {
        int value = 0;
        for (int digit = read(); digit > ' '; digit = read()) value = 10 * value + digit - '0';
        return value;
    }

    private static int read() throws IOException {
        if (position == limit) refill();
        return buffer[position++];
    }

    private static void refill() throws IOException {
        replies.flush();
        position = 0;
        limit = requests.read(buffer);
        // Halting also ends any threads that the solution started.
        if (limit < 0) Runtime.getRuntime().halt(0);
    }
}
