/** The random numbers of every port: xorshift64 (13, 7, 17). */
final class Random {
    private long state = 0x9E3779B97F4A7C15L;

    /** A number less than the bound, which is a power of two. */
    int below(int bound) {
        state ^= state << 13;
        state ^= state >>> 7;
        state ^= state << 17;
        return (int) (state >>> 32) & (bound - 1);
    }
}
