package org.fangkuai.ui.practice;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import javafx.beans.binding.Bindings;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.fangkuai.exchange.fumen.FumenReader;
import org.fangkuai.exchange.fumen.Page;
import org.fangkuai.exchange.fumen.Pages;
import org.fangkuai.text.Message;
import org.fangkuai.ui.services.BackgroundTasks;
import org.fangkuai.ui.services.LatestTask;

/** A pasted fumen, and the page of it that is shown. */
final class FumenViewModel {
    private final LatestTask<List<Page>> reading;
    private final Runnable onChange;
    private final ObjectProperty<List<Page>> pages = new SimpleObjectProperty<>(List.of());
    private final IntegerProperty index = new SimpleIntegerProperty();
    private final ObjectProperty<Optional<Message>> error = new SimpleObjectProperty<>(Optional.empty());

    /** {@code onChange} runs when a fumen has been read or a page turned. */
    FumenViewModel(BackgroundTasks tasks, Runnable onChange) {
        reading = tasks.latest();
        this.onChange = onChange;
    }

    ObservableValue<Optional<Message>> error() {
        return error;
    }

    ObservableValue<Boolean> isEmpty() {
        return pages.map(List::isEmpty);
    }

    ObservableValue<Boolean> hasSeveralPages() {
        return pages.map(all -> all.size() > 1);
    }

    ObservableValue<Boolean> isAtFirstPage() {
        return index.isEqualTo(0);
    }

    ObservableValue<Boolean> isAtLastPage() {
        return derived(() -> fromHere().size() < 2);
    }

    ObservableValue<Message> pageNumber() {
        return derived(
                () -> Message.of("fumen.page", index.get() + 1, pages.get().size()));
    }

    ObservableValue<String> comment() {
        return derived(
                () -> fromHere().stream().findFirst().map(Pages::commentText).orElse(""));
    }

    /** The current page and all after it. */
    List<Page> fromHere() {
        return pages.get().subList(index.get(), pages.get().size());
    }

    /**
     * Reads a fumen in the background. If the text is not a fumen, the previous one is kept and {@code onRead} is not
     * run.
     */
    void read(String text, Runnable onRead) {
        reading.run(
                () -> FumenReader.read(text),
                found -> {
                    error.set(Optional.empty());
                    index.set(0);
                    pages.set(found);
                    onChange.run();
                    onRead.run();
                },
                reason -> error.set(Optional.of(Message.of("fumen.unread", reason))));
    }

    void turnPage(int pageCount) {
        int wanted = index.get() + pageCount;
        if (wanted >= 0 && wanted < pages.get().size()) {
            index.set(wanted);
            onChange.run();
        }
    }

    private <T> ObservableValue<T> derived(Callable<T> value) {
        return Bindings.createObjectBinding(value, index, pages);
    }
}
