package org.fangkuai.mode;

import java.util.List;
import java.util.Optional;
import org.fangkuai.text.Message;

/** A way to play. To add one, implement this and list it in {@code Modes}; docs/architecture.md has an example. */
public interface Mode {
    /** Returns the mode's name in commands, settings, replays and message keys. Once released, it must never change. */
    String id();

    /** What the player may choose. One choice may decide which other options there are. */
    default List<Option> options(OptionValues choices) {
        return List.of();
    }

    ModeSpec spec(OptionValues choices);

    /** The heading under which the chooser shows the mode. */
    default ModeGroup group() {
        return ModeGroup.PRACTICE;
    }

    /** The picture on the mode's tile and in its help. Every mode in the chooser must have one. */
    default Illustration picture() {
        return Illustration.EMPTY;
    }

    /** The options that the toolbar names with the mode. They must be few enough to fit in the narrowest window. */
    default List<Option> mainOptions(OptionValues choices) {
        return options(choices);
    }

    /** The options that put games into different categories. */
    default List<Option> rankedOptions(OptionValues choices) {
        return options(choices);
    }

    /** What the help shows of the mode's goal. The sections on points and attack follow from the spec. */
    default List<HelpSection> helpSections(OptionValues choices) {
        return List.of();
    }

    /** Returns the same choices with the built-in bot as every opponent, for a game that the player only watches. */
    default OptionValues withBotsOnly(OptionValues choices) {
        return choices;
    }

    /** A few words about one value of an option, shown beside it in the list. */
    default Optional<Message> describe(Option option, String value) {
        return Optional.empty();
    }

    default Message name() {
        return Message.of("mode." + id() + ".name");
    }

    /** Names the games with these choices, in a mode whose options are not meant for the player to read. */
    default Optional<Message> title(OptionValues choices) {
        return Optional.empty();
    }

    /** One sentence, for the chooser and the start screen. */
    default Message summary() {
        return Message.of("mode." + id() + ".sentence");
    }

    /** The help's paragraph on how the mode is played, ends and is ranked. */
    default Message help() {
        return Message.of("mode." + id() + ".help");
    }
}
