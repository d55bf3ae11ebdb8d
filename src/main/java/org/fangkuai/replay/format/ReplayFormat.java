package org.fangkuai.replay.format;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.fangkuai.engine.Outcome;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.mode.GameStart;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.Seats;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.replay.Entrant;
import org.fangkuai.replay.Entry;
import org.fangkuai.replay.Figures;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.ReplayInfo;
import org.fangkuai.replay.Summary;
import org.fangkuai.rules.RulesRevision;
import org.fangkuai.stats.Statistics;
import org.fangkuai.text.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * The {@code .fkr} file: a magic number, a version, and chunks with checksums. An unfinished game's file grows chunk by
 * chunk.
 */
public final class ReplayFormat {
    public static final String EXTENSION = "fkr";

    private static final int MAGIC = 0x464B521A;
    private static final int FIRST_VERSION = 1;

    /** Version 2 added the input that takes back a move. */
    private static final int UNDO_VERSION = 2;

    /** Version 3 added the rounds of a room: their entrants, and garbage whose hole the server chose. */
    private static final int ROOM_VERSION = 3;

    private static final int HEADER = 1;
    private static final int INPUTS = 2;
    private static final int SUMMARY = 3;
    private static final int ROUND = 4;
    private static final int FIGURES = 5;
    private static final int ENTRANTS = 6;
    private static final List<Optional<Outcome>> OUTCOMES = List.of(
            Optional.empty(),
            Optional.of(Outcome.FINISHED),
            Optional.of(Outcome.LOST),
            Optional.of(Outcome.ENDED),
            Optional.of(Outcome.FAILED));

    /** The intact part of a replay file, and the number of bytes that this part takes. */
    public record Recovered(Replay replay, int bytes) {}

    /** The modes and the revisions of the rules that a file may name. The revisions are in order, from number 1. */
    public record Catalogue(Function<String, Mode> modes, List<RulesRevision> revisions) {
        public static final Catalogue BUILT_IN = new Catalogue(Modes::recorded, RulesRevision.ALL);
    }

    private record Chunk(int kind, ByteReader content) {}

    private ReplayFormat() {}

    public static byte[] write(Replay replay) {
        ReplayInfo info = replay.info();
        ByteWriter header = new ByteWriter()
                .number(replay.gameStart().setup().revision().number())
                .number(info.id())
                .text(info.name())
                .number(info.playedAt());
        HeaderCodec.write(header, replay.gameStart());
        ByteWriter file =
                new ByteWriter().word(MAGIC).number(versionFor(replay)).raw(chunk(HEADER, header));
        info.round().ifPresent(round -> file.raw(chunk(ROUND, MatchCodec.write(round))));
        if (!replay.entrants().isEmpty()) {
            file.raw(chunk(ENTRANTS, EntrantCodec.write(replay.entrants())));
        }
        file.raw(inputsChunk(replay, 0, 0));

        Summary summary = replay.summary();
        if (summary != null) {
            summary.figures().ifPresent(figures -> file.raw(chunk(FIGURES, MatchCodec.write(figures))));
            file.raw(summary(summary));
        }
        return file.toBytes();
    }

    /** Returns the bytes to append to the file of {@code earlier} to bring it up to {@code later}. */
    public static byte[] writeSince(Replay earlier, Replay later) {
        return inputsChunk(later, earlier.entries().size(), earlier.length());
    }

    /** Whether a file begins as every replay in this format does. */
    public static boolean hasSignature(byte[] file) {
        return file.length >= Integer.BYTES && new ByteReader(ByteBuffer.wrap(file)).word() == MAGIC;
    }

    /** Reads a complete replay. A damaged or unfinished one is refused. */
    public static Replay read(byte[] file) {
        return read(file, Catalogue.BUILT_IN);
    }

    /** Reads a complete replay that may use other modes or revisions than the built-in ones. */
    public static Replay read(byte[] file, Catalogue known) {
        Recovered salvage = read(file, known, false);
        if (salvage.replay().summary() == null) {
            throw new BadInputException("error.replay.cutShort", Integer.toString(file.length));
        }
        if (salvage.bytes() < file.length) {
            throw ByteReader.damaged(salvage.bytes());
        }
        return salvage.replay();
    }

    /** Reads an unfinished game, whose last chunk may have been cut short by a crash. */
    public static Recovered salvage(byte[] file) {
        return read(file, Catalogue.BUILT_IN, true);
    }

    /** Whether a file was refused only because a newer version wrote it, and not because it is damaged. */
    public static boolean isFromNewerVersion(BadInputException error) {
        return Set.of("error.replay.newer", "error.replay.options", "error.replay.mode")
                .contains(error.reason().key());
    }

    private static Recovered read(byte[] file, Catalogue known, boolean mayBeTruncated) {
        ByteReader in = new ByteReader(ByteBuffer.wrap(file));
        ByteReader header = header(in, file.length);
        RulesRevision revision = revision(header, known.revisions);
        ReplayInfo info = new ReplayInfo(header.anyNumber(), header.text(), header.number(ReplayInfo.LATEST));
        GameStart gameStart = HeaderCodec.read(header, known.modes, revision);
        Body body = new Body(info, gameStart);
        int whole = in.position();
        while (in.hasMore() && body.summary == null) {
            Optional<Chunk> next = mayBeTruncated ? chunkIfWhole(in) : Optional.of(chunk(in));
            if (next.isEmpty()) {
                break;
            }
            body.add(next.get());
            whole = in.position();
        }
        return new Recovered(body.toReplay(whole), whole);
    }

    /** A file gets the lowest version that can hold it, so that earlier releases can open as many files as possible. */
    private static int versionFor(Replay replay) {
        if (!replay.entrants().isEmpty()) {
            return ROOM_VERSION;
        }
        boolean undoes = replay.entries().stream()
                .anyMatch(
                        entry -> entry instanceof Entry.Stamped stamped && stamped.input() instanceof PlayerInput.Undo);
        return undoes ? UNDO_VERSION : FIRST_VERSION;
    }

    private static ByteReader header(ByteReader in, int fileSize) {
        if (fileSize < Integer.BYTES || in.word() != MAGIC) {
            throw new BadInputException("error.replay.notOne");
        }
        refuseNewer(in.number(Long.MAX_VALUE), ROOM_VERSION);
        Chunk first = chunk(in);
        if (first.kind() != HEADER) {
            throw in.damaged();
        }

        return first.content();
    }

    private static RulesRevision revision(ByteReader header, List<RulesRevision> known) {
        long number = header.number(Long.MAX_VALUE);
        refuseNewer(number, known.size());
        return known.get((int) number - 1);
    }

    private static void refuseNewer(long number, int newestKnown) {
        if (number == 0) {
            throw new BadInputException("error.replay.notOne");
        }
        if (number > newestKnown) {
            throw new BadInputException("error.replay.newer");
        }
    }

    private static byte[] inputsChunk(Replay replay, int firstEntry, long from) {
        ByteWriter content = new ByteWriter().flag(replay.ranked());
        InputCodec.write(
                content,
                from,
                replay.entries().subList(firstEntry, replay.entries().size()),
                replay.length());
        return chunk(INPUTS, content);
    }

    private static byte[] summary(Summary summary) {
        ByteWriter out = new ByteWriter()
                .number(OUTCOMES.indexOf(Optional.ofNullable(summary.outcome())))
                .number(summary.score())
                .number(summary.lines())
                .number(summary.level())
                .number(summary.pieces())
                .number(summary.elapsed());
        HeaderCodec.write(out, summary.easiest());
        out.number(summary.splits().size());
        summary.splits().forEach(out::number);
        summary.rankedStat().ifPresent(out::number);
        return chunk(SUMMARY, out);
    }

    private static Summary summary(ByteReader in, Optional<Figures> figures) {
        int max = Integer.MAX_VALUE;
        return new Summary(
                in.oneOf(OUTCOMES).orElse(null),
                in.number(Long.MAX_VALUE),
                in.integer(max),
                in.integer(max),
                in.integer(max),
                in.number(Replay.LONGEST),
                HeaderCodec.readDifficulty(in),
                Stream.generate(() -> in.number(Replay.LONGEST))
                        .limit(in.integer(Statistics.MAX_SPLITS))
                        .toList(),
                in.hasMore() ? OptionalLong.of(in.number(Long.MAX_VALUE)) : OptionalLong.empty(),
                figures);
    }

    private static byte[] chunk(int kind, ByteWriter content) {
        byte[] bytes = content.toBytes();
        return new ByteWriter()
                .number(kind)
                .number(bytes.length)
                .raw(bytes)
                .word(checksum(kind, ByteBuffer.wrap(bytes)))
                .toBytes();
    }

    private static Chunk chunk(ByteReader in) {
        int start = in.position();
        int kind = in.integer(Byte.MAX_VALUE);
        ByteBuffer content = in.take(in.integer(Integer.MAX_VALUE));
        if (in.word() != checksum(kind, content.duplicate())) {
            throw ByteReader.damaged(start);
        }
        return new Chunk(kind, new ByteReader(content));
    }

    private static Optional<Chunk> chunkIfWhole(ByteReader in) {
        try {
            return Optional.of(chunk(in));
        } catch (BadInputException truncated) {
            return Optional.empty();
        }
    }

    private static int checksum(int kind, ByteBuffer content) {
        CRC32 checksum = new CRC32();
        checksum.update(kind);
        checksum.update(content);
        return (int) checksum.getValue();
    }

    /** Collects what the chunks after the header say. */
    private static final class Body {
        private final GameStart gameStart;
        private final Seats seats;
        private final List<Entry> entries = new ArrayList<>();
        private ReplayInfo info;
        private List<Entrant> entrants = List.of();
        private boolean ranked = true;
        private long length;
        private Optional<Figures> figures = Optional.empty();
        private @Nullable Summary summary;

        Body(ReplayInfo info, GameStart gameStart) {
            this.info = info;
            this.gameStart = gameStart;
            seats = gameStart.setup().spec().seats();
        }

        void add(Chunk chunk) {
            ByteReader content = chunk.content();
            if (chunk.kind() == INPUTS) {
                ranked = content.flag();
                length = InputCodec.read(content, length, seats.count(), entries);
            } else if (chunk.kind() == ROUND && seats.hasOpponents()) {
                info = info.in(MatchCodec.readRound(content, seats.count()));
            } else if (chunk.kind() == ENTRANTS && seats.isInRoom()) {
                entrants = EntrantCodec.read(content, seats.count());
            } else if (chunk.kind() == FIGURES) {
                figures = Optional.of(MatchCodec.readFigures(content, seats.count()));
            } else if (chunk.kind() == SUMMARY) {
                summary = summary(content, figures);
            }
        }

        Replay toReplay(int position) {
            if (seats.isInRoom() && entrants.isEmpty()) {
                throw ByteReader.damaged(position);
            }
            return new Replay(info, gameStart, ranked, entries, length, entrants, summary);
        }
    }
}
