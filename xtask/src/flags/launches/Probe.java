import com.sun.management.HotSpotDiagnosticMXBean;
import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;

/** Prints what the JVM that runs it started with, a line for each figure. */
public class Probe {
    private static void show(String name, Object value) {
        System.out.println(new StringBuilder("probe\t").append(name).append('\t').append(value));
    }

    public static void main(String[] arguments) {
        for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
            if (pool.getType() == MemoryType.HEAP) {
                show(pool.getName().concat(" initial"), pool.getUsage().getInit());
                show(pool.getName().concat(" max"), pool.getUsage().getMax());
            }
        }
        HotSpotDiagnosticMXBean vm = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
        for (String flag : new String[] {"InitialHeapSize", "MaxHeapSize", "G1HeapRegionSize"}) {
            show(flag, vm.getVMOption(flag).getValue());
        }
        OperatingSystemMXBean system = (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
        show("memory", system.getTotalPhysicalMemorySize());
        show("cpus", Runtime.getRuntime().availableProcessors());
    }
}
