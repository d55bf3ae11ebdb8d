package org.fangkuai.text;

import java.text.Normalizer;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Converts between values and their names in files and commands. Parsing ignores letter case and accepts full-width
 * characters.
 */
public final class Names {
    private Names() {}

    /** Returns a constant's name in camel case: {@code HARD_DROP} becomes {@code hardDrop}. */
    public static String of(Enum<?> constant) {
        StringBuilder name = new StringBuilder();
        boolean startsWord = false;
        for (char letter : constant.name().toCharArray()) {
            if (letter != '_') {
                name.append(startsWord ? letter : Character.toLowerCase(letter));
            }
            startsWord = letter == '_';
        }
        return name.toString();
    }

    public static <E extends Enum<E>> E parse(String name, Class<E> type) {
        return parse(name, List.of(type.getEnumConstants()), Names::of);
    }

    /** The choice with this name; an unknown name is refused with a list of the known ones. */
    public static <T> T parse(String name, List<T> choices, Function<? super T, String> nameOf) {
        String typed = Normalizer.normalize(name, Normalizer.Form.NFKC).strip();
        for (T choice : choices) {
            if (nameOf.apply(choice).equalsIgnoreCase(typed)) {
                return choice;
            }
        }
        String known = choices.stream().map(nameOf).collect(Collectors.joining(", "));
        throw new BadInputException("error.notOneOf", Message.excerpt(name), known);
    }
}
