package org.fangkuai.mode;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.fangkuai.engine.Goal;
import org.fangkuai.engine.StartingPosition;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.Time;
import org.fangkuai.stats.Stat;

/** Builds a {@link ModeSpec}. It starts as an endless single game on an empty board, ranked by score. */
public final class ModeSpecBuilder {
    private static final long COUNTDOWN = 2 * Time.SECOND;

    private final String rulesName;
    private final RuleSet rules;
    private final RulesHelp help;
    private final Set<HudSpec.Extra> extras = EnumSet.noneOf(HudSpec.Extra.class);
    private final Set<Control> controls = EnumSet.noneOf(Control.class);
    private StartingPosition start = StartingPosition.EMPTY;
    private Goal goal = Goal.ENDLESS;
    private Ranking ranking = Ranking.SCORE;
    private Seats seats = Seats.SOLO;
    private long countdown;
    private boolean endsByItself;
    private Strategy strategy = Strategy.SURVIVAL;
    private List<Stat> headlines = List.of(Stat.SCORE, Stat.LEVEL);
    private List<Stat> details = List.of(Stat.TIME);

    public ModeSpecBuilder(String rulesName, RuleSet rules, RulesHelp help) {
        this.rulesName = rulesName;
        this.rules = rules;
        this.help = help;
    }

    public ModeSpecBuilder start(StartingPosition position) {
        start = position;
        return this;
    }

    public ModeSpecBuilder goal(Goal other) {
        goal = other;
        return this;
    }

    public ModeSpecBuilder ranking(Ranking other) {
        ranking = other;
        return this;
    }

    /** Sets who plays, and adds the countdown that a game against opponents begins with. */
    public ModeSpecBuilder seats(Seats other) {
        seats = other;
        countdown = COUNTDOWN;
        return this;
    }

    public ModeSpecBuilder withoutCountdown() {
        countdown = 0;
        return this;
    }

    /** Makes this a timed game: it begins with a countdown, restarts with a tap, and ends by itself. */
    public ModeSpecBuilder againstTheClock() {
        countdown = COUNTDOWN;
        return endsByItself().controls(Control.INSTANT_RESTART);
    }

    public ModeSpecBuilder endsByItself() {
        endsByItself = true;
        return this;
    }

    public ModeSpecBuilder strategy(Strategy other) {
        strategy = other;
        return this;
    }

    public ModeSpecBuilder headlines(Stat... stats) {
        headlines = List.of(stats);
        return this;
    }

    public ModeSpecBuilder details(Stat... stats) {
        details = List.of(stats);
        return this;
    }

    public ModeSpecBuilder show(HudSpec.Extra... more) {
        extras.addAll(List.of(more));
        return this;
    }

    public ModeSpecBuilder hide(HudSpec.Extra extra) {
        extras.remove(extra);
        return this;
    }

    public ModeSpecBuilder controls(Control... more) {
        controls.addAll(List.of(more));
        return this;
    }

    public ModeSpec build() {
        return new ModeSpec(
                rulesName,
                rules,
                help,
                start,
                goal,
                ranking,
                seats,
                countdown,
                endsByItself,
                strategy,
                new HudSpec(headlines, details, extras),
                controls);
    }
}
