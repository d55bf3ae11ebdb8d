package org.fangkuai.history;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.fangkuai.mode.LeaderboardKey;
import org.fangkuai.text.Message;

/** Changes single bits of a data folder's history, and sees what becomes of its games and reviews. */
final class BitFlips {
    enum Result {
        HARMLESS,
        REPAIRED,
        /** The player was told, the games are right, and something of a review is missing. */
        REVIEW_LOST,
        /** The player was told, all is right, and the history stays in memory. */
        IN_MEMORY,
        WRONG
    }

    /** All that the command {@code history} and the screens Records and Practice read. */
    private record Content(List<Object> games, List<Object> reviews) {}

    private BitFlips() {}

    /** Takes a data folder, which it damages, and the number of changes. */
    public static void main(String[] arguments) throws IOException {
        System.out.println(count(Path.of(arguments[0]), Integer.parseInt(arguments[1])));
    }

    static Map<Result, Integer> count(Path folder, int changes) throws IOException {
        Path database = folder.resolve("history.db");
        Content right = read(folder, new ArrayList<>());
        byte[] sound = Files.readAllBytes(database);
        Random random = new Random(1);
        Map<Result, Integer> results = new TreeMap<>();
        for (int done = 0; done < changes; ) {
            int place = random.nextInt(sound.length);
            // Most of a small database is unused space, which is all zeros.
            if (sound[place] != 0) {
                byte[] damaged = sound.clone();
                damaged[place] ^= (byte) (1 << random.nextInt(Byte.SIZE));
                Files.write(database, damaged);
                List<Message> problems = new ArrayList<>();
                results.merge(judge(right, read(folder, problems), problems), 1, Integer::sum);
                Files.deleteIfExists(folder.resolve("history.db.damaged-1"));
                done++;
            }
        }
        return results;
    }

    private static Result judge(Content right, Content found, List<Message> problems) {
        if (problems.isEmpty()) {
            return found.equals(right) ? Result.HARMLESS : Result.WRONG;
        }
        if (!found.games.equals(right.games) || !right.reviews.containsAll(found.reviews)) {
            return Result.WRONG;
        }
        if (!found.equals(right)) {
            return Result.REVIEW_LOST;
        }
        return problems.stream().anyMatch(problem -> problem.key().equals("history.inMemory"))
                ? Result.IN_MEMORY
                : Result.REPAIRED;
    }

    private static Content read(Path folder, List<Message> problems) throws IOException {
        try (GameStore store = new GameStore(folder, problems::add)) {
            return store.use(history -> {
                List<Object> games = new ArrayList<>();
                history.oldestFirst().forEach(game -> games.add(HistoryExport.json(game, store.fileOf(game))));
                games.add(history.list(GameQuery.NEWEST_FIRST, 100));
                games.add(PersonalBests.in(history));
                for (LeaderboardKey category : history.categories()) {
                    CategoryStats stats = CategoryStats.in(history, category);
                    games.add(List.of(stats.categories(), stats.best(), stats.latest(), stats.stat()));
                }
                List<Object> reviews = new ArrayList<>(history.reviews().due());
                reviews.addAll(
                        history.reviews().accuracyOf(history.oldestFirst()).entrySet());
                return new Content(games, reviews);
            });
        }
    }
}
