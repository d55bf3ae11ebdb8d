package org.fangkuai.mode.builtin;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.fangkuai.board.Board;
import org.fangkuai.board.BoardText;
import org.fangkuai.board.Row;
import org.fangkuai.engine.Goal;
import org.fangkuai.engine.GoalContext;
import org.fangkuai.engine.StartingPosition;
import org.fangkuai.mode.Control;
import org.fangkuai.mode.HelpSection;
import org.fangkuai.mode.Illustration;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.ModeGroup;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.mode.Ranking;
import org.fangkuai.mode.Strategy;
import org.fangkuai.rules.LineClear;
import org.fangkuai.stats.Stat;

/** A 4-wide well in which every piece must clear a line. It is ranked by the longest combo. */
record Combo() implements Mode {
    /** Any higher, and the board would warn of a stack near the top. */
    private static final int WALL_HEIGHT = 15;

    private static final Row WALLS =
            BoardText.parse(List.of("XXX....XXX")).rows().get(0);

    /**
     * The blocks left in the well at the start. Only an S cannot clear a line here, and the player can hold an S, so no
     * game is lost from the start.
     */
    private static final Board RESIDUE = BoardText.parse(List.of("XXXX...XXX", "XXXXX..XXX"));

    @Override
    public String id() {
        return "combo";
    }

    @Override
    public ModeGroup group() {
        return ModeGroup.PRACTICE;
    }

    @Override
    public Illustration picture() {
        return Illustration.of("XXX....XXX", "XXX....XXX", "XXX.zz.XXX", "XXX..zzXXX", "XXXT...XXX", "XXXTT..XXX");
    }

    @Override
    public ModeSpec spec(OptionValues choices) {
        return Presets.modern()
                .start(StartingPosition.of(withWalls(RESIDUE), List.of()))
                .goal(new KeepTheCombo())
                .ranking(Ranking.highest(Stat.MAX_COMBO))
                .strategy(Strategy.COMBO)
                .headlines(Stat.MAX_COMBO)
                .details(Stat.TIME, Stat.PPS)
                .controls(Control.INSTANT_RESTART)
                .build();
    }

    @Override
    public List<HelpSection> helpSections(OptionValues choices) {
        return List.of(HelpSection.goal(
                HelpSection.Example.of(
                        Illustration.of("XXX....XXX", "XXX....XXX", "XXX...jXXX", "XXXT..jXXX", "XXXTTjjXXX"),
                        "help.comboKept"),
                HelpSection.Example.of(
                        Illustration.of("XXX....XXX", "XXXoo..XXX", "XXXoo..XXX", "XXXT...XXX", "XXXTT..XXX"),
                        "help.comboBroken")));
    }

    private static Board withWalls(Board board) {
        List<Row> rows = new ArrayList<>(board.rows());
        rows.addAll(Collections.nCopies(Math.max(0, WALL_HEIGHT - rows.size()), WALLS));
        return new Board(rows);
    }

    private record KeepTheCombo() implements Goal {
        @Override
        public Goal afterLock(LineClear clear, GoalContext game) {
            if (clear.lines() == 0) {
                game.fail();
            } else {
                game.setBoard(withWalls(game.board()));
            }
            return this;
        }
    }
}
