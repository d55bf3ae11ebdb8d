package org.fangkuai.ui.learn.openers;

import java.text.Normalizer;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.fangkuai.board.BoardText;
import org.fangkuai.board.Piece;
import org.fangkuai.learn.opener.OpenerFacts;
import org.fangkuai.opener.Opener;
import org.fangkuai.opener.OpenerBook;
import org.fangkuai.text.Language;
import org.fangkuai.ui.services.BackgroundTasks;
import org.fangkuai.ui.services.Notices;

/** The list of openers, with what is computed about each, and the search that narrows it. */
public final class OpenersViewModel {
    /** Fewer letters are more likely the start of a name. */
    private static final int MIN_BAG_LETTERS = 3;

    final StringProperty search = new SimpleStringProperty("");

    /** The facts by the openers' ids. It is empty until they have been computed. */
    final ObjectProperty<Map<String, OpenerFacts>> facts = new SimpleObjectProperty<>(Map.of());

    public OpenersViewModel(BackgroundTasks tasks, Notices notices) {
        tasks.run(
                () -> OpenerBook.standard().openers().stream()
                        .collect(Collectors.toUnmodifiableMap(Opener::id, OpenerFacts::of)),
                facts::set,
                notices::post);
    }

    /** The openers whose name in any language has the search in it, or those that suit a typed bag, the best first. */
    List<Opener> matches() {
        Stream<Opener> all = OpenerBook.standard().openers().stream();
        if (bag().isPresent()) {
            return all.filter(opener -> chance(opener).orElse(0.0) > 0)
                    .sorted(Comparator.comparingDouble(opener -> -chance(opener).orElseThrow()))
                    .toList();
        }
        String wanted = plain(search.get());
        return all.filter(opener -> Stream.concat(
                                Stream.of(opener.id()),
                                Stream.of(Language.values()).map(language -> language.say(opener.name())))
                        .anyMatch(name -> plain(name).contains(wanted)))
                .toList();
    }

    /** The share of first bags that build an opener, among those that begin as the search does if that is a bag. */
    Optional<Double> chance(Opener opener) {
        return factsOf(opener).map(known -> bag().map(known.cover()::shareAfter).orElseGet(known.cover()::share));
    }

    Optional<OpenerFacts> factsOf(Opener opener) {
        return Optional.ofNullable(facts.get().get(opener.id()));
    }

    private Optional<List<Piece>> bag() {
        String letters = plain(search.get());
        return Optional.of(letters)
                .filter(text -> text.matches("[IOTSZJL]{" + MIN_BAG_LETTERS + ",}")
                        && text.chars().distinct().count() == text.length())
                .map(text -> BoardText.parsePieces(text, Piece.ALL.size()));
    }

    private static String plain(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC)
                .toUpperCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}]", "");
    }
}
