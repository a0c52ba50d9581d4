import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Writes the layouts that this JVM gives some classes, without initialising any.
 *
 * <p>Usage: {@code Layouts OUTPUT PREFIX [JAR]}, for the classes whose names start with the prefix,
 * in the jar or else in the JDK. A line is {@code NAME SIZE MIRROR_SIZE [static:]FIELD@OFFSET...},
 * with {@code -} for an interface's size, or {@code NAME ! ERROR} for a class that does not load.
 */
public final class Layouts {
    private final Vm vm = new Vm();
    /** Unlike {@code getDeclaredFields}, this hides no field of the JDK's own classes. */
    private final Method declaredFields = Class.class.getDeclaredMethod("getDeclaredFields0", boolean.class);
    private final Object unsafe;
    private final Method instanceOffset;
    private final Method staticOffset;

    private Layouts() throws ReflectiveOperationException {
        declaredFields.setAccessible(true);
        // The older Unsafe refuses the fields of records.
        unsafe = hasModules()
                ? Class.forName("jdk.internal.misc.Unsafe").getMethod("getUnsafe").invoke(null)
                : Vm.UNSAFE;
        instanceOffset = unsafe.getClass().getMethod("objectFieldOffset", Field.class);
        staticOffset = unsafe.getClass().getMethod("staticFieldOffset", Field.class);
    }

    public static void main(String[] arguments) throws Exception {
        Set<String> names = new TreeSet<>();
        if (arguments.length > 2) {
            addJar(new File(arguments[2]), names);
        } else if (hasModules()) {
            addModules(names);
        } else {
            for (File jar : jdkJars()) {
                addJar(jar, names);
            }
        }
        Layouts layouts = new Layouts();
        try (PrintWriter output = new PrintWriter(arguments[0], "UTF-8")) {
            for (String name : names) {
                if (name.startsWith(arguments[1])) {
                    output.println(name + " " + layouts.describe(name));
                }
            }
        }
    }

    private String describe(String name) throws ReflectiveOperationException {
        Class<?> type;
        Field[] fields;
        try {
            type = Class.forName(name, false, Layouts.class.getClassLoader());
            fields = (Field[]) declaredFields.invoke(type, false);
        } catch (LinkageError | ReflectiveOperationException error) {
            return "! " + (error.getCause() == null ? error : error.getCause()).toString().replace('\n', ' ');
        }
        StringBuilder line = new StringBuilder(type.isInterface() ? "-" : "" + vm.instanceSize(type));
        line.append(' ').append(vm.mirrorSize(type));
        for (Field field : fields) {
            boolean isStatic = Modifier.isStatic(field.getModifiers());
            Object offset = (isStatic ? staticOffset : instanceOffset).invoke(unsafe, field);
            line.append(isStatic ? " static:" : " ").append(field.getName()).append('@').append(offset);
        }
        return line.toString();
    }

    private static boolean hasModules() {
        return System.getProperty("sun.boot.class.path") == null;
    }

    /** The boot class path, the extensions and the tools. */
    private static List<File> jdkJars() {
        List<File> jars = new ArrayList<>();
        for (String path : System.getProperty("sun.boot.class.path").split(File.pathSeparator)) {
            jars.add(new File(path));
        }
        File home = new File(System.getProperty("java.home"));
        jars.addAll(Arrays.asList(new File(home, "lib/ext").listFiles()));
        jars.add(new File(home, "../lib/tools.jar"));
        return jars;
    }

    private static void addJar(File jar, Set<String> names) throws IOException {
        if (jar.isFile() && jar.getName().endsWith(".jar")) {
            try (ZipFile zip = new ZipFile(jar)) {
                for (ZipEntry entry : Collections.list(zip.entries())) {
                    add(entry.getName(), names);
                }
            }
        }
    }

    private static void addModules(final Set<String> names) throws IOException {
        Path modules = FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules");
        Files.walkFileTree(modules, new SimpleFileVisitor<Path>() {
            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                add(file.subpath(2, file.getNameCount()).toString(), names);
                return FileVisitResult.CONTINUE;
            }
        });
    }

    private static void add(String path, Set<String> names) {
        if (path.endsWith(".class") && !path.endsWith("-info.class") && !path.startsWith("META-INF/")) {
            names.add(path.substring(0, path.length() - ".class".length()).replace('/', '.'));
        }
    }
}
