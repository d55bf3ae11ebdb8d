package org.fangkuai.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class DrillQueueTest {
    @Test
    void aMissedTaskIsRepeatedAtOnceAndOnceMoreLater() {
        DrillQueue<String> drill =
                DrillQueue.of(List.of("a", "b", "c", "d", "e")).afterMiss().afterMiss();

        assertThat(drill.tasks()).containsExactly("a", "b", "c", "d", "a", "e");
        assertThat(drill.afterSuccess().task()).contains("b");
        assertThat(DrillQueue.ofFinesse(1).tasks()).hasSize(162).doesNotHaveDuplicates();
    }
}
