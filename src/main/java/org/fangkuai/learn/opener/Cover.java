package org.fangkuai.learn.opener;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fangkuai.board.Board;
import org.fangkuai.board.Piece;
import org.fangkuai.mode.builtin.ExerciseMode;
import org.fangkuai.movegen.MoveGenerators;
import org.fangkuai.opener.Construction;
import org.fangkuai.opener.Opener;
import org.fangkuai.opener.OpenerLine;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.text.Message;

/** The orders of the first bag from which an opener's first picture can be built, with hold. */
public final class Cover {
    /** The 5,040 orders of a bag. */
    private static final List<List<Piece>> BAGS = orders(Piece.ALL);

    /** How many pieces count as the start or the end of a bag. */
    private static final int FEW = 3;

    /** A sign is worth telling only if it raises the chance by this much. */
    private static final double MIN_GAIN = 0.05;

    private final Set<List<Piece>> bags;

    private Cover(Set<List<Piece>> bags) {
        this.bags = bags;
    }

    /** Something that a player can see in a bag, and the share of such bags that build the opener. */
    public record Sign(Message text, double share) {}

    /** The bags that build the first picture of any of these lines. */
    public static Cover of(List<OpenerLine> lines, MoveGenerators generators) {
        List<Construction> pictures = lines.stream()
                .map(line -> line.piecesOf(1))
                .distinct()
                .map(pieces -> Construction.of(Board.EMPTY, pieces, generators))
                .toList();
        return new Cover(BAGS.stream()
                .filter(bag -> pictures.stream().anyMatch(picture -> builds(picture, bag.get(0), bag, 1)))
                .collect(Collectors.toUnmodifiableSet()));
    }

    /** The cover of an opener and its mirror under the Modern rules, with SRS and quarter turns. */
    public static Cover of(Opener opener) {
        return of(opener.lines(), new MoveGenerators(ExerciseMode.MODERN.spec().rules(), KickStyle.SRS));
    }

    public int count() {
        return bags.size();
    }

    public double share() {
        return (double) count() / BAGS.size();
    }

    /** Returns the share of the bags that begin with these pieces, which must all differ. */
    public double shareAfter(List<Piece> first) {
        return shareWhere(bag -> bag.subList(0, first.size()).equals(first));
    }

    /** Returns the best sign of each kind: a piece that comes early, one that comes late, and one before another. */
    public List<Sign> signs() {
        Stream<Sign> early = Piece.ALL.stream().map(piece -> sign(bag -> bag.indexOf(piece) < FEW, "early", piece));
        Stream<Sign> late =
                Piece.ALL.stream().map(piece -> sign(bag -> bag.indexOf(piece) >= bag.size() - FEW, "late", piece));
        Stream<Sign> pairs = Piece.ALL.stream()
                .flatMap(one -> Piece.ALL.stream()
                        .filter(other -> other != one)
                        .map(other -> sign(bag -> bag.indexOf(one) < bag.indexOf(other), "before", one, other)));
        Comparator<Sign> byShare = Comparator.comparingDouble(Sign::share);
        return Stream.of(early, late, pairs)
                .flatMap(kind -> kind.max(byShare).stream())
                .filter(sign -> sign.share >= share() + MIN_GAIN)
                .sorted(byShare.reversed())
                .toList();
    }

    private Sign sign(Predicate<List<Piece>> test, String kind, Piece... pieces) {
        return new Sign(
                Message.of(
                        "openers.sign." + kind,
                        Stream.of(pieces).map(Piece::name).toArray()),
                shareWhere(test));
    }

    private double shareWhere(Predicate<List<Piece>> test) {
        return (double) bags.stream().filter(test).count()
                / BAGS.stream().filter(test).count();
    }

    /** Either the held piece or the next one is placed. When the bag is used up, the held piece still can be. */
    private static boolean builds(Construction rest, Piece held, List<Piece> bag, int next) {
        if (rest.left().isEmpty()) {
            return true;
        }
        if (next == bag.size()) {
            return rest.left().size() == 1 && !rest.options(held).isEmpty();
        }
        for (Construction.Option option : rest.options(held)) {
            if (builds(option.next(), bag.get(next), bag, next + 1)) {
                return true;
            }
        }
        for (Construction.Option option : rest.options(bag.get(next))) {
            if (builds(option.next(), held, bag, next + 1)) {
                return true;
            }
        }
        return false;
    }

    private static List<List<Piece>> orders(List<Piece> pieces) {
        if (pieces.size() == 1) {
            return List.of(pieces);
        }
        return pieces.stream()
                .flatMap(first -> orders(
                                pieces.stream().filter(piece -> piece != first).toList())
                        .stream()
                        .map(rest ->
                                Stream.concat(Stream.of(first), rest.stream()).toList()))
                .toList();
    }
}
