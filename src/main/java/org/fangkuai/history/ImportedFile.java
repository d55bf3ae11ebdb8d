package org.fangkuai.history;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fangkuai.engine.Counters;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.exchange.imported.ReplayFile;
import org.fangkuai.exchange.imported.Round;
import org.fangkuai.exchange.imported.Source;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.Ranking;
import org.fangkuai.mode.builtin.ImportedMode;
import org.fangkuai.replay.BoardLog;
import org.fangkuai.replay.Figures;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.replay.MoveList;
import org.fangkuai.replay.Playback;
import org.fangkuai.stats.Stat;
import org.fangkuai.stats.Statistics;
import org.fangkuai.text.Names;

/** A file of another program: its bytes as they came, the games in it, and their entries for the history. */
public final class ImportedFile {
    /** The extensions under which these files are stored. */
    static final Set<String> EXTENSIONS = Set.of("ttr", "ttrm", "txt");

    private final byte[] content;
    private final ReplayFile games;
    private final String name;
    private final List<HistoryEntry> entries;

    /** Plays every game to its end, which takes a while. {@code games} is what was read from {@code content}. */
    public ImportedFile(byte[] content, ReplayFile games) {
        this(content, games, nameOf(games));
    }

    ImportedFile(byte[] content, ReplayFile games, String name) {
        this.content = content.clone();
        this.games = games;
        this.name = name;
        entries = IntStream.range(0, games.rounds().size())
                .boxed()
                .flatMap(this::entriesOf)
                .toList();
    }

    public ReplayFile games() {
        return games;
    }

    public String name() {
        return name;
    }

    public byte[] content() {
        return content.clone();
    }

    /** Returns the round that has a game, with that game's player in the first seat. */
    public Optional<GameRecord> find(long id) {
        return rounds(games)
                .<GameRecord>flatMap(round -> IntStream.range(0, round.seats().size())
                        .filter(seat -> round.seats().get(seat).info().id() == id)
                        .mapToObj(round::withFirstSeat))
                .findFirst();
    }

    /** An entry for each player of each round that can be shown. */
    List<HistoryEntry> entries() {
        return entries;
    }

    /**
     * The name comes from the games' ids, so it is the same for a code that is wrapped in another way, and contains no
     * text from the file.
     */
    private static String nameOf(ReplayFile games) {

        String extension =
                games.source() == Source.JSTRIS ? "txt" : games.players().size() > 1 ? "ttrm" : "ttr";
        return ReplayFiles.nameOf(games.playedAt(), Names.of(games.source()), identityOf(games), extension);
    }

    private static long identityOf(ReplayFile games) {
        return rounds(games)
                .flatMap(round -> round.seats().stream())
                .mapToLong(board -> board.info().id())
                .reduce(0, (sum, id) -> 31 * sum + id);
    }

    private static Stream<MoveList> rounds(ReplayFile games) {
        return games.rounds().stream()
                .filter(Round.Played.class::isInstance)
                .map(Round::game)
                .filter(MoveList.class::isInstance)
                .map(MoveList.class::cast);
    }

    private Stream<HistoryEntry> entriesOf(int index) {
        if (!(games.rounds().get(index) instanceof Round.Played played && played.game() instanceof MoveList round)) {
            return Stream.empty();
        }

        Playback end = round.end();
        long match = identityOf(games);
        return IntStream.range(0, round.seats().size())
                .mapToObj(seat -> entryOf(
                        round.seats().get(seat),
                        end.state().board(seat),
                        end.statistics().of(seat),
                        Optional.of(played.players())
                                .filter(players -> players.size() > 1)
                                .map(players -> RoundResult.of(games, match, index, players.get(seat)))));
    }

    private HistoryEntry entryOf(BoardLog board, Snapshot end, Statistics statistics, Optional<RoundResult> round) {
        GameSetup setup = board.gameStart().setup();
        Ranking ranking = setup.spec().ranking();
        Stat stat = ranking.stat();
        Counters counters = end.counters();
        boolean counts = ranking.counts(requireNonNull(end.outcome()));
        return new HistoryEntry(
                board.info(),
                HistoryEntry.IMPORTS + name,
                ImportedMode.categoryOf(setup),
                Ending.of(end.outcome(), ranking),
                counts
                        ? OptionalLong.of(
                                stat.toResult(stat.value(end, statistics).orElse(0)))
                        : OptionalLong.empty(),
                new HistoryEntry.Counts(
                        counters.score(), counters.lines(), end.level(), counters.pieces(), end.elapsed()),
                List.of(),
                counts ? Figures.valuesOf(Figures.statsOf(setup.spec()), end, statistics) : Map.of(),
                round);
    }
}
