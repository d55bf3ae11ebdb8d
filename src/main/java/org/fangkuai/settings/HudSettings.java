package org.fangkuai.settings;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.fangkuai.mode.HudSpec;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.stats.Stat;
import org.fangkuai.text.Names;

/** The settings for what is shown beside the board. */
public final class HudSettings {
    /** The player's choice for one statistic. Without one, the mode decides. */
    public enum Choice {
        SHOW,
        HIDE
    }

    /** The statistics that the player can show or hide, in the order in which added ones are listed. */
    public static final List<Stat> STATS = List.of(
            Stat.TIME,
            Stat.PIECES,
            Stat.PPS,
            Stat.KPP,
            Stat.APM,
            Stat.SENT,
            Stat.FINESSE_FAULTS,
            Stat.MAX_COMBO,
            Stat.PERFECT_CLEARS,
            Stat.QUAD_RATE,
            Stat.BURNS,
            Stat.TRANSITION,
            Stat.DROUGHT);

    public static final List<Optional<Choice>> CHOICES = Setting.autoOr(Choice.class);

    public static final Setting<Boolean> KEY_HINTS = Setting.flag("figures.keyHints", true);
    public static final Setting<Boolean> LINES = Setting.flag("figures.lines", true);
    public static final Setting<Boolean> BEST = Setting.flag("figures.best", true);
    public static final Setting<Boolean> SPLITS = Setting.flag("figures.splits", true);
    public static final Setting<Boolean> PIECE_COUNTS = Setting.flag("figures.pieceCounts", true);

    public static final List<Setting<?>> ALL = Stream.<Setting<?>>concat(
                    Stream.of(KEY_HINTS, LINES, BEST, SPLITS, PIECE_COUNTS),
                    STATS.stream().map(HudSettings::of))
            .toList();

    private HudSettings() {}

    public static Setting<Optional<Choice>> of(Stat stat) {
        return Setting.automatic("figures." + Names.of(stat), Choice.class);
    }

    public static Hud hud(Settings settings, ModeSpec spec) {
        HudSpec asked = spec.hud();
        boolean solo = !spec.seats().hasOpponents();
        // Beside another board there is no room for large figures, so they are listed with the rest.
        List<Stat> headlines = solo ? asked.headlines() : List.of();
        Stream<Stat> added =
                STATS.stream().filter(stat -> settings.get(of(stat)).equals(Optional.of(Choice.SHOW)));
        List<Stat> listed = Stream.concat(listedByDefault(spec), added)
                .distinct()
                .filter(stat -> !settings.get(of(stat)).equals(Optional.of(Choice.HIDE)))
                .filter(stat -> stat != Stat.FINESSE_FAULTS || asked.shows(HudSpec.Extra.FINESSE))
                .filter(stat -> !headlines.contains(stat) && !(stat == Stat.TIME && headlines.contains(Stat.STOPWATCH)))
                .toList();
        return new Hud(
                headlines,
                listed,
                solo && settings.get(LINES),
                solo && settings.get(BEST) && spec.ranking().ranks(),
                solo && settings.get(SPLITS) && asked.shows(HudSpec.Extra.SPLITS),
                solo && settings.get(PIECE_COUNTS) && asked.shows(HudSpec.Extra.PIECE_COUNTS),
                settings.get(KEY_HINTS));
    }

    private static Stream<Stat> listedByDefault(ModeSpec spec) {
        HudSpec asked = spec.hud();
        if (!spec.seats().hasOpponents()) {
            return Stream.concat(asked.details().stream(), Stream.of(Stat.FINESSE_FAULTS));
        }
        List<Stat> ofGarbage = spec.seats().hasGarbage() ? List.of(Stat.SENT, Stat.TIME) : List.of();
        return Stream.of(asked.headlines(), asked.details(), ofGarbage).flatMap(List::stream);
    }
}
