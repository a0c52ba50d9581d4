/** An entry of a hash map from ints to objects. A map is an array of chains of these. */
final class Entry {
    private Entry next;
    private Object value;
    private int key;

    private static int bucket(Entry[] map, int key) {
        return (key * 0x9E3779B9) >>> 8 & (map.length - 1);
    }

    /** Adds a key that the map lacks. */
    static void put(Entry[] map, int key, Object value) {
        Entry entry = new Entry();
        int bucket = bucket(map, key);
        entry.key = key;
        entry.value = value;
        entry.next = map[bucket];
        map[bucket] = entry;
    }

    static Object get(Entry[] map, int key) {
        for (Entry entry = map[bucket(map, key)]; entry != null; entry = entry.next) {
            if (entry.key == key) {
                return entry.value;
            }
        }
        return null;
    }

    /** Takes out a key that the map has. */
    static void remove(Entry[] map, int key) {
        int bucket = bucket(map, key);
        Entry before = null;
        Entry entry = map[bucket];
        while (entry.key != key) {
            before = entry;
            entry = entry.next;
        }
        if (before == null) {
            map[bucket] = entry.next;
        } else {
            before.next = entry.next;
        }
    }
}
