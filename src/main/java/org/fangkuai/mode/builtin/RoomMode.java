package org.fangkuai.mode.builtin;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fangkuai.mode.Control;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.HelpSection;
import org.fangkuai.mode.Illustration;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.mode.Option;
import org.fangkuai.mode.OptionText;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.mode.Seats;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.Time;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;

/**
 * The mode of the rounds that are played in a room. It is not in the chooser. It plays one of the {@link #GAMES} on
 * several independent boards, and the game is one of its options, so a setup can be stored like any other.
 */
public record RoomMode() implements Mode {
    /** The games that a room can play, with the default first. */
    public static final List<Mode> GAMES =
            List.of(new Versus(), new Sprint(), new Dig(), new ClassicMode(), new NesMode());

    public static final int MIN_PLAYERS = 2;
    public static final int MAX_PLAYERS = 8;
    public static final int MAX_FIRST_TO = 99;
    public static final long COUNTDOWN = 3 * Time.SECOND;

    private static final Option GAME = new Option.Pick(
            "game", GAMES.stream().map(Mode::id).toList(), GAMES.get(0).id());
    private static final Option PLAYERS = new Option.Range("players", MIN_PLAYERS, MAX_PLAYERS, MIN_PLAYERS);
    private static final Option FIRST_TO = new Option.Range("firstTo", 1, MAX_FIRST_TO, 1);
    private static final Set<String> DECIDED_BY_THE_ROOM = Set.of("opponent", "firstTo", "seed");
    private static final Set<Control> SOLO_CONTROLS =
            Set.of(Control.INSTANT_RESTART, Control.ESCAPE_TWICE_ENDS, Control.UNDO);

    /** Returns what a host may choose about one of the {@link #GAMES}. */
    public static List<Option> optionsOf(Mode game) {
        return game.options(OptionValues.NONE).stream()
                .filter(option -> !DECIDED_BY_THE_ROOM.contains(option.key()))
                .toList();
    }

    /** Returns the setup of a round, with the default handling. A game or a number that a room cannot have is refused. */
    public static GameSetup setup(Mode game, OptionValues choices, Difficulty difficulty, int players, int firstTo) {
        OptionValues all = choices.with(GAME.key(), GAME.check(game.id()))
                .with(PLAYERS.key(), PLAYERS.check(Integer.toString(players)))
                .with(FIRST_TO.key(), FIRST_TO.check(Integer.toString(firstTo)));
        return new GameSetup(new RoomMode(), all, OptionalLong.empty(), difficulty, Handling.DEFAULT);
    }

    @Override
    public String id() {
        return "online";
    }

    @Override
    public Illustration picture() {
        return GAMES.get(0).picture();
    }

    @Override
    public List<Option> options(OptionValues choices) {
        return Stream.concat(Stream.of(GAME, PLAYERS, FIRST_TO), optionsOf(gameOf(choices)).stream())
                .toList();
    }

    @Override
    public List<Option> rankedOptions(OptionValues choices) {
        return Stream.concat(Stream.of(GAME), optionsOf(gameOf(choices)).stream())
                .toList();
    }

    @Override
    public ModeSpec spec(OptionValues choices) {
        ModeSpec game = gameOf(choices).spec(choices);
        return new ModeSpec(
                game.rulesName(),
                game.rules(),
                game.help(),
                game.start(),
                game.goal(),
                game.ranking(),
                Seats.inRoom(
                        choices.number(PLAYERS),
                        choices.number(FIRST_TO),
                        game.seats().hasGarbage()),
                COUNTDOWN,
                game.endsByItself(),
                game.strategy(),
                game.hud(),
                game.controls().stream()
                        .filter(control -> !SOLO_CONTROLS.contains(control))
                        .collect(Collectors.toSet()));
    }

    @Override
    public List<HelpSection> helpSections(OptionValues choices) {
        return gameOf(choices).helpSections(choices);
    }

    @Override
    public Optional<Message> title(OptionValues choices) {
        Mode game = gameOf(choices);
        return Optional.of(Message.of("category.and", name(), OptionText.of(game, optionsOf(game), choices)));
    }

    private static Mode gameOf(OptionValues choices) {
        return Names.parse(choices.get(GAME), GAMES, Mode::id);
    }
}
