import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.Map;
import sun.misc.Unsafe;

/** Reads this JVM's own records, through the table of them that HotSpot exports for debuggers. */
final class Vm {
    static final Unsafe UNSAFE = unsafe();
    private static final long HEADER_OF_RECORD = 16;

    /** By "Type::field": the offset of an instance field, or the address of a static one. */
    private final Map<String, Long> places = new HashMap<>();

    Vm() throws ReflectiveOperationException {
        String libraries = System.getProperty("sun.boot.library.path");
        System.load(libraries + "/server/" + System.mapLibraryName("jvm"));
        long stride = exported("gHotSpotVMStructEntryArrayStride");
        for (long entry = exported("gHotSpotVMStructs"); ; entry += stride) {
            long type = UNSAFE.getLong(entry + column("TypeName"));
            if (type == 0) {
                return;
            }
            String name = text(type) + "::" + text(UNSAFE.getLong(entry + column("FieldName")));
            boolean isStatic = UNSAFE.getInt(entry + column("IsStatic")) != 0;
            places.put(name, UNSAFE.getLong(entry + column(isStatic ? "Address" : "Offset")));
        }
    }

    /** The size of an instance. Asking for it neither makes one nor initialises the class. */
    long instanceSize(Class<?> type) {
        long klass = hiddenField("klass");
        long field = place("Klass::_layout_helper");
        // With a permanent generation, the JVM's record of a class is an object with a header.
        int layoutHelper = places.containsKey("Universe::_klassKlassObj")
                ? UNSAFE.getInt(UNSAFE.getObject(type, klass), HEADER_OF_RECORD + field)
                : UNSAFE.getInt(UNSAFE.getLong(type, klass) + field);
        return layoutHelper & ~1; // The lowest bit asks for slow allocation.
    }

    /** The size of the class's mirror, with its static fields. */
    long mirrorSize(Class<?> type) {
        return 8L * UNSAFE.getInt(type, hiddenField("oop_size"));
    }

    private long hiddenField(String name) {
        return UNSAFE.getInt(place("java_lang_Class::_" + name + "_offset"));
    }

    private long place(String name) {
        return places.get(name);
    }

    private static long column(String name) throws ReflectiveOperationException {
        return exported("gHotSpotVMStructEntry" + name + "Offset");
    }

    /** The 64-bit variable that the JVM's library exports under this name. */
    private static long exported(String symbol) throws ReflectiveOperationException {
        ClassLoader loader = Vm.class.getClassLoader();
        for (Method method : ClassLoader.class.getDeclaredMethods()) {
            if (method.getName().equals("findNative")) {
                method.setAccessible(true);
                Object[] arguments = method.getParameterTypes().length == 2
                        ? new Object[] {loader, symbol}
                        : new Object[] {loader, Vm.class, symbol, symbol};
                return UNSAFE.getLong((Long) method.invoke(null, arguments));
            }
        }
        throw new NoSuchMethodException("ClassLoader.findNative");
    }

    private static String text(long address) {
        StringBuilder text = new StringBuilder();
        for (long at = address; UNSAFE.getByte(at) != 0; at++) {
            text.append((char) UNSAFE.getByte(at));
        }
        return text.toString();
    }

    private static Unsafe unsafe() {
        try {
            Field field = Unsafe.class.getDeclaredField("theUnsafe");
            field.setAccessible(true);
            return (Unsafe) field.get(null);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
