import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;

/** Usage: Main WORKLOAD SIZE. Runs once to warm up, once timed, and prints one line of JSON. */
public final class Main {
    /** Collection counts and accumulated milliseconds from the GC MXBeans. */
    private static final class Pauses {
        long youngCount, youngMs, fullCount, fullMs, otherMs;

        Pauses() {
            for (GarbageCollectorMXBean bean : ManagementFactory.getGarbageCollectorMXBeans()) {
                switch (bean.getName()) {
                    case "Copy":
                    case "PS Scavenge":
                    case "G1 Young Generation": // includes mixed collections
                        youngCount += bean.getCollectionCount();
                        youngMs += bean.getCollectionTime();
                        break;
                    case "MarkSweepCompact":
                    case "PS MarkSweep":
                    case "G1 Old Generation":
                        fullCount += bean.getCollectionCount();
                        fullMs += bean.getCollectionTime();
                        break;
                    default: // G1's remark and cleanup pauses
                        otherMs += bean.getCollectionTime();
                }
            }
        }
    }

    private static Workload create(String name, int size) {
        switch (name) {
            case "binary-trees":
                return new BinaryTrees(size);
            case "gcbench":
                return new GcBench(size);
            case "old-churn":
                return new OldChurn(size);
            case "two-threads":
                return new TwoThreads(size);
            default:
                throw new IllegalArgumentException("unknown workload: " + name);
        }
    }

    /** The most memory that the process has had resident. */
    private static long peakKib() throws IOException {
        for (String line : Files.readAllLines(Path.of("/proc/self/status"))) {
            if (line.startsWith("VmHWM:")) {
                return Long.parseLong(line.replaceAll("\\D", ""));
            }
        }
        throw new IOException("the system does not report peak memory");
    }

    public static void main(String[] args) throws IOException {
        if (args.length != 2) {
            System.err.println(
                    "usage: Main binary-trees DEPTH | gcbench ROUNDS | old-churn REPLACEMENTS"
                            + " | two-threads DEPTH");
            System.exit(2);
        }
        Workload workload = create(args[0], Integer.parseInt(args[1]));
        workload.run();

        OperatingSystemMXBean os = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        Pauses before = new Pauses();
        long cpuStart = os.getProcessCpuTime();
        long start = System.nanoTime();
        long checksum = workload.run();
        long ms = (System.nanoTime() - start) / 1_000_000;
        long cpuMs = (os.getProcessCpuTime() - cpuStart) / 1_000_000;
        Pauses after = new Pauses();

        System.out.printf(
                "{\"ms\":%d,\"cpu_ms\":%d,\"young_n\":%d,\"young_ms\":%d,\"full_n\":%d,"
                        + "\"full_ms\":%d,\"other_ms\":%d,\"peak_kib\":%d,\"checksum\":%d}%n",
                ms,
                cpuMs,
                after.youngCount - before.youngCount,
                after.youngMs - before.youngMs,
                after.fullCount - before.fullCount,
                after.fullMs - before.fullMs,
                after.otherMs - before.otherMs,
                peakKib(),
                checksum);
    }
}
