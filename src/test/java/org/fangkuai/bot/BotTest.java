package org.fangkuai.bot;

import static org.assertj.core.api.Assertions.assertThat;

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
import org.fangkuai.board.Cell;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Well;
import org.fangkuai.board.WellText;
import org.fangkuai.engine.Event;
import org.fangkuai.engine.Game;
import org.fangkuai.engine.Input;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.exchange.TbpPosition;
import org.fangkuai.mode.Setup;
import org.fangkuai.play.Keeper;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.ReplayFormat;
import org.fangkuai.replay.Timeline;
import org.fangkuai.rules.Chain;
import org.fangkuai.rules.Clear;
import org.fangkuai.rules.Family;
import org.fangkuai.rules.Gravity;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.Nes;
import org.fangkuai.rules.Spin;
import org.fangkuai.rules.Time;
import org.fangkuai.testing.Play;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BotTest {
    private static final String[] T_SLOT = {"XX........", "X...XXXXXX", "XX.XXXXXXX"};

    @ParameterizedTest
    @CsvSource({"classic, 1", "retro, 1", "zen, 60", "nes, 30"})
    void itPlaysEveryRuleSetThroughTheButtons(String mode, int steps) {
        Recorder game = play(Play.setup(mode), Fingers.USUAL, steps, 150);

        assertThat(game.snapshot().isOver()).isFalse();
        assertThat(game.snapshot().tally().rows()).isGreaterThan(44);
        assertThat(new Timeline(ReplayFormat.read(ReplayFormat.write(game.closed()))).firstMismatch())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"modern, instant", "modern, none", "classic, none", "retro, constant", "nes, none", "nes, constant"})
    void itPlaysUnderAnyGravityAndWithOrWithoutAids(String rules, String gravity) {
        for (String[] aids : new String[][] {{"0", "on"}, {"3", "on"}, {"0", "off"}}) {
            Setup setup =
                    Play.setup("custom", "rules", rules, "gravity", gravity, "previews", aids[0], "hold", aids[1]);

            assertThat(play(setup, Fingers.USUAL, 10, 30).snapshot().tally()).satisfies(tally -> {
                assertThat(tally.pieces()).isEqualTo(30);
                assertThat(tally.rows()).isPositive();
            });
        }
    }

    @Test
    void aNumberOfStepsAlwaysGivesTheSameGame() {
        assertThat(play(Play.setup("zen"), Fingers.USUAL, 80, 40).closed())
                .isEqualTo(play(Play.setup("zen"), Fingers.USUAL, 80, 40).closed());
    }

    @Test
    void itSpinsATIntoItsSlot() {
        Play play = Play.modern("TOLJSZ", T_SLOT);
        Route route = Bot.of(Play.setup("zen"), Fingers.USUAL).repertoire(play.now()).moves().stream()
                .filter(move -> move.spin() == Spin.FULL && move.placement().bottom() == 0)
                .flatMap(move -> Bot.of(Play.setup("zen"), Fingers.USUAL).repertoire(play.now()).route(move).stream())
                .max(Comparator.comparing(each -> Route.outcome(play.now(), each.presses())
                        .orElseThrow()
                        .clear()
                        .rows()))
                .orElseThrow();

        assertThat(Route.outcome(play.now(), route.presses()).orElseThrow().clear())
                .isEqualTo(new Clear(2, Spin.FULL, false, 0, false));
    }

    @Test
    void itPlaysForAttack() {
        assertThat(play(Play.setup("zen"), Fingers.USUAL, 150, 140)
                        .snapshot()
                        .tally()
                        .attack())
                .isGreaterThan(80);
    }

    @Test
    void onTheNesItTucksUnderAnOverhang() {
        Snapshot game = Play.of(Nes.rules(18), Handling.DEFAULT, "JO", "XX........", "X.........", "X.........")
                .now();
        Repertoire repertoire = Bot.of(Play.setup("nes"), Fingers.USUAL).repertoire(game);

        assertThat(repertoire.moves()).anyMatch(move -> move.placement().cells().contains(new Cell(1, 0)));
    }

    @Test
    void onTheNesFasterFingersReachFurther() {
        String[] stack = Collections.nCopies(8, ".XXXXXXXX.").toArray(String[]::new);
        Snapshot game = Play.of(Nes.rules(29), Handling.DEFAULT, "OIT", stack)
                .keys("+down 20ms -down 900ms next")
                .now();
        Function<Integer, List<Integer>> columns =
                taps -> Bot.of(Play.setup("nes"), new Fingers(0, taps)).repertoire(game).moves().stream()
                        .flatMap(move -> move.placement().cells().stream())
                        .map(Cell::x)
                        .toList();

        assertThat(columns.apply(Fingers.AUTO_SHIFT)).isNotEmpty().doesNotContain(0, 9);
        assertThat(columns.apply(30)).contains(9);
    }

    @Test
    void aHintKeepsToWhatAPersonCanReach() {
        String[] stack = Collections.nCopies(13, ".XXXXXXXXX").toArray(String[]::new);
        Bot bot = Bot.of(Play.setup("classic"), Fingers.USUAL);
        Function<Long, Placement> hint = millis -> bot.advise(
                        Play.of(
                                        Family.CLASSIC
                                                .usualRules()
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
    void everyMoveThatItOffersHasARouteThatMakesIt(@ForAll Family family, @ForAll Piece piece, @ForAll long seed) {
        Well well = MoveGeneratorTest.raggedWell(new Random(seed), 9);
        Snapshot game = Play.of(
                        family.usualRules(),
                        Handling.DEFAULT,
                        piece.name(),
                        WellText.format(well).toArray(String[]::new))
                .now();
        Repertoire repertoire =
                new Bot(game.rules(), KickStyle.SRS, Aim.SURVIVAL.weights(), Fingers.USUAL).repertoire(game);

        assertThat(repertoire.moves()).isNotEmpty().allSatisfy(move -> {
            Game copy = new Game(game);
            List<Event> events = new ArrayList<>();
            repertoire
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
    void itIsShownNeitherTheDiceNorAHiddenPiece() {
        Snapshot one = Play.modern("TOLJSZIII").input(new Input.Attack(2)).now();
        Snapshot other = Play.modern("TOLJSZOOO").input(new Input.Attack(2)).now();

        assertThat(one.asSeen()).isEqualTo(other.asSeen());
        assertThat(List.of(
                        one.asSeen().garbageDice(),
                        one.asSeen().supply().dealer().dice()))
                .containsOnly(0L);
    }

    @Test
    void theSearchKeepsItsWorkForTheNextMove() {
        Search search = new Search(TbpPosition.RULES, KickStyle.SRS, Aim.ATTACK.weights());
        Search fresh = new Search(TbpPosition.RULES, KickStyle.SRS, Aim.ATTACK.weights());
        TbpPosition before =
                new TbpPosition(Well.EMPTY, WellText.parsePieces("IOLJSZ", 9), null, Chain.NONE, Set.of(Piece.T));
        search.consider(
                before.outlook().orElseThrow(), search.movesIn(before.outlook().orElseThrow()));
        search.think(500);
        Outlook after = before.after(search.ranking().get(0).move())
                .plus(Piece.T)
                .outlook()
                .orElseThrow();
        Stream.of(search, fresh).forEach(each -> each.consider(after, each.movesIn(after)));

        assertThat(search.ranking().get(0).value())
                .isNotEqualTo(fresh.ranking().get(0).value());
    }

    private static Recorder play(Setup setup, Fingers fingers, int steps, int pieces) {
        Recorder game = new Recorder(Keeper.NONE.sign(), setup.opening(1));
        SelfPlay.play(game, Bot.of(setup, fingers), () -> Bot.Budget.steps(steps), pieces);
        return game;
    }
}
