package guarini;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.*;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import javax.tools.*;

/**
 * Compiles a whole class in one JVM, and never loads what it compiles. It needs Java 8.
 *
 * <p>Its arguments are the class path, whether to check the list, whether to spare the methods that
 * compile, and the names of the class and its methods. A request is a line with tabs between a folder
 * and, for each file there, its name for javac and its name for messages. A reply is a line too:
 * "compiled", or "error" or "held" and a message, with NUL for each line break.
 */
public final class Compiler {
    private static final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    private static final StandardJavaFileManager files = javac.getStandardFileManager(null, null, StandardCharsets.UTF_8);
    /** The beginnings of the codes of errors that newer syntax or a newer library can cause. */
    private static final String MAY_BE_NEWER = "compiler.err.(cant|doesnt|expected|illegal|not.stmt|unclosed|preview|feature).*";
    private static final int LONGEST_MESSAGE = 1 << 20;

    private static boolean checksList, isPartial;
    private static List<String> roots;

    private static final class Source extends SimpleJavaFileObject {
        final String shown;
        final StringBuilder text;

        Source(Path path, String name, String shown) throws Exception {
            super(new URI("source", null, "/" + path.getFileName() + "/" + name, null), Kind.SOURCE);
            this.shown = shown;
            text = new StringBuilder(new String(Files.readAllBytes(path), StandardCharsets.UTF_8));
        }

        @Override public String getName() {
            return shown;
        }

        @Override public CharSequence getCharContent(boolean ignoresErrors) {
            return text.toString();
        }
    }

    public static void main(String[] arguments) {
        try {
            serve(arguments);
        } catch (Throwable thrown) {
            // Such as a stack that overflows on a deep expression. The next student gets a new JVM.
            System.err.println(thrown);
        }
    }

    private static void serve(String[] arguments) throws Exception {
        // JDK 8's file manager ignores -cp and -d once it has been used.
        List<File> classPath = new ArrayList<>();
        for (String path : arguments[0].split(File.pathSeparator)) classPath.add(new File(path));
        files.setLocation(StandardLocation.CLASS_PATH, classPath);
        checksList = Boolean.parseBoolean(arguments[1]);
        isPartial = Boolean.parseBoolean(arguments[2]);
        roots = Arrays.asList(arguments).subList(3, arguments.length);
        Allowed.read(Files.readAllLines(Paths.get("allowed.txt")));
        files.setLocation(StandardLocation.SOURCE_PATH, Collections.<File>emptyList());
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        PrintStream replies = new PrintStream(System.out, true, "UTF-8");
        for (String request; (request = requests.readLine()) != null; ) {
            String[] fields = request.split("\t", -1);
            List<Source> sources = new ArrayList<>();
            for (int i = 1; i < fields.length; i += 2) {
                sources.add(new Source(Paths.get(fields[0], Integer.toString(i / 2)), fields[i], fields[i + 1]));
            }
            String reply = compile(fields[0], sources, fields[0].equals("driver"));
            reply = reply.substring(0, Math.min(reply.length(), LONGEST_MESSAGE));
            replies.println("@guarini " + reply.replaceAll("\r\n|\r|\n", "\0"));
        }
    }

    /** The text is tried as it is, and then again for as long as something in it can be left out. */
    private static String compile(String folder, List<Source> sources, boolean isOurs) throws IOException {
        for (boolean isFirstTry = true; ; isFirstTry = false) {
            Attempt attempt = new Attempt(folder, sources);
            String objection = attempt.objection(checksList && !isOurs);
            if (objection == null) return "compiled";
            boolean isShorter = isFirstTry && new Attempt(folder, sources).leaveOutMain() || attempt.leaveOutErrors();
            if (!isShorter) return objection;
        }
    }

    private static final class Attempt implements DiagnosticListener<JavaFileObject> {
        final List<Diagnostic<? extends JavaFileObject>> errors = new ArrayList<>();
        final List<CompilationUnitTree> units = new ArrayList<>();
        final List<Source> sources;
        final JavacTask task;
        final SourcePositions positions;

        Attempt(String folder, List<Source> sources) throws IOException {
            this.sources = sources;
            files.setLocation(StandardLocation.CLASS_OUTPUT, Collections.singleton(new File(folder, "classes")));
            // Joining strings the old way spares each JVM the start-up of the new one.
            List<String> options = Arrays.asList("-proc:none", "-nowarn", "-XDstringConcat=inline");
            task = (JavacTask) javac.getTask(null, files, this, options, null, sources);
            positions = Trees.instance(task).getSourcePositions();
            for (CompilationUnitTree unit : task.parse()) units.add(unit);
        }

        @Override public void report(Diagnostic<? extends JavaFileObject> diagnostic) {
            if (diagnostic.getKind() == Diagnostic.Kind.ERROR) errors.add(diagnostic);
        }

        /** Null once the classes are written. */
        String objection(boolean checksList) throws IOException {
            if (errors.isEmpty()) task.analyze();
            if (errors.isEmpty() && checksList) {
                Set<String> refusals = Allowed.refusals(task, units);
                if (!refusals.isEmpty()) return "held " + String.join("\n", refusals);
            }
            if (errors.isEmpty()) task.generate();
            if (errors.isEmpty()) return null;
            StringBuilder message = new StringBuilder("error ");
            String advice = "";
            for (Diagnostic<?> error : errors) {
                message.append(error).append('\n');
                if (error.getCode().matches(MAY_BE_NEWER)) {
                    advice = "\nThis is JDK " + System.getProperty("java.version") + ", which matters only if the code is for a newer Java.";
                }
            }
            return message + (errors.size() == 1 ? "1 error" : errors.size() + " errors") + advice;
        }

        boolean leaveOutMain() {
            boolean isShorter = false;
            for (TreePath path : OnlyForMain.find(units, roots)) isShorter |= replace(path.getCompilationUnit(), path.getLeaf(), "");
            return isShorter;
        }

        /** An import that fails is dropped, so it does harm only if it is used. */
        boolean leaveOutErrors() {
            boolean isShorter = false;
            for (CompilationUnitTree unit : units) {
                if (isPartial) isShorter |= leaveOutBodies(unit, unit.getTypeDecls());
                for (Tree line : unit.getImports()) {
                    Diagnostic<?> error = errorIn(unit, line);
                    if (error != null && !error.getCode().contains("expected")) isShorter |= replace(unit, line, "");
                }
            }
            return isShorter;
        }

        /** From the last to the first, since what takes a body's place may be longer. */
        private boolean leaveOutBodies(CompilationUnitTree unit, List<? extends Tree> members) {
            boolean isShorter = false;
            for (int index = members.size() - 1; index >= 0; index--) {
                Tree member = members.get(index);
                if (member instanceof ClassTree) isShorter |= leaveOutBodies(unit, ((ClassTree) member).getMembers());
                Tree body = member instanceof MethodTree ? ((MethodTree) member).getBody() : null;
                Diagnostic<?> error = body == null ? null : errorIn(unit, body);
                if (error == null || error.getCode().contains("premature.eof")) continue;
                String reason = ((MethodTree) member).getName() + " does not compile: " + error.toString().split("\\R")[0];
                String stub = "{ throw new java.lang.LinkageError(" + task.getElements().getConstantExpression(reason) + "); }";
                String text = sourceOf(unit).text.substring((int) positions.getStartPosition(unit, body));
                // A stub that fails in its turn stays, and so the tries come to an end.
                if (!text.startsWith("{ throw new java.lang.LinkageError(")) isShorter |= replace(unit, body, stub);
            }
            return isShorter;
        }

        private Diagnostic<?> errorIn(CompilationUnitTree unit, Tree tree) {
            for (Diagnostic<? extends JavaFileObject> error : errors) {
                boolean isInside = positions.getStartPosition(unit, tree) <= error.getPosition()
                        && error.getPosition() < positions.getEndPosition(unit, tree);
                if (isInside && error.getSource() == sourceOf(unit)) return error;
            }
            return null;
        }

        /** The rest of the file keeps its line numbers. */
        private boolean replace(CompilationUnitTree unit, Tree tree, String replacement) {
            StringBuilder text = sourceOf(unit).text;
            int start = (int) positions.getStartPosition(unit, tree), end = (int) positions.getEndPosition(unit, tree);
            if (start < 0 || end <= start) return false;
            for (int index = start; index < end; index++) {
                if (text.charAt(index) != '\n' && text.charAt(index) != '\r') text.setCharAt(index, ' ');
            }
            text.insert(start, replacement);
            return true;
        }

        private Source sourceOf(CompilationUnitTree unit) {
            return sources.get(units.indexOf(unit));
        }
    }
}
