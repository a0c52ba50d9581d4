import java.lang.invoke.*;
import java.lang.ref.*;
import java.lang.reflect.*;
import java.net.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.locks.LockSupport;

/**
 * Fills a heap with business objects and with all that a dump describes badly, says so, and waits
 * for the end of its input. It is Java 7, so newer classes are reached by reflection, and the task
 * fills in the JDK's own annotation.
 */
public class Workload {
    static final List<Object> KEPT = new ArrayList<>();

    static class Entity { long id; }
    static class Order extends Entity { byte state; String customer; int[] items; Order previous; }
    static class Rush extends Order { short hours; Object courier; double fee; }
    static class Statics { static byte b; static long l; static Object o; static char c; static int i; }
    static class Größe { char value; }
    static class Padded { /* @Contended */ long head; byte b; /* @Contended */ int tail; }
    static class Worker extends Thread { boolean busy; }
    static class Pool extends ForkJoinPool { int jobs; }
    static class Loader extends URLClassLoader {
        byte generation;
        Loader(URL url) { super(new URL[] {url}, null); }
    }
    public static class Plugin { int version; }

    public static void main(String[] arguments) throws Throwable {
        orders(Integer.parseInt(arguments[0]));
        arrays();
        library();
        loaders();
        newer();
        System.out.println("ready");
        System.in.read();
    }

    static void orders(int count) {
        Map<Long, Order> orders = new HashMap<>();
        Order previous = null;
        for (int i = 0; i < count; i++) {
            Order order = i % 5 == 0 ? new Rush() : new Order();
            order.customer = "customer " + i;
            order.items = new int[i % 7];
            order.previous = i % 10 == 0 ? null : previous;
            orders.put((long) i, previous = order);
        }
        Collections.addAll(KEPT, orders, new Statics(), new Größe(), new Padded());
    }

    static void arrays() {
        Class<?>[] elements = {
            boolean.class, byte.class, char.class, short.class, int.class, float.class, long.class,
            double.class, Object.class, Order.class, int[].class, String[][].class,
        };
        for (Class<?> element : elements) {
            for (int length = 0; length < 300; length += 1 + length / 20) {
                KEPT.add(Array.newInstance(element, length));
            }
        }
        KEPT.add(new long[300_000]);
    }

    /** Classes with contended or injected fields, and their subclasses. */
    static void library() throws Throwable {
        Pool pool = new Pool();
        MethodHandle length =
            MethodHandles.lookup().findVirtual(String.class, "length", MethodType.methodType(int.class));
        Collections.addAll(KEPT, pool, new Worker(), new Exchanger<Object>(), new MutableCallSite(length),
            new InternalError(), new SoftReference<Object>(KEPT), new WeakReference<Object>(KEPT));
        String[] padded = {"ConcurrentHashMap$CounterCell", "atomic.Striped64$Cell", "Exchanger$Node",
            "Exchanger$Slot", "ForkJoinPool$WorkQueue", "SubmissionPublisher$BufferedSubscription"};
        Field field = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
        field.setAccessible(true);
        Method allocate = field.getType().getMethod("allocateInstance", Class.class);
        for (String name : padded) {
            try {
                KEPT.add(allocate.invoke(field.get(null), Class.forName("java.util.concurrent." + name)));
            } catch (ClassNotFoundException notInThisRelease) {
                continue;
            }
        }
    }

    /** Three classes of one name, and a generated one. */
    static void loaders() throws Exception {
        URL folder = Workload.class.getProtectionDomain().getCodeSource().getLocation();
        for (int i = 0; i < 3; i++) {
            KEPT.add(new Loader(folder).loadClass("Workload$Plugin").getConstructor().newInstance());
        }
        KEPT.add(java.lang.reflect.Proxy.newProxyInstance(null, new Class<?>[] {Runnable.class},
            new InvocationHandler() {
                public Object invoke(Object proxy, Method method, Object[] arguments) { return null; }
            }));
    }

    /** A lambda's hidden class, and the stack chunks of parked virtual threads. */
    static void newer() throws Exception {
        try {
            KEPT.add(Map.Entry.class.getMethod("comparingByKey", Comparator.class)
                .invoke(null, String.CASE_INSENSITIVE_ORDER));
            Method start = Thread.class.getMethod("startVirtualThread", Runnable.class);
            for (int i = 0; i < 40; i++) {
                final int depth = 3 * i;
                Thread thread = (Thread) start.invoke(null, new Runnable() {
                    public void run() { park(depth); }
                });
                KEPT.add(thread);
                while (thread.getState() != Thread.State.WAITING) Thread.sleep(1);
            }
        } catch (NoSuchMethodException notInThisRelease) {
            return;
        }
    }

    static void park(int depth) {
        if (depth > 0) park(depth - 1);
        while (true) LockSupport.park();
    }
}
