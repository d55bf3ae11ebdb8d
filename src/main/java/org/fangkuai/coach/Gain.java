package org.fangkuai.coach;

import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.fangkuai.text.Message;

/** Says what the better move earns that the played one does not, among the pieces that the player could see. */
final class Gain {
    private Gain() {}

    static Optional<Message> of(MovePair pair) {
        Continuation played = pair.playedLine();
        Continuation better = pair.betterLine();
        return switch (pair.goal()) {
            case ATTACK -> biggestClear("gain.attack", played, better, PlacementAnalysis::attack);
            case SCORE, QUADS -> {
                int level =
                        pair.move().before().counters().level(pair.position().rules());
                yield biggestClear("gain.points", played, better, step -> step.points(level));
            }
            default -> moreLines(played.asLongAs(better), better.asLongAs(played));
        };
    }

    /** Names the better line's biggest clear, if the played line has none as big, or has it only later. */
    private static Optional<Message> biggestClear(
            String key, Continuation played, Continuation better, ToIntFunction<PlacementAnalysis> worth) {
        int most = better.steps().stream().mapToInt(worth).max().orElseThrow();
        Predicate<PlacementAnalysis> asBig = step -> worth.applyAsInt(step) >= most;
        return better.find(asBig)
                .filter(index -> worthNaming(better.steps().get(index))
                        && index < played.find(asBig).orElse(Integer.MAX_VALUE))
                .map(index -> {
                    PlacementAnalysis step = better.steps().get(index);
                    return Message.of(
                            key, MoveText.when(index, step.piece()), MoveText.of(step.piece(), step.clear()), most);
                });
    }

    private static boolean worthNaming(PlacementAnalysis step) {
        return step.lines() > 0 && (!step.burns() || step.attack() > 1);
    }

    private static Optional<Message> moreLines(Continuation played, Continuation better) {
        int own = played.total(PlacementAnalysis::lines);
        int more = better.total(PlacementAnalysis::lines);
        return more > own ? Optional.of(Message.of("gain.lines", better.steps().size(), more, own)) : Optional.empty();
    }
}
