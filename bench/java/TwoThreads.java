/** two-threads: binary-trees on two threads at once, in one heap. */
final class TwoThreads implements Workload {
    private final int maxDepth;

    TwoThreads(int maxDepth) {
        this.maxDepth = maxDepth;
    }

    @Override
    public long run() {
        long[] theirs = new long[1];
        Thread other = new Thread(() -> theirs[0] = new BinaryTrees(maxDepth).run());
        other.start();
        long ours = new BinaryTrees(maxDepth).run();
        try {
            other.join();
        } catch (InterruptedException interrupted) {
            throw new IllegalStateException(interrupted);
        }
        return ours + theirs[0];
    }
}
