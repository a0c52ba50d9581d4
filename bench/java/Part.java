/** A part of a response. Subclass n adds n / 3 longs and n % 3 references. */
class Part {
    Part next;
    byte[] body;
    int value;

    private static final class P0 extends Part {}
    private static final class P1 extends Part { Object x; }
    private static final class P2 extends Part { Object x, y; }
    private static final class P3 extends Part { long a; }
    private static final class P4 extends Part { long a; Object x; }
    private static final class P5 extends Part { long a; Object x, y; }
    private static final class P6 extends Part { long a, b; }
    private static final class P7 extends Part { long a, b; Object x; }
    private static final class P8 extends Part { long a, b; Object x, y; }
    private static final class P9 extends Part { long a, b, c; }
    private static final class P10 extends Part { long a, b, c; Object x; }
    private static final class P11 extends Part { long a, b, c; Object x, y; }
    private static final class P12 extends Part { long a, b, c, d; }
    private static final class P13 extends Part { long a, b, c, d; Object x; }
    private static final class P14 extends Part { long a, b, c, d; Object x, y; }
    private static final class P15 extends Part { long a, b, c, d, e; }
    private static final class P16 extends Part { long a, b, c, d, e; Object x; }
    private static final class P17 extends Part { long a, b, c, d, e; Object x, y; }
    private static final class P18 extends Part { long a, b, c, d, e, f; }
    private static final class P19 extends Part { long a, b, c, d, e, f; Object x; }
    private static final class P20 extends Part { long a, b, c, d, e, f; Object x, y; }
    private static final class P21 extends Part { long a, b, c, d, e, f, g; }
    private static final class P22 extends Part { long a, b, c, d, e, f, g; Object x; }
    private static final class P23 extends Part { long a, b, c, d, e, f, g; Object x, y; }

    private static Part create(int n) {
        switch (n) {
            case 0: return new P0();
            case 1: return new P1();
            case 2: return new P2();
            case 3: return new P3();
            case 4: return new P4();
            case 5: return new P5();
            case 6: return new P6();
            case 7: return new P7();
            case 8: return new P8();
            case 9: return new P9();
            case 10: return new P10();
            case 11: return new P11();
            case 12: return new P12();
            case 13: return new P13();
            case 14: return new P14();
            case 15: return new P15();
            case 16: return new P16();
            case 17: return new P17();
            case 18: return new P18();
            case 19: return new P19();
            case 20: return new P20();
            case 21: return new P21();
            case 22: return new P22();
            default: return new P23();
        }
    }

    /** A list of 2 to 9 parts of random classes, which all refer to the body. */
    static Part list(byte[] body, int key, Random random) {
        Part head = null;
        for (int place = 0, length = 2 + random.below(8); place < length; place++) {
            Part part = create(random.below(1 << 16) % 24);
            part.next = head;
            part.body = body;
            part.value = key + place;
            head = part;
        }
        return head;
    }

    /** The sum of a list's values and its body's length. */
    long weigh() {
        long sum = body.length;
        for (Part part = this; part != null; part = part.next) {
            sum += part.value;
        }
        return sum;
    }
}
