package guarini;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.util.*;
import java.util.regex.Pattern;
import javax.lang.model.element.*;

/**
 * Finds the methods, classes and fields that a main or a JUnit test needs and the rest of a solution
 * does not. It goes by names alone, since main may use what is not there to be resolved. In doubt a
 * declaration stays.
 */
final class OnlyForMain extends TreePathScanner<Void, Void> {
    private static final List<String> OF_OBJECT = Arrays.asList("equals", "hashCode", "toString");
    private static final Pattern OF_JUNIT = Pattern.compile("@(org\\.junit\\.|Test\\b|Before|After)");

    /** The declarations that could go, by name. */
    private final Map<String, List<TreePath>> declarations = new HashMap<>();
    /** The names in each of them, but for those in another one inside it. Under null are the rest. */
    private final Map<Tree, Set<String>> mentions = new HashMap<>();
    private final Map<Tree, List<TreePath>> inner = new HashMap<>();
    private final Set<String> declared = new HashSet<>();
    private final Set<String> entries = new HashSet<>(Collections.singleton("main"));
    private Tree current;

    /** The roots are the names of the class and of the exercise's methods. */
    static List<TreePath> find(Iterable<? extends CompilationUnitTree> files, List<String> roots) {
        OnlyForMain outline = new OnlyForMain();
        outline.open(null);
        for (CompilationUnitTree file : files) outline.scan(file, null);
        Set<String> forMain = outline.entries, needed = new HashSet<>(roots);
        for (Deque<String> names = new ArrayDeque<>(forMain); !names.isEmpty(); ) {
            for (TreePath path : outline.declarations.getOrDefault(names.pop(), Collections.<TreePath>emptyList())) {
                outline.addAllMentions(path.getLeaf(), forMain, names);
            }
        }
        List<TreePath> spare = new ArrayList<>();
        for (int before = -1; before < needed.size(); ) {
            before = needed.size();
            spare.clear();
            outline.keep(null, forMain, needed, spare);
        }
        return spare;
    }

    private void addAllMentions(Tree tree, Set<String> names, Deque<String> added) {
        for (String name : mentions.get(tree)) {
            if (names.add(name)) added.add(name);
        }
        for (TreePath path : inner.get(tree)) addAllMentions(path.getLeaf(), names, added);
    }

    private void keep(Tree kept, Set<String> forMain, Set<String> needed, List<TreePath> spare) {
        needed.addAll(mentions.get(kept));
        for (TreePath path : inner.get(kept)) {
            Tree tree = path.getLeaf();
            // A field's own name shows nothing: "Scanner in = new Scanner(System.in)".
            Set<String> others = new HashSet<>(mentions.get(tree));
            others.remove(nameOf(tree));
            boolean mayHaveEffects = tree instanceof VariableTree && !Collections.disjoint(others, declared);
            if (forMain.contains(nameOf(tree)) && !needed.contains(nameOf(tree)) && !mayHaveEffects) spare.add(path);
            else keep(tree, forMain, needed, spare);
        }
    }

    @Override public Void scan(Tree tree, Void unused) {
        String name = nameOf(tree);
        Tree parent = name == null ? null : getCurrentPath().getLeaf(), outer = current;
        if (parent instanceof ClassTree || parent instanceof CompilationUnitTree) {
            declared.add(name);
            if (isForTryingOut(tree)) entries.add(name);
            if (couldGo(tree, parent)) {
                TreePath path = new TreePath(getCurrentPath(), tree);
                declarations.putIfAbsent(name, new ArrayList<TreePath>());
                declarations.get(name).add(path);
                inner.get(current).add(path);
                open(tree);
            }
        }
        if (tree instanceof IdentifierTree) mentions.get(current).add(((IdentifierTree) tree).getName().toString());
        if (tree instanceof MemberSelectTree) mentions.get(current).add(((MemberSelectTree) tree).getIdentifier().toString());
        if (tree instanceof MemberReferenceTree) mentions.get(current).add(((MemberReferenceTree) tree).getName().toString());
        if (!(tree instanceof ImportTree)) super.scan(tree, unused);
        current = outer;
        return null;
    }

    private void open(Tree tree) {
        current = tree;
        mentions.put(tree, new HashSet<String>());
        inner.put(tree, new ArrayList<TreePath>());
    }

    /** A test, or a Scanner that may have outlived its main. */
    private static boolean isForTryingOut(Tree tree) {
        if (tree instanceof VariableTree) return String.valueOf(((VariableTree) tree).getType()).endsWith("Scanner");
        return tree instanceof MethodTree && OF_JUNIT.matcher(((MethodTree) tree).getModifiers().toString()).find();
    }

    /** A method that may override another can be called without being named. */
    private static boolean couldGo(Tree tree, Tree parent) {
        if (tree instanceof ClassTree) return true;
        if (!(parent instanceof ClassTree)) return false;
        ClassTree owner = (ClassTree) parent;
        if (tree instanceof VariableTree) return owner.getKind() == Tree.Kind.CLASS && isDeclaredAlone((VariableTree) tree, owner);
        boolean isPlainClass = owner.getKind() == Tree.Kind.CLASS && owner.getSimpleName().length() > 0
                && owner.getExtendsClause() == null && owner.getImplementsClause().isEmpty();
        return ((MethodTree) tree).getModifiers().getFlags().contains(Modifier.STATIC)
                || nameOf(tree).equals("main")
                || isPlainClass && !OF_OBJECT.contains(nameOf(tree));
    }

    /** In "int a, b;" the two share their text, and their modifiers. */
    private static boolean isDeclaredAlone(VariableTree field, ClassTree owner) {
        for (Tree other : owner.getMembers()) {
            if (other != field && other instanceof VariableTree && ((VariableTree) other).getModifiers() == field.getModifiers()) return false;
        }
        return true;
    }

    private static String nameOf(Tree tree) {
        if (tree instanceof ClassTree) return ((ClassTree) tree).getSimpleName().toString();
        if (tree instanceof MethodTree) return ((MethodTree) tree).getName().toString();
        return tree instanceof VariableTree ? ((VariableTree) tree).getName().toString() : null;
    }
}
