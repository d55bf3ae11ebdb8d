package org.fangkuai.mode;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fangkuai.board.BoardText;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Orientation;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.bot.Bot;
import org.fangkuai.bot.SelfPlay;
import org.fangkuai.bot.path.InputSpeed;
import org.fangkuai.coach.Coach;
import org.fangkuai.coach.MoveReview;
import org.fangkuai.coach.Review;
import org.fangkuai.engine.Counters;
import org.fangkuai.engine.Outcome;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.position.Move;
import org.fangkuai.position.Position;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.SeekIndex;
import org.fangkuai.replay.format.ReplayFormat;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.ComboState;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.rules.LineClear;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.stats.Stat;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.testing.Games;
import org.fangkuai.text.Language;
import org.fangkuai.text.Message;
import org.fangkuai.ui.i18n.Formats;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The checks that every mode must pass. A new mode is checked as soon as it is listed in {@link Modes}. */
class ModeContractTest {
    private static final int PIECES = 20;

    /** Each mode with its defaults, and with each other value of each option that is picked from a list. */
    static Stream<Named<GameSetup>> everyChoice() {
        return Modes.ALL.stream()
                .flatMap(mode -> Stream.concat(
                        Stream.of(named(mode.id())),
                        mode.options(OptionValues.NONE).stream()
                                .filter(Option.Pick.class::isInstance)
                                .flatMap(option -> ((Option.Pick) option)
                                        .values().stream()
                                                .filter(value -> !value.equals(option.defaultValue()))
                                                .map(value -> named(mode.id(), option.key(), value)))));
    }

    static Stream<Named<GameSetup>> everyMode() {
        return Modes.ALL.stream().map(mode -> named(mode.id()));
    }

    @ParameterizedTest
    @MethodSource("everyChoice")
    void itsTextsExistInBothLanguages(GameSetup setup) {
        Mode mode = setup.mode();
        ModeSpec spec = setup.spec();
        List<Message> texts = new ArrayList<>(List.of(mode.name(), mode.summary(), mode.help()));
        texts.addAll(List.of(
                spec.help().scoring(),
                mode.group().heading(),
                spec.help().levels(),
                Formats.name(spec.ranking().stat())));
        texts.add(Formats.name(setup.category(Difficulty.EASY)));
        for (HelpSection section : ModeHelp.of(setup)) {
            texts.addAll(List.of(section.heading(), section.note()));
            section.examples().forEach(example -> texts.addAll(List.of(example.title(), example.text())));
        }
        texts.removeIf(Message.NONE::equals);
        Stream.concat(spec.hud().headlines().stream(), spec.hud().details().stream())
                .map(Formats::name)
                .forEach(texts::add);
        spec.hud().details().forEach(stat -> Formats.explanation(stat).ifPresent(texts::add));
        for (Option option : mode.options(setup.choices())) {
            texts.add(Message.of("option." + option.key()));
            if (option instanceof Option.Pick pick) {
                pick.values().stream().map(Formats::value).forEach(texts::add);
            }
        }

        for (Message text : texts) {
            assertThat(Language.EN.say(text)).isNotBlank().doesNotContain("{").doesNotContainPattern("\\p{IsHan}");
            assertThat(Language.ZH.say(text)).isNotBlank().doesNotContain("{");
        }
        assertThat(Stream.of(mode.summary(), mode.help()).map(Language.ZH::say))
                .allMatch(text -> text.matches(".*\\p{IsHan}.*"));
    }

    @ParameterizedTest
    @MethodSource("everyChoice")
    void itsHelpGivesThePointsThatClearsScore(GameSetup setup) {
        Optional<HelpSection> points = ModeHelp.of(setup).stream()
                .filter(section -> section.id().equals("points"))
                .findFirst();
        if (points.isEmpty()) {
            assertThat(setup.spec().ranking().stat()).isNotEqualTo(Stat.SCORE);
            return;
        }
        RuleSet rules = setup.spec().rules();
        String scoring = Language.EN.say(setup.spec().help().scoring());
        int level = rules.levels().level(0, 0);
        int factor = scoring.contains("the level plus one") ? level + 1 : scoring.contains("by the level") ? level : 1;
        Placement upright = Piece.I.facing(Orientation.EAST).covering(List.of(new Cell(9, 0)));

        for (int lines = 1; lines <= 4; lines++) {
            List<String> rows = new ArrayList<>(List.of("X........."));
            rows.addAll(Collections.nCopies(lines, "XXXXXXXXX."));
            LineClear clear = Position.of(rules, BoardText.parse(rows), List.of(Piece.I))
                    .lock(Move.to(upright))
                    .clear();

            assertThat(new Counters(0, 0, 0, 0, ComboState.NONE)
                            .afterLock(clear, rules)
                            .score())
                    .isEqualTo(factor
                            * points.get().examples().get(lines - 1).amount().orElseThrow());
        }
    }

    @ParameterizedTest
    @MethodSource("everyChoice")
    void itsHelpSaysHowTheLevelRises(GameSetup setup) {
        RuleSet rules = setup.spec().rules();
        String help = Language.EN.say(setup.spec().help().levels());
        int first = rules.levels().level(0, 0);
        OptionalInt lines = IntStream.range(0, 1000)
                .filter(count -> rules.levels().level(0, count) > first)
                .findFirst();
        OptionalInt points = IntStream.range(0, 1000)
                .filter(score -> rules.levels().level(score, 0) > first)
                .findFirst();
        boolean speedsUp = rules.gravity().interval(first, Difficulty.EASY)
                != rules.gravity().interval(99, Difficulty.EASY);

        if (lines.isPresent()) {
            assertThat(help).contains("start at level " + first, "at " + lines.getAsInt() + " lines");
        } else {
            assertThat(help)
                    .contains(points.isPresent() ? "every " + points.getAsInt() + " points" : "stays at " + first);
        }
        if (help.contains("faster")) {
            assertThat(speedsUp).isTrue();
        }
    }

    /** If the player chooses the goal, the help cannot say how the game is ranked. */
    @ParameterizedTest
    @MethodSource("everyMode")
    void itsHelpSaysHowItIsRankedAndWhatItLacks(GameSetup setup) {
        ModeSpec spec = setup.spec();
        String help = Language.EN.say(setup.mode().help());
        boolean fixedRanking = everyChoice()
                .map(Named::getPayload)
                .filter(other -> other.mode().equals(setup.mode()))
                .allMatch(other -> other.spec().ranking().equals(spec.ranking()));

        assertThat(help.contains("ranked by"))
                .isEqualTo(fixedRanking && spec.ranking().ranks());
        assertThat(help.contains("ranked by score"))
                .isEqualTo(fixedRanking && spec.ranking().equals(Ranking.SCORE));
        assertThat(help.contains("ranked by time")).isEqualTo(spec.ranking().equals(Ranking.FASTEST));
        assertThat(help.contains("no hold") && spec.rules().hasHold()).isFalse();
        assertThat(help.contains("no hard drop") && spec.rules().buttons().contains(Button.DROP))
                .isFalse();
        assertThat(help.contains("no ghost") && spec.hud().shows(HudSpec.Extra.GHOST))
                .isFalse();
    }

    @ParameterizedTest
    @MethodSource("everyMode")
    void theBotPlaysItAndItsReplayVerifiesAndIsReviewed(GameSetup setup) {
        Recorder game = new Recorder(Games.info(1, ""), setup.gameStart(1));
        SelfPlay.play(game, Bot.of(setup, InputSpeed.DEFAULT), () -> Bot.Budget.steps(60), PIECES);
        game.end();

        Replay replay = ReplayFormat.read(ReplayFormat.write(game.finalReplay()));
        Coach coach = new Coach(setup);
        Review review = new Review(replay.moves().stream().map(coach::judge).toList());

        assertThat(replay.summary().pieces()).isEqualTo(PIECES);
        assertThat(replay.summary().lines()).isPositive();
        assertThat(new SeekIndex(replay).firstMismatch()).isEmpty();
        assertThat(replay.result().isPresent()).isEqualTo(setup.spec().ranking().counts(Outcome.ENDED));
        assertThat(review.moveReviews()).hasSize(PIECES).allMatch(MoveReview::isJudged);
        assertThat(review.accuracy().orElseThrow()).isGreaterThan(0.8);
    }

    @ParameterizedTest
    @MethodSource("everyMode")
    void itHasAPictureOfItsOwnAndItsHelpHasPictures(GameSetup setup) {
        Illustration picture = setup.mode().picture();

        assertThat(picture.board().height()).isBetween(1, 6);
        assertThat(Modes.ALL).filteredOn(mode -> mode.picture().equals(picture)).hasSize(1);
        assertThat(ModeHelp.of(setup))
                .isNotEmpty()
                .allMatch(section -> !section.examples().isEmpty());
    }

    @ParameterizedTest
    @MethodSource("everyChoice")
    void itsMainOptionsAreFewAndOnlyASoloUnrankedGameHasUndo(GameSetup setup) {
        ModeSpec spec = setup.spec();

        assertThat(setup.mode().options(setup.choices()))
                .containsAll(setup.mode().mainOptions(setup.choices()));
        assertThat(setup.mode().mainOptions(setup.choices())).hasSizeLessThanOrEqualTo(3);
        assertThat(spec.has(Control.UNDO)
                        && (spec.ranking().ranks() || spec.seats().hasOpponents()))
                .isFalse();
    }

    private static Named<GameSetup> named(String mode, String... option) {
        return Named.of(mode + " " + String.join("=", option), GameDriver.setup(mode, option));
    }
}
