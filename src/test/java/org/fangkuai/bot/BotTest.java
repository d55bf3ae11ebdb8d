package org.fangkuai.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.fangkuai.bench.Pace;
import org.fangkuai.board.Board;
import org.fangkuai.board.BoardText;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.bot.eval.Evaluators;
import org.fangkuai.bot.eval.VisibleState;
import org.fangkuai.bot.path.InputSpeed;
import org.fangkuai.bot.path.Pathfinder;
import org.fangkuai.bot.path.Route;
import org.fangkuai.bot.search.BestFirstSearch;
import org.fangkuai.engine.Event;
import org.fangkuai.engine.Game;
import org.fangkuai.engine.RefereeInput;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.exchange.tbp.TbpPosition;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.Opponent;
import org.fangkuai.mode.Strategy;
import org.fangkuai.movegen.MoveGeneratorTest;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.SeekIndex;
import org.fangkuai.replay.format.ReplayFormat;
import org.fangkuai.rules.ComboState;
import org.fangkuai.rules.Gravity;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.LineClear;
import org.fangkuai.rules.Spin;
import org.fangkuai.rules.Time;
import org.fangkuai.rules.sets.Nes;
import org.fangkuai.rules.sets.RuleSetId;
import org.fangkuai.session.ReplaySink;
import org.fangkuai.testing.GameDriver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class BotTest {
    private static final String[] T_SLOT = {"XX........", "X...XXXXXX", "XX.XXXXXXX"};

    @ParameterizedTest
    @CsvSource({"classic, 1", "retro, 1", "zen, 60", "nes, 30"})
    void itPlaysEveryRuleSetThroughTheButtons(String mode, int steps) {
        Recorder game = play(GameDriver.setup(mode), InputSpeed.DEFAULT, steps, 150);

        assertThat(game.snapshot().isOver()).isFalse();
        assertThat(game.snapshot().counters().lines()).isGreaterThan(44);
        assertThat(new SeekIndex(ReplayFormat.read(ReplayFormat.write(game.finalReplay()))).firstMismatch())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"modern, instant", "modern, none", "classic, none", "retro, constant", "nes, none", "nes, constant"})
    void itPlaysUnderAnyGravityAndWithOrWithoutAids(String rules, String gravity) {
        for (String[] aids : new String[][] {{"0", "on"}, {"3", "on"}, {"0", "off"}}) {
            GameSetup setup = GameDriver.setup(
                    "custom", "rules", rules, "gravity", gravity, "previews", aids[0], "hold", aids[1]);

            assertThat(play(setup, InputSpeed.DEFAULT, 10, 30).snapshot().counters())
                    .satisfies(counters -> {
                        assertThat(counters.pieces()).isEqualTo(30);
                        assertThat(counters.lines()).isPositive();
                    });
        }
    }

    @Test
    void aNumberOfStepsAlwaysGivesTheSameGame() {
        assertThat(play(GameDriver.setup("zen"), InputSpeed.DEFAULT, 80, 40).finalReplay())
                .isEqualTo(play(GameDriver.setup("zen"), InputSpeed.DEFAULT, 80, 40)
                        .finalReplay());
    }

    @Test
    void itSpinsATIntoItsSlot() {
        GameDriver play = GameDriver.modern("TOLJSZ", T_SLOT);
        Route route = Bot.of(GameDriver.setup("zen"), InputSpeed.DEFAULT).pathfinder(play.now()).moves().stream()
                .filter(move -> move.spin() == Spin.FULL && move.placement().bottom() == 0)
                .flatMap(move ->
                        Bot.of(GameDriver.setup("zen"), InputSpeed.DEFAULT).pathfinder(play.now()).route(move).stream())
                .max(Comparator.comparing(each -> Route.outcome(play.now(), each.presses())
                        .orElseThrow()
                        .clear()
                        .lines()))
                .orElseThrow();

        assertThat(Route.outcome(play.now(), route.presses()).orElseThrow().clear())
                .isEqualTo(new LineClear(2, Spin.FULL, false, 0, false));
    }

    @Test
    void itPlaysForAttack() {
        assertThat(play(GameDriver.setup("zen"), InputSpeed.DEFAULT, 150, 140)
                        .snapshot()
                        .counters()
                        .attack())
                .isGreaterThan(80);
    }

    @Test
    void onTheNesItTucksUnderAnOverhang() {
        Snapshot game = GameDriver.of(Nes.rules(18), Handling.DEFAULT, "JO", "XX........", "X.........", "X.........")
                .now();
        Pathfinder pathfinder =
                Bot.of(GameDriver.setup("nes"), InputSpeed.DEFAULT).pathfinder(game);

        assertThat(pathfinder.moves()).anyMatch(move -> move.placement().cells().contains(new Cell(1, 0)));
    }

    @Test
    void onTheNesFasterTappingReachesFurther() {
        String[] stack = Collections.nCopies(8, ".XXXXXXXX.").toArray(String[]::new);
        Snapshot game = GameDriver.of(Nes.rules(29), Handling.DEFAULT, "OIT", stack)
                .keys("+down 20ms -down 900ms next")
                .now();
        Function<Integer, List<Integer>> columns =
                taps -> Bot.of(GameDriver.setup("nes"), new InputSpeed(0, taps)).pathfinder(game).moves().stream()
                        .flatMap(move -> move.placement().cells().stream())
                        .map(Cell::x)
                        .toList();

        assertThat(columns.apply(InputSpeed.AUTO_SHIFT)).isNotEmpty().doesNotContain(0, 9);
        assertThat(columns.apply(30)).contains(9);
    }

    @Test
    void aHintKeepsToWhatAPersonCanReach() {
        String[] stack = Collections.nCopies(13, ".XXXXXXXXX").toArray(String[]::new);
        Bot bot = Bot.of(GameDriver.setup("classic"), InputSpeed.DEFAULT);
        Function<Long, Placement> hint = millis -> bot.advise(
                        GameDriver.of(
                                        RuleSetId.CLASSIC
                                                .defaultRules()
                                                .withGravity(new Gravity.Constant(Time.millis(millis))),
                                        Handling.DEFAULT,
                                        "IO",
                                        stack)
                                .now(),
                        Bot.Budget.steps(1))
                .orElseThrow()
                .placement();

        assertThat(hint.apply(800L).bottom()).isZero();
        assertThat(hint.apply(50L).bottom()).isEqualTo(13);
    }

    @Property(seed = "1", tries = 40)
    void everyMoveThatItOffersHasARouteThatMakesIt(
            @ForAll RuleSetId ruleSetId, @ForAll Piece piece, @ForAll long seed) {
        Board board = MoveGeneratorTest.raggedBoard(new Random(seed), 9);
        Snapshot game = GameDriver.of(
                        ruleSetId.defaultRules(),
                        Handling.DEFAULT,
                        piece.name(),
                        BoardText.format(board).toArray(String[]::new))
                .now();
        Pathfinder pathfinder = new Bot(
                        game.rules(), KickStyle.SRS, Evaluators.of(Strategy.SURVIVAL), InputSpeed.DEFAULT)
                .pathfinder(game);

        assertThat(pathfinder.moves()).isNotEmpty().allSatisfy(move -> {
            Game copy = new Game(game);
            List<Event> events = new ArrayList<>();
            pathfinder
                    .route(move)
                    .orElseThrow()
                    .presses()
                    .forEach(press -> events.addAll(copy.apply(press.time(), press.input())));
            events.addAll(copy.advanceTo(copy.time() + 60 * Time.SECOND));
            Event.Locked lock = (Event.Locked) events.stream()
                    .filter(Event.Locked.class::isInstance)
                    .findFirst()
                    .orElseThrow();
            assertThat(lock.piece().cells()).isEqualTo(move.placement().cells());
        });
    }

    @Test
    void theBotSeesNeitherTheRandomStateNorHiddenPieces() {
        Snapshot one =
                GameDriver.modern("TOLJSZIII").input(new RefereeInput.Attack(2)).now();
        Snapshot other =
                GameDriver.modern("TOLJSZOOO").input(new RefereeInput.Attack(2)).now();

        assertThat(one.visibleToPlayer()).isEqualTo(other.visibleToPlayer());
        assertThat(List.of(
                        one.visibleToPlayer().garbageRandom(),
                        one.visibleToPlayer().pieceQueue().source().random()))
                .containsOnly(0L);
    }

    @Test
    void theSearchKeepsItsWorkForTheNextMove() {
        BestFirstSearch search = new BestFirstSearch(TbpPosition.RULES, KickStyle.SRS, Evaluators.of(Strategy.ATTACK));
        BestFirstSearch fresh = new BestFirstSearch(TbpPosition.RULES, KickStyle.SRS, Evaluators.of(Strategy.ATTACK));
        TbpPosition before = new TbpPosition(
                Board.EMPTY, BoardText.parsePieces("IOLJSZ", 9), null, ComboState.NONE, Set.of(Piece.T));
        search.consider(
                before.visible().orElseThrow(), search.movesIn(before.visible().orElseThrow()));
        search.think(500);
        VisibleState after = before.after(search.ranking().get(0).move())
                .plus(Piece.T)
                .visible()
                .orElseThrow();
        Stream.of(search, fresh).forEach(each -> each.consider(after, each.movesIn(after)));

        assertThat(search.ranking().get(0).value())
                .isNotEqualTo(fresh.ranking().get(0).value());
    }

    private static Recorder play(GameSetup setup, InputSpeed inputSpeed, int steps, int pieces) {
        Recorder game = new Recorder(ReplaySink.NONE.newInfo(), setup.gameStart(1));
        SelfPlay.play(game, Bot.of(setup, inputSpeed), () -> Bot.Budget.steps(steps), pieces);
        return game;
    }

    @ParameterizedTest
    @EnumSource(names = {"NOVICE", "CASUAL", "SKILLED", "EXPERT"})
    void anOpponentPlaysAtThePaceThatTheChooserShows(Opponent opponent) {
        Opponent.Pace measured = Pace.of(opponent, 3, 120);

        assertThat(measured.pps()).isCloseTo(opponent.pace().orElseThrow().pps(), within(0.06));
        assertThat(measured.apm()).isCloseTo(opponent.pace().orElseThrow().apm(), within(0.6));
    }
}
