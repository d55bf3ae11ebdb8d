package org.fangkuai.ui.services;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.fangkuai.text.Message;
import org.fangkuai.ui.ViewModelTestBase;
import org.junit.jupiter.api.Test;

class LatestTaskTest extends ViewModelTestBase {
    private final LatestTask<String> task = tasks.latest();
    private final List<String> received = new ArrayList<>();

    @Test
    void onlyTheLatestRequestIsAnswered() {
        actBeforeTheAnswers(
                () -> Stream.of("first", "second").forEach(word -> task.run(() -> word, received::add, notices::post)));

        assertThat(received).containsExactly("second");
        assertThat(task.running().getValue()).isFalse();
    }

    @Test
    void anAnswerThatIsAlreadyOnItsWayIsDroppedWithItsUpdates() {
        act(() -> {
            task.runWithUpdates(
                    updates -> {
                        updates.execute(() -> received.add("update"));
                        return "answer";
                    },
                    received::add,
                    notices::post);
            task.cancel();
        });

        assertThat(received).isEmpty();
    }

    @Test
    void updatesComeBeforeTheAnswer() {
        act(() -> task.runWithUpdates(
                updates -> {
                    updates.execute(() -> received.add("update"));
                    return "answer";
                },
                received::add,
                notices::post));

        assertThat(received).containsExactly("update", "answer");
    }

    @Test
    void aFileErrorBecomesAMessage() {
        act(() -> task.run(() -> Files.readString(dataFolder.resolve("missing")), received::add, notices::post));

        assertThat(notices.open()).containsExactly(Message.of("error.file.missing"));
    }
}
