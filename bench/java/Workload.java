/** One deterministic unit of allocation work. */
interface Workload {
    /** Runs the work once and returns a checksum that any port must reproduce. */
    long run();
}
