package org.fangkuai.replay;

import java.util.List;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Shape;
import org.fangkuai.board.Well;
import org.fangkuai.board.WellText;
import org.fangkuai.engine.Position;
import org.fangkuai.mode.Choices;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.Modes;
import org.fangkuai.mode.Opening;
import org.fangkuai.mode.Setup;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.text.BadInputException;

/** An {@link Opening} in a replay file. */
final class OpeningFormat {
    private static final List<Difficulty> DIFFICULTIES = List.of(Difficulty.EASY, Difficulty.NORMAL, Difficulty.HARD);
    private static final int MOST_OPTIONS = 50;
    private static final int MOST_SOFT_DROP = 1000;
    private static final int FARTHEST = 99;

    /** A reference point may lie outside the well, and numbers in the file have no sign. */
    private static final int MARGIN = 4;

    private OpeningFormat() {}

    static void write(ByteWriter out, Opening opening) {
        Setup setup = opening.setup();
        out.text(setup.mode().id()).number(setup.choices().values().size());
        new TreeMap<>(setup.choices().values())
                .forEach((key, value) -> out.text(key).text(value));
        out.number(opening.seed()).flag(setup.givenSeed().isPresent());
        write(out, setup.difficulty());
        write(out, setup.handling());
        write(out, opening.position(), setup.plan().rules().rotation().shapes());
    }

    static Opening read(ByteReader in) {
        Mode mode = Modes.recorded(in.text());
        Choices choices = Choices.NONE;
        for (int left = in.integer(MOST_OPTIONS); left > 0; left--) {
            choices = choices.with(in.text(), in.text());
        }
        long seed = in.anyNumber();
        Setup setup = new Setup(
                mode,
                choices,
                in.flag() ? OptionalLong.of(seed) : OptionalLong.empty(),
                readDifficulty(in),
                readHandling(in));
        if (!setup.choices().values().entrySet().containsAll(choices.values().entrySet())) {
            throw new BadInputException("error.replay.options");
        }
        return new Opening(setup, seed, readPosition(in, setup.plan().rules()));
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
                in.integer(MOST_SOFT_DROP),
                in.flag(),
                in.flag() ? Handling.Opposite.AFTER_DELAY : Handling.Opposite.AT_ONCE,
                in.integer(Handling.LONGEST),
                in.flag() ? KickStyle.SRS_PLUS : KickStyle.SRS,
                in.integer(Handling.LONGEST),
                in.flag());
    }

    private static void write(ByteWriter out, Position position, List<Shape> shapes) {
        out.number(position.well().height());
        WellText.formatWithPieces(position.well()).forEach(out::text);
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
        out.number(position.score()).number(position.rows());
    }

    private static Position readPosition(ByteReader in, RuleSet rules) {
        List<Shape> shapes = rules.rotation().shapes();
        Well well = WellText.parse(Stream.generate(in::text)
                .limit(in.integer(rules.bounds().rows()))
                .toList());
        List<Shape> queue = Stream.generate(() -> in.oneOf(shapes))
                .limit(in.integer(Position.MOST_QUEUED))
                .toList();
        int held = in.integer(shapes.size());
        Placement falling =
                in.flag() ? in.oneOf(shapes).at(in.integer(FARTHEST) - MARGIN, in.integer(FARTHEST) - MARGIN) : null;
        if (falling != null && !rules.bounds().fits(well, falling)) {
            throw in.damaged();
        }
        return new Position(
                well,
                queue,
                held == 0 ? null : shapes.get(held - 1),
                falling,
                in.integer(Position.MOST_POINTS),
                in.integer(Position.MOST_ROWS));
    }
}
