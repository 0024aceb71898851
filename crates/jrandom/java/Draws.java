import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.ToLongFunction;

/**
 * Prints what java.util.Random draws, for jrandom to be compared with. The golden vectors are:
 *
 * <pre>
 * java java/Draws.java 5000 12345 -7937 &gt; tests/jrandom/jvm/jdk17.tsv           # on JDK 17
 * java java/Draws.java --corners 5000 12345 -7937 &gt; tests/jrandom/jvm/jdk25.tsv # on JDK 25
 * java java/Draws.java --ziggurats 100000000 12345 &gt; tests/jrandom/jvm/ziggurats.tsv # on JDK 17
 * </pre>
 *
 * A row holds a call, the seed, the number of draws, the first two of them and a digest of all.
 * Floating-point draws are given by their bits. The corners are the calls that JDK 17 gets wrong.
 * The ziggurats are printed up to JDK 21, since 25 differs in rare draws.
 */
public class Draws {
    private static final class Generator extends Random {
        Generator(long seed) {
            super(seed);
        }

        int bits(int count) {
            return next(count);
        }
    }

    private static long draws;
    private static final List<Long> seeds = new ArrayList<>();

    public static void main(String[] arguments) {
        List<String> rest = new ArrayList<>(List.of(arguments));
        boolean corners = rest.remove("--corners");
        boolean ziggurats = rest.remove("--ziggurats");
        draws = Long.parseLong(rest.remove(0));
        rest.forEach(seed -> seeds.add(Long.parseLong(seed)));
        System.out.println("# JDK " + System.getProperty("java.version"));
        if (ziggurats) {
            if (Runtime.version().feature() <= 21) ziggurats();
        } else if (!corners) {
            integers();
            floatingPoint();
            others();
        } else if (Runtime.version().feature() >= 25) {
            corners();
        }
    }

    private static void integers() {
        int min = Integer.MIN_VALUE, max = Integer.MAX_VALUE;
        for (int count : new int[] {0, 1, 17, 32}) call("next " + count, r -> r.bits(count));
        call("nextInt", Random::nextInt);
        stream("ints", r -> r.ints().iterator()::nextInt);
        for (int bound : new int[] {1, 32, 97, 1 << 30, (1 << 30) + 1, max}) {
            call("nextInt " + bound, r -> r.nextInt(bound));
        }
        int[][] intRanges = {{0, 16}, {-5, 92}, {-9, 1 << 30}, {0, max}, {-1, max}, {-2, max}, {min, 0}, {min, max}};
        for (int[] range : intRanges) {
            String bounds = " " + range[0] + " " + range[1];
            call("nextInt" + bounds, r -> r.nextInt(range[0], range[1]));
            stream("ints" + bounds, r -> r.ints(range[0], range[1]).iterator()::nextInt);
        }

        long least = Long.MIN_VALUE, most = Long.MAX_VALUE;
        call("nextLong", Random::nextLong);
        stream("longs", r -> r.longs().iterator()::nextLong);
        for (long bound : new long[] {1, 97, 1L << 40, (1L << 62) + 1, most}) {
            call("nextLong " + bound, r -> r.nextLong(bound));
        }
        long[][] longRanges = {{0, 16}, {-5, 92}, {-9, 1L << 62}, {-1, most}, {-2, most}, {least, most}};
        for (long[] range : longRanges) {
            String bounds = " " + range[0] + " " + range[1];
            call("nextLong" + bounds, r -> r.nextLong(range[0], range[1]));
            stream("longs" + bounds, r -> r.longs(range[0], range[1]).iterator()::nextLong);
        }
    }

    private static void floatingPoint() {
        call("nextFloat", r -> bits(r.nextFloat()));
        for (float bound : new float[] {0.1f, Float.MIN_VALUE, Float.MAX_VALUE}) {
            call("nextFloat " + bound, r -> bits(r.nextFloat(bound)));
        }
        floats(-1.5f, 2.7f);
        floats(1000, 1001);
        floats(1, Math.nextUp(1f));

        call("nextDouble", r -> bits(r.nextDouble()));
        stream("doubles", r -> r.doubles().mapToLong(Draws::bits).iterator()::nextLong);
        for (double bound : new double[] {0.1, Double.MIN_VALUE, Double.MAX_VALUE}) {
            call("nextDouble " + bound, r -> bits(r.nextDouble(bound)));
        }
        doubles(-1.5, 2.7);
        doubles(-1001, -1000);
        doubles(1e15, 1e15 + 1);
        doubles(-1e15 - 1, -1e15);
        doubles(-Double.MIN_VALUE, 0);
        call("nextGaussian", r -> bits(r.nextGaussian()));
    }

    private static void others() {
        call("nextBoolean", r -> r.nextBoolean() ? 1 : 0);
        for (int length : new int[] {3, 4, 9}) {
            call("nextBytes " + length, r -> {
                byte[] bytes = new byte[length];
                r.nextBytes(bytes);
                long digest = 0;
                for (byte value : bytes) digest = mix(digest, value);
                return digest;
            });
        }
        for (int length : new int[] {2, 10}) {
            call("shuffle " + length, r -> {
                List<Integer> items = new ArrayList<>();
                for (int item = 0; item < length; item++) items.add(item);
                Collections.shuffle(items, r);
                long digest = 0;
                for (int item : items) digest = mix(digest, item);
                return digest;
            });
        }
        // Other draws must keep the cached Gaussian, and setSeed must drop it.
        call("nextGaussian,nextInt", r -> mix(bits(r.nextGaussian()), r.nextInt()));
        call("setSeed,nextGaussian", r -> {
            r.setSeed(r.nextLong());
            return bits(r.nextGaussian());
        });
    }

    private static void ziggurats() {
        call("nextExponential", r -> bits(r.nextExponential()));
        call("nextGaussian -1.5 2.7", r -> bits(r.nextGaussian(-1.5, 2.7)));
    }

    private static void corners() {
        floats(-1001, -1000);
        floats(Math.nextDown(-1f), -1);
        floats(-Float.MIN_VALUE, 0);
        floats(-Float.MAX_VALUE, Float.MAX_VALUE);
        floats(-3e38f, 1e38f);
        doubles(-Double.MAX_VALUE, Double.MAX_VALUE);
        doubles(-1.7e308, 3e307);
    }

    private static void floats(float origin, float bound) {
        call("nextFloat " + origin + " " + bound, r -> bits(r.nextFloat(origin, bound)));
    }

    private static void doubles(double origin, double bound) {
        String bounds = " " + origin + " " + bound;
        call("nextDouble" + bounds, r -> bits(r.nextDouble(origin, bound)));
        stream("doubles" + bounds, r -> r.doubles(origin, bound).mapToLong(Draws::bits).iterator()::nextLong);
    }

    private static void call(String name, ToLongFunction<Generator> draw) {
        stream(name, r -> () -> draw.applyAsLong(r));
    }

    private static void stream(String name, Function<Generator, LongSupplier> open) {
        for (long seed : seeds) {
            LongSupplier source = open.apply(new Generator(seed));
            StringBuilder row = new StringBuilder(name + "\t" + seed + "\t" + draws);
            long digest = 0;
            for (long index = 0; index < draws; index++) {
                long value = source.getAsLong();
                if (index < 2) row.append('\t').append(value);
                digest = mix(digest, value);
            }
            System.out.println(row + "\t" + Long.toHexString(digest));
        }
    }

    /** One-to-one in each argument, so a single wrong draw always changes the digest. */
    private static long mix(long digest, long value) {
        return Long.rotateLeft((digest ^ value) * 0x9E3779B97F4A7C15L, 29) + 1;
    }

    private static long bits(float value) {
        return Float.floatToRawIntBits(value);
    }

    private static long bits(double value) {
        return Double.doubleToRawLongBits(value);
    }
}
