package org.fangkuai.ui.analysis;

import java.util.ArrayDeque;
import java.util.Deque;
import org.fangkuai.learn.analysis.Study;

/** Undo and redo for a study. Undoing a move only steps back, so that the move stays as a variation. */
final class StudyHistory {
    /** A state to return to. After a move, only its step is restored. */
    private record State(Study study, boolean stepOnly) {}

    private final Deque<State> past = new ArrayDeque<>();
    private final Deque<State> future = new ArrayDeque<>();

    void beforeMove(Study study) {
        remember(new State(study, true));
    }

    void beforeChange(Study study) {
        remember(new State(study, false));
    }

    boolean canUndo() {
        return !past.isEmpty();
    }

    boolean canRedo() {
        return !future.isEmpty();
    }

    Study undo(Study now) {
        return restore(now, past, future);
    }

    Study redo(Study now) {
        return restore(now, future, past);
    }

    private void remember(State state) {
        past.push(state);
        future.clear();
    }

    private static Study restore(Study now, Deque<State> source, Deque<State> opposite) {
        if (source.isEmpty()) {
            return now;
        }
        State state = source.pop();
        opposite.push(new State(now, state.stepOnly));
        return state.stepOnly ? now.at(state.study.current()) : state.study;
    }
}
