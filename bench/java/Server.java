import java.lang.ref.WeakReference;

/**
 * server: requests with headers in a hash map, answered from a cache whose keys have a long tail. A
 * response is a byte array and a list of parts of 24 classes. Some responses are also held weakly,
 * and now and then a humongous report is made.
 */
final class Server implements Workload {
    private static final int HEADERS = 6;
    private static final int HEADER_BUCKETS = 8;
    private static final int CACHED = 1 << 16;
    private static final int WATCH_EVERY = 16;
    private static final int WATCHED = 1 << 13;
    private static final int REPORT_EVERY = 1 << 15;
    private static final int REPORTS = 4;

    private final Entry[] cache = new Entry[CACHED];
    private final int[] keys = new int[CACHED];
    private final byte[][] reports = new byte[REPORTS][];
    private final WeakReference<?>[] watched = new WeakReference<?>[WATCHED];
    private final Random random = new Random();
    private final int requests;
    private int misses;

    Server(int requests) {
        this.requests = requests;
    }

    /** An array of bytes, of which the first and the last are set. */
    private static byte[] bytes(int length, int value) {
        byte[] bytes = new byte[length];
        bytes[0] = (byte) value;
        bytes[length - 1] = (byte) value;
        return bytes;
    }

    /** Puts a request's headers in a map, and reads one back. */
    private long parse(int key) {
        Entry[] headers = new Entry[HEADER_BUCKETS];
        for (int name = 0; name < HEADERS; name++) {
            Entry.put(headers, key + name, bytes(8 + random.below(64), key + name));
        }
        return ((byte[]) Entry.get(headers, key + 1))[0];
    }

    /** Makes the response for a key, and caches it. */
    private Part miss(int key) {
        int scale = 64 << random.below(4);
        Part response = Part.list(bytes(32 + random.below(scale) * 3, key), key, random);

        int place = misses % CACHED;
        if (misses >= CACHED) {
            Entry.remove(cache, keys[place]);
        }
        keys[place] = key;
        Entry.put(cache, key, response);
        if (misses % WATCH_EVERY == 0) {
            int index = misses / WATCH_EVERY % WATCHED;
            WeakReference<?> former = watched[index];
            watched[index] = new WeakReference<>(response);
            // Whether it is still there depends on the collector, so it adds to no checksum.
            Part part = former == null ? null : (Part) former.get();
            if (part != null) {
                part.body[1] = 1;
            }
        }
        misses++;
        return response;
    }

    private long answer() {
        // Each power of two, from 2^7 to 2^22, is as likely a bound as the next.
        int key = random.below(128 << random.below(16));
        long header = parse(key);
        Part response = (Part) Entry.get(cache, key);
        return header + (response == null ? miss(key) : response).weigh();
    }

    @Override
    public long run() {
        long sum = 0;
        for (int request = 0; request < requests; request++) {
            sum += answer();
            if (request % REPORT_EVERY == 0) {
                reports[request / REPORT_EVERY % REPORTS] =
                        bytes((1 << 20) + random.below(1 << 21), 1);
            }
        }
        return sum;
    }
}
