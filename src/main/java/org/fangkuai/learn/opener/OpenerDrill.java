package org.fangkuai.learn.opener;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.fangkuai.board.Board;
import org.fangkuai.mode.builtin.ExerciseMode;
import org.fangkuai.movegen.MoveGenerators;
import org.fangkuai.opener.Construction;
import org.fangkuai.opener.OpenerLine;
import org.fangkuai.opener.PastedOpener;
import org.fangkuai.position.Move;
import org.fangkuai.position.Position;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.SeededRandom;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;

/**
 * The drill of one opener. It deals a bag at a time, and takes every variant, mirror and order that works. It belongs
 * to one thread at a time.
 */
public final class OpenerDrill {
    private static final RuleSet RULES = ExerciseMode.MODERN.spec().rules();

    /** Whole bags are given up after this many deals that could not be played to the payoff. */
    private static final int MAX_DEALS = 20;

    private final List<Way> ways;
    private final MoveGenerators generators;
    private final Planner planner;
    private final Dealer dealer;

    /** What a move led to. */
    public sealed interface Result {
        record Accepted(DrillRound round) implements Result {}

        record Missed(Message reason) implements Result {}
    }

    private OpenerDrill(Board board, List<OpenerLine> lines, MoveGenerators generators, KickStyle kicks) {
        this.generators = generators;
        ways = lines.stream()
                .map(line -> new Way(line, Construction.of(board, line.pieces(), generators)))
                .toList();
        planner = new Planner(generators, kicks);
        dealer = new Dealer(planner);
    }

    public static OpenerDrill of(List<OpenerLine> lines, KickStyle kicks) {
        return new OpenerDrill(Board.EMPTY, lines, new MoveGenerators(RULES, kicks), kicks);
    }

    /** A drill of pictures from a fumen, which may need 180° rotations. */
    public static OpenerDrill ofPictures(List<PastedOpener.Picture> pictures, KickStyle kicks) {
        MoveGenerators generators = new MoveGenerators(RULES, kicks, /* halfTurns= */ true);
        PastedOpener opener = PastedOpener.of(pictures, generators);
        return new OpenerDrill(opener.board(), opener.lines(), generators, kicks);
    }

    /**
     * Begins a round that can be played to its payoff. The same seed and moves always give the same pieces. A shape
     * that no whole bags can build gets only its own pieces.
     */
    public DrillRound start(long seed) {
        SeededRandom random = SeededRandom.of(seed, SeededRandom.Stream.PIECES);
        return Stream.generate(() -> DrillRound.of(ways, RULES, OptionalLong.of(random.nextInt(Integer.MAX_VALUE))))
                .limit(MAX_DEALS)
                .map(dealer::withEnoughBags)
                .takeWhile(Optional::isPresent)
                .flatMap(Optional::stream)
                .filter(round -> finish(round).isPresent())
                .findFirst()
                .or(() -> ways.stream()
                        .map(way -> DrillRound.of(List.of(way), RULES, OptionalLong.empty()))
                        .flatMap(round -> dealer.withOwnPieces(round, random).stream())
                        .findFirst())
                .orElseThrow(() -> new BadInputException("opener.impossible"));
    }

    /** Returns the round of a seed, played to its payoff. */
    public DrillRound example(long seed) {
        return finish(start(seed)).orElseThrow();
    }

    public Result play(DrillRound round, Move move) {
        Position after = round.position().play(move);
        List<Way> drawn = round.ways.stream().flatMap(way -> drawn(way, move)).toList();
        List<Way> fitting = Stream.concat(drawn.stream(), improvised(round, after))
                .sorted(Comparator.comparing(way -> !way.isFinished()))
                .toList();
        return planner.planned(round.after(move, fitting))
                .flatMap(dealer::withEnoughBags)
                .<Result>map(Result.Accepted::new)
                .orElseGet(() -> new Result.Missed(Message.of(
                        drawn.isEmpty() ? whyNot(round, move) : "opener.deadEnd",
                        move.placement().piece().name())));
    }

    /** Plays a round on to its payoff. That always succeeds from the start of a round. */
    public Optional<DrillRound> finish(DrillRound start) {
        DrillRound round = start;
        while (!round.isBuilt()) {
            if (!(play(round, round.nextMove()) instanceof Result.Accepted accepted)) {
                return Optional.empty();
            }
            round = accepted.round();
        }
        return Optional.of(round);
    }

    private static Stream<Way> drawn(Way way, Move move) {
        return optionsAt(way, move)
                .filter(option -> !option.placed().isSpin()
                        || move.spin().compareTo(option.move().spin()) >= 0)
                .limit(1)
                .map(option -> new Way(way.line(), option.next()));
    }

    /** Once the pieces of a perfect clear are all known, any move counts that keeps it possible. */
    private Stream<Way> improvised(DrillRound round, Position after) {
        int reach = round.played().size() + 1 + after.known().size();
        Map<Integer, OpenerLine> byLength = new TreeMap<>();
        round.ways.stream()
                .filter(way -> way.mayImprovise() && way.line().length() <= reach)
                .forEach(way -> byLength.putIfAbsent(way.line().length(), way.line()));
        return byLength.values().stream()
                .map(line -> new Way(line, Construction.of(after.board(), List.of(), generators)));
    }

    private static String whyNot(DrillRound round, Move move) {
        if (round.ways.get(0).awaitsPerfectClear()) {
            return "opener.noPerfectClear";
        }
        return round.ways.stream()
                        .anyMatch(way -> optionsAt(way, move).findAny().isPresent())
                ? "opener.noSpin"
                : "opener.missed";
    }

    private static Stream<Construction.Option> optionsAt(Way way, Move move) {
        return way.rest().options(move.placement().piece()).stream()
                .filter(option -> option.move().covers(move.placement()));
    }
}
