package org.fangkuai.room;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fangkuai.board.Board;
import org.fangkuai.engine.Input;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.engine.RefereeInput;
import org.fangkuai.room.protocol.TimedInput;
import org.fangkuai.rules.Button;

/** The inputs of one board. A server keeps millions of them, so each is packed into six bytes. */
final class InputLog {
    private static final int FIRST_CAPACITY = 256;

    /** Every input that a board in a room can have. An input's code is its index here. */
    private static final List<Input> INPUTS = Stream.<Stream<Input>>of(
                    Stream.of(Button.values()).map(PlayerInput.Press::new),
                    Stream.of(Button.values()).map(PlayerInput.Release::new),
                    Stream.of(new PlayerInput.ReleaseAll(), new PlayerInput.End(), new RefereeInput.Win()),
                    IntStream.range(0, RefereeInput.Garbage.MAX_ROWS * Board.WIDTH)
                            .mapToObj(index -> new RefereeInput.Garbage(1 + index / Board.WIDTH, index % Board.WIDTH)))
            .flatMap(inputs -> inputs)
            .toList();

    private static final Map<Input, Short> CODES = IntStream.range(0, INPUTS.size())
            .boxed()
            .collect(Collectors.toUnmodifiableMap(INPUTS::get, Integer::shortValue));

    private int[] times = new int[FIRST_CAPACITY];
    private short[] codes = new short[FIRST_CAPACITY];
    private int size;

    int size() {
        return size;
    }

    void add(TimedInput timed) {
        if (size == times.length) {
            times = Arrays.copyOf(times, size + size / 2);
            codes = Arrays.copyOf(codes, times.length);
        }
        times[size] = Math.toIntExact(timed.time());
        codes[size] = requireNonNull(CODES.get(timed.input()));
        size++;
    }

    List<TimedInput> between(int from, int to) {
        return IntStream.range(from, to)
                .mapToObj(index -> new TimedInput(times[index], INPUTS.get(codes[index])))
                .toList();
    }
}
