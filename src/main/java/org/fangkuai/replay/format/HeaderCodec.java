package org.fangkuai.replay.format;

import java.util.List;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.fangkuai.board.Board;
import org.fangkuai.board.BoardText;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Shape;
import org.fangkuai.engine.StartingPosition;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.GameStart;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.RulesRevision;
import org.fangkuai.text.BadInputException;

/** Reads and writes the {@link GameStart} in a replay file's header. */
final class HeaderCodec {
    private static final List<Difficulty> DIFFICULTIES = List.of(Difficulty.EASY, Difficulty.NORMAL, Difficulty.HARD);
    private static final int MAX_OPTIONS = 50;
    private static final int MAX_SOFT_DROP = 1000;
    private static final int MAX_COORDINATE = 99;

    /**
     * This is added to a piece's coordinates, because its reference point may lie outside the board and the file's
     * numbers are unsigned.
     */
    private static final int MARGIN = 4;

    private HeaderCodec() {}

    static void write(ByteWriter out, GameStart gameStart) {
        GameSetup setup = gameStart.setup();
        out.text(setup.mode().id()).number(setup.choices().values().size());
        new TreeMap<>(setup.choices().values())
                .forEach((key, value) -> out.text(key).text(value));
        out.number(gameStart.seed()).flag(setup.givenSeed().isPresent());
        write(out, setup.difficulty());
        write(out, setup.handling());
        write(out, gameStart.position(), setup.spec().rules().rotation().shapes());
    }

    static GameStart read(ByteReader in, Function<String, Mode> modes, RulesRevision revision) {
        Mode mode = modes.apply(in.text());
        OptionValues choices = OptionValues.NONE;
        for (int left = in.integer(MAX_OPTIONS); left > 0; left--) {
            choices = choices.with(in.text(), in.text());
        }
        long seed = in.anyNumber();
        GameSetup setup = new GameSetup(
                mode,
                choices,
                in.flag() ? OptionalLong.of(seed) : OptionalLong.empty(),
                readDifficulty(in),
                readHandling(in),
                revision);
        if (!setup.choices().values().entrySet().containsAll(choices.values().entrySet())) {
            throw new BadInputException("error.replay.options");
        }
        return new GameStart(setup, seed, readPosition(in, setup.spec().rules()));
    }

    static void write(ByteWriter out, Difficulty difficulty) {
        out.number(DIFFICULTIES.indexOf(difficulty));
    }

    static Difficulty readDifficulty(ByteReader in) {
        return in.oneOf(DIFFICULTIES);
    }

    static void write(ByteWriter out, Handling handling) {
        out.number(handling.das())
                .number(handling.arr())
                .number(handling.softDropFactor())
                .flag(handling.softDropCarries())
                .flag(handling.opposite() == Handling.Opposite.AFTER_DELAY)
                .number(handling.dropGuard())
                .flag(handling.kicks() == KickStyle.SRS_PLUS)
                .number(handling.dasCut())
                .flag(handling.initialActions());
    }

    static Handling readHandling(ByteReader in) {
        return new Handling(
                in.integer(Handling.LONGEST),
                in.integer(Handling.LONGEST),
                in.integer(MAX_SOFT_DROP),
                in.flag(),
                in.flag() ? Handling.Opposite.AFTER_DELAY : Handling.Opposite.AT_ONCE,
                in.integer(Handling.LONGEST),
                in.flag() ? KickStyle.SRS_PLUS : KickStyle.SRS,
                in.integer(Handling.LONGEST),
                in.flag());
    }

    private static void write(ByteWriter out, StartingPosition position, List<Shape> shapes) {
        out.number(position.board().height());
        BoardText.formatWithPieces(position.board()).forEach(out::text);
        out.number(position.queue().size());
        position.queue().forEach(shape -> out.number(shapes.indexOf(shape)));
        out.number(position.held() == null ? 0 : 1 + shapes.indexOf(position.held()));
        Placement falling = position.falling();
        out.flag(falling != null);
        if (falling != null) {
            out.number(shapes.indexOf(falling.shape()))
                    .number((long) falling.x() + MARGIN)
                    .number((long) falling.y() + MARGIN);
        }
        out.number(position.score()).number(position.lines());
    }

    private static StartingPosition readPosition(ByteReader in, RuleSet rules) {
        List<Shape> shapes = rules.rotation().shapes();
        Board board = BoardText.parse(Stream.generate(in::text)
                .limit(in.integer(rules.bounds().rows()))
                .toList());
        List<Shape> queue = Stream.generate(() -> in.oneOf(shapes))
                .limit(in.integer(StartingPosition.MAX_QUEUED))
                .toList();
        int held = in.integer(shapes.size());
        Placement falling = in.flag()
                ? in.oneOf(shapes).at(in.integer(MAX_COORDINATE) - MARGIN, in.integer(MAX_COORDINATE) - MARGIN)
                : null;
        if (falling != null && !rules.bounds().fits(board, falling)) {
            throw in.damaged();
        }
        return new StartingPosition(
                board,
                queue,
                held == 0 ? null : shapes.get(held - 1),
                falling,
                in.integer(StartingPosition.MAX_POINTS),
                in.integer(StartingPosition.MAX_LINES));
    }
}
