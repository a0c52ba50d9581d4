import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Usage: java -Xlog:safepoint:LOG:timenanos Main WORKLOAD SIZE LOG. Runs once to warm up, twice
 * timed, and prints one line of JSON.
 */
public final class Main {
    private static final Pattern SAFEPOINT =
            Pattern.compile("\\[(\\d+)ns\\].*(?:Total: (\\d+) ns|were stopped: ([\\d.]+) seconds)");

    /** Collection counts and accumulated milliseconds from the GC MXBeans. */
    private static final class Pauses {
        long youngCount, youngMs, fullCount, fullMs;

        Pauses() {
            for (GarbageCollectorMXBean bean : ManagementFactory.getGarbageCollectorMXBeans()) {
                switch (bean.getName()) {
                    case "Copy":
                    case "ParNew":
                    case "PS Scavenge":
                    case "G1 Young Generation": // includes mixed collections
                        youngCount += bean.getCollectionCount();
                        youngMs += bean.getCollectionTime();
                        break;
                    case "MarkSweepCompact":
                    case "ConcurrentMarkSweep": // includes cycles
                    case "PS MarkSweep":
                    case "G1 Old Generation":
                        fullCount += bean.getCollectionCount();
                        fullMs += bean.getCollectionTime();
                        break;
                    default: // G1's remark and cleanup pauses
                        break;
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
            case "server":
                return new Server(size);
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

    /** The milliseconds of each safepoint between two times, with the wait for threads to stop. */
    private static List<Double> safepoints(Path log, long start, long end) throws IOException {
        List<Double> pauses = new ArrayList<>();
        for (String line : Files.readAllLines(log)) {
            Matcher match = SAFEPOINT.matcher(line);
            long time = match.find() ? Long.parseLong(match.group(1)) : start;
            if (start < time && time <= end) {
                String nanos = match.group(2); // JDK 11 gives seconds instead.
                double length = Double.parseDouble(nanos == null ? match.group(3) : nanos);
                pauses.add(nanos == null ? length * 1e3 : length / 1e6);
            }
        }
        return pauses;
    }

    public static void main(String[] args) throws IOException {
        Workload workload = create(args[0], Integer.parseInt(args[1]));
        workload.run();

        OperatingSystemMXBean os = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        Pauses before = new Pauses();
        long cpuStart = os.getProcessCpuTime();
        long start = System.nanoTime();
        long checksum = workload.run() + workload.run();
        long end = System.nanoTime();
        long cpuMs = (os.getProcessCpuTime() - cpuStart) / 1_000_000;
        Pauses after = new Pauses();
        long peakKib = peakKib();

        System.out.printf(
                "{\"ms\":%d,\"cpu_ms\":%d,\"young_n\":%d,\"young_ms\":%d,\"full_n\":%d,"
                        + "\"full_ms\":%d,\"pauses_ms\":%s,\"peak_kib\":%d,\"checksum\":%d}%n",
                (end - start) / 1_000_000,
                cpuMs,
                after.youngCount - before.youngCount,
                after.youngMs - before.youngMs,
                after.fullCount - before.fullCount,
                after.fullMs - before.fullMs,
                safepoints(Path.of(args[2]), start, end),
                peakKib,
                checksum);
    }
}
