package org.fangkuai.ui.i18n;

import java.util.Arrays;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.Observable;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.StringBinding;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableMap;
import org.fangkuai.text.Language;
import org.fangkuai.text.LocalText;
import org.fangkuai.text.Message;

/** Provides the message bundles as observable text, so that a change of language shows at once. */
public final class Texts {
    private final ObservableValue<Language> language;
    private final Consumer<String> beforeShowing;
    private final ObservableMap<String, Object> tree = FXCollections.observableHashMap();

    /** @param beforeShowing is given each text that is made, so that a font can be loaded for it */
    public Texts(ObservableValue<Language> language, Consumer<String> beforeShowing) {
        this.language = language;
        this.beforeShowing = beforeShowing;
        language.subscribe(current -> {
            ResourceBundle bundle = current.bundle();
            bundle.keySet().forEach(key -> put(tree, key, bundle.getString(key)));
        });
    }

    public ObservableValue<Language> language() {
        return language;
    }

    public String say(Message message) {
        return verbatim(language.getValue().say(message));
    }

    /** Returns a text as it is, ready to be shown. */
    public String verbatim(String text) {
        beforeShowing.accept(text);
        return text;
    }

    public StringBinding of(String key, Object... arguments) {
        return of(Message.of(key, arguments));
    }

    public StringBinding of(Message message) {
        return of(() -> message);
    }

    public StringBinding of(LocalText text) {
        return Bindings.createStringBinding(() -> text.in(language.getValue()), language);
    }

    public StringBinding of(ObservableValue<Message> message) {
        return of(message::getValue, message);
    }

    /** Returns text that is updated when the language or any of the sources changes. */
    public StringBinding of(Supplier<Message> message, Observable... sources) {
        Observable[] all = Arrays.copyOf(sources, sources.length + 1);
        all[sources.length] = language;
        return Bindings.createStringBinding(() -> say(message.get()), all);
    }

    /** Returns all texts as nested maps, with each key split at its dots. FXML can bind to this form. */
    public ObservableMap<String, Object> tree() {
        return tree;
    }

    @SuppressWarnings("unchecked") // No key is a prefix of another, so every branch is a map created here.
    private static void put(Map<String, Object> branch, String key, String text) {
        int dot = key.indexOf('.');
        if (dot < 0) {
            branch.put(key, text);
        } else {
            Object inner = branch.computeIfAbsent(key.substring(0, dot), name -> FXCollections.observableHashMap());
            put((Map<String, Object>) inner, key.substring(dot + 1), text);
        }
    }
}
