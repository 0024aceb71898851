package guarini;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.util.*;
import javax.lang.model.element.*;
import javax.lang.model.type.*;
import javax.lang.model.util.Elements;

/**
 * Holds a solution to allowed.txt. It walks the trees once javac has resolved every name, so an
 * inherited member, a method reference and an implicit super() each show their true owner.
 */
final class Allowed extends TreePathScanner<Void, Void> {
    /** The list, a fact an entry, such as "all java.lang.Math" or "only java.lang.System out". */
    private static final Set<String> facts = new HashSet<>();

    private final Map<String, Boolean> isInJdk = new HashMap<>();
    private final Trees trees;
    private final Elements elements;
    private final Set<Element> seen = new HashSet<>();
    private final Set<String> refusals = new LinkedHashSet<>();

    static void read(List<String> lines) {
        for (String line : lines) {
            String[] words = line.split(" ");
            if (words.length < 2 || line.startsWith("#")) continue;
            if (words[0].equals("throwables")) {
                for (int i = 1; i < words.length; i++) facts.add("throwables " + words[i]);
                continue;
            }
            String separator = words[0].equals("all") ? "." : " ";
            if (!words[0].equals("all")) facts.add(words[0] + " " + words[1]);
            for (int i = 2; i < words.length; i++) facts.add(words[0] + " " + words[1] + separator + words[i]);
        }
    }

    /** A line for each thing that these files use and may not. */
    static Set<String> refusals(JavacTask task, Iterable<? extends CompilationUnitTree> files) {
        Allowed check = new Allowed(task);
        for (CompilationUnitTree file : files) check.scan(file, null);
        return check.refusals;
    }

    private Allowed(JavacTask task) {
        trees = Trees.instance(task);
        elements = task.getElements();
    }

    /** A file's own package is no use of anything, and JDK 8 leaves its name unresolved. */
    @Override public Void scan(Tree tree, Void unused) {
        TreePath parent = getCurrentPath();
        boolean isOwnPackage = parent != null && tree == parent.getCompilationUnit().getPackageName();
        return isOwnPackage ? null : super.scan(tree, unused);
    }

    /** An import does nothing until a name uses it. */
    @Override public Void visitImport(ImportTree tree, Void unused) {
        return null;
    }

    @Override public Void visitIdentifier(IdentifierTree tree, Void unused) {
        checkUse();
        return null;
    }

    @Override public Void visitMemberSelect(MemberSelectTree tree, Void unused) {
        if (!tree.getIdentifier().contentEquals("class") && !isArray(tree.getExpression())) checkUse();
        return super.visitMemberSelect(tree, unused);
    }

    @Override public Void visitMemberReference(MemberReferenceTree tree, Void unused) {
        if (!isArray(tree.getQualifierExpression())) checkUse();
        return super.visitMemberReference(tree, unused);
    }

    @Override public Void visitNewClass(NewClassTree tree, Void unused) {
        checkUse();
        return super.visitNewClass(tree, unused);
    }

    @Override public Void visitMethod(MethodTree tree, Void unused) {
        if (tree.getModifiers().getFlags().contains(Modifier.NATIVE)) refuse("native " + tree.getName());
        return super.visitMethod(tree, unused);
    }

    @Override public Void visitClass(ClassTree tree, Void unused) {
        TypeElement type = (TypeElement) trees.getElement(getCurrentPath());
        // The JVM would load the real class in place of the one that was checked.
        if (isJdks(type) || type.toString().startsWith("guarini.Driver")) refuse("the name " + type);
        // A call to the solution's own interface may end in a method that this class inherits.
        Set<Name> promised = new HashSet<>();
        addInterfaceMethods(type, promised);
        for (Element member : elements.getAllMembers(type)) {
            if (promised.contains(member.getSimpleName())) checkMember(member);
        }
        return super.visitClass(tree, unused);
    }

    private void addInterfaceMethods(TypeElement type, Set<Name> names) {
        if (isJdks(type)) return;
        if (type.getKind().isInterface()) {
            for (Element member : type.getEnclosedElements()) names.add(member.getSimpleName());
        }
        List<TypeMirror> parents = new ArrayList<>(type.getInterfaces());
        parents.add(type.getSuperclass());
        for (TypeMirror parent : parents) {
            if (parent.getKind() == TypeKind.DECLARED) addInterfaceMethods(classOf(parent), names);
        }
    }

    /** An array has only its length and Object's methods. */
    private boolean isArray(Tree tree) {
        TypeMirror type = trees.getTypeMirror(new TreePath(getCurrentPath(), tree));
        return type != null && type.getKind() == TypeKind.ARRAY;
    }

    private void checkUse() {
        Tree tree = getCurrentPath().getLeaf();
        Element used = trees.getElement(getCurrentPath());
        if (used instanceof TypeElement) {
            // javac writes out the types that it infers, and those have no place in the text.
            boolean isWritten = trees.getSourcePositions().getEndPosition(getCurrentPath().getCompilationUnit(), tree) >= 0;
            if (isWritten && !allows((TypeElement) used, null)) refuse(used.toString());
        } else if (used == null) {
            refuse(tree.toString());
        } else if (isMember(used) && seen.add(used)) {
            TypeElement owner = (TypeElement) used.getEnclosingElement();
            if (owner.getEnclosedElements().contains(used)) {
                checkMember(used);
                return;
            }
            // A static import makes a copy of an inherited member, and gives it to the heir.
            for (Element member : elements.getAllMembers(owner)) {
                if (member.getSimpleName().equals(used.getSimpleName())) checkMember(member);
            }
        }
    }

    private static boolean isMember(Element element) {
        boolean isValue = element instanceof VariableElement || element instanceof ExecutableElement;
        return isValue && element.getEnclosingElement() instanceof TypeElement;
    }

    private void checkMember(Element member) {
        TypeElement owner = (TypeElement) member.getEnclosingElement();
        String name = member.getSimpleName().toString(), shown = owner + "." + name;
        if (member.getKind() == ElementKind.CONSTRUCTOR) {
            List<? extends VariableElement> parameters = ((ExecutableElement) member).getParameters();
            name = "new(" + (parameters.isEmpty() ? "" : parameters.get(0).asType().toString().replaceAll(".*\\.", "")) + ")";
            shown = "new " + owner + member.toString().substring(member.toString().indexOf('('));
        }
        if (!allows(owner, name)) refuse(allows(owner, null) ? shown : owner.toString());
    }

    /** With no member, whether the class may be named. All but the JDK's are the solution's or a library's. */
    private boolean allows(TypeElement type, String member) {
        if (!isJdks(type)) return true;
        if (facts.contains("only " + type)) return member == null || facts.contains("only " + type + " " + member);
        if (facts.contains("except " + type)) return !facts.contains("except " + type + " " + member);
        Name home = elements.getPackageOf(type).getQualifiedName();
        return facts.contains("all " + type)
                || facts.contains("all " + home + ".*")
                || facts.contains("throwables " + home) && isThrowable(type);
    }

    private boolean isJdks(TypeElement type) {
        String name = elements.getBinaryName(type).toString();
        if (!isInJdk.containsKey(name)) {
            isInJdk.put(name, name.startsWith("java.") || ClassLoader.getSystemResource(name.replace('.', '/') + ".class") != null);
        }
        return isInJdk.get(name);
    }

    private static boolean isThrowable(TypeElement type) {
        return type.toString().equals("java.lang.Throwable")
                || type.getSuperclass().getKind() == TypeKind.DECLARED && isThrowable(classOf(type.getSuperclass()));
    }

    private static TypeElement classOf(TypeMirror type) {
        return (TypeElement) ((DeclaredType) type).asElement();
    }

    private void refuse(String name) {
        CompilationUnitTree file = getCurrentPath().getCompilationUnit();
        long position = -1;
        for (Tree tree : getCurrentPath()) {
            if (position < 0) position = trees.getSourcePositions().getStartPosition(file, tree);
        }
        long line = file.getLineMap().getLineNumber(position);
        refusals.add(file.getSourceFile().getName() + ":" + line + ": a solution may not use " + name);
    }
}
