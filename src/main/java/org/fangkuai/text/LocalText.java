package org.fangkuai.text;

/** A text that comes from a data file, in each language. */
public record LocalText(String english, String chinese) {
    public String in(Language language) {
        return switch (language) {
            case EN -> english;
            case ZH -> chinese;
        };
    }
}
