package org.fangkuai.coach;

import java.util.Optional;
import org.fangkuai.opener.Opener;
import org.fangkuai.text.Language;
import org.fangkuai.text.Message;

/** Something that takes several moves, and excuses each of them. */
public sealed interface Plan {
    /** The value of the field {@code plan} in the output of {@code review --json}, if the plan has a name. */
    Optional<String> id();

    Message sentence();

    record PerfectClear() implements Plan {
        @Override
        public Optional<String> id() {
            return Optional.of("perfectClear");
        }

        @Override
        public Message sentence() {
            return Message.of("plan.perfectClear");
        }
    }

    /** The setup of a spin that the player went on to make, at the move with this number. */
    record Setup(int spin) implements Plan {
        @Override
        public Optional<String> id() {
            return Optional.empty();
        }

        @Override
        public Message sentence() {
            return Message.of("plan.setup", spin);
        }
    }

    /** One bag of an opener from the book. */
    record Book(Opener opener, boolean mirrored, int bag) implements Plan {
        /** The English name, so that a program reads the same in every language. */
        @Override
        public Optional<String> id() {
            return Optional.of(Language.EN.say(opener.name()));
        }

        @Override
        public Message sentence() {
            return Message.of("plan.opener", label(), bag);
        }

        Message label() {
            return mirrored ? Message.of("plan.mirrored", opener.name()) : opener.name();
        }
    }
}
