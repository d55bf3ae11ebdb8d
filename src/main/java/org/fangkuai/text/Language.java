package org.fangkuai.text;

import java.text.MessageFormat;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.stream.Stream;

/** A language that the game is translated into. */
public enum Language {
    EN(Locale.ENGLISH),
    ZH(Locale.SIMPLIFIED_CHINESE);

    private final Locale locale;
    private final ResourceBundle bundle;

    Language(Locale locale) {
        this.locale = locale;
        bundle = new CombinedBundle(locale);
    }

    /** Returns the language that matches the system's locale, or English if there is none. */
    public static Language of(Locale system) {
        return Stream.of(values())
                .filter(language -> language.locale.getLanguage().equals(system.getLanguage()))
                .findFirst()
                .orElse(EN);
    }

    public Locale locale() {
        return locale;
    }

    public ResourceBundle bundle() {
        return bundle;
    }

    /** Returns the translated text for a key. An argument that is itself a {@link Message} or a {@link LocalText} is translated too. */
    public String say(String key, Object... arguments) {
        return say(Message.of(key, arguments));
    }

    public String say(Message message) {
        Object[] arguments = message.arguments().stream().map(this::translated).toArray();
        return new MessageFormat(bundle().getString(message.key()), locale).format(arguments);
    }

    private Object translated(Object argument) {
        if (argument instanceof LocalText text) {
            return text.in(this);
        }
        return argument instanceof Message inner ? say(inner) : argument;
    }
}
