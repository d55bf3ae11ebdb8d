package org.fangkuai.ui.imports;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.fangkuai.exchange.ReplayReader;
import org.fangkuai.exchange.imported.ReplayFile;
import org.fangkuai.exchange.imported.Source;
import org.fangkuai.history.ImportedFile;
import org.fangkuai.io.IoErrors;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.settings.GameSettings;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;
import org.fangkuai.ui.services.BackgroundTasks;
import org.fangkuai.ui.services.GameRepository;
import org.fangkuai.ui.services.Notices;
import org.fangkuai.ui.services.SettingsViewModel;

/** Reads replays in the background, stores those of other programs, and says which screen they need. */
public final class ImportViewModel {
    private static final Message READING = Message.of("import.reading");

    /** The screens on which replays can be shown. */
    public interface Display {
        void watch(GameRecord game);

        /** Shows the rounds of the first file, and offers all the files. */
        void showMatches(MatchSummary first, List<OpenedFile> files);
    }

    /** {@code first} is the summary of the first file that could be read. */
    private record Batch(Optional<MatchSummary> first, List<OpenedFile> files, List<Message> problems) {}

    private final BackgroundTasks tasks;
    private final GameRepository repository;
    private final SettingsViewModel settings;
    private final Notices notices;
    private final Display display;
    private int unfinished;

    public ImportViewModel(
            BackgroundTasks tasks,
            GameRepository repository,
            SettingsViewModel settings,
            Notices notices,
            Display display) {
        this.tasks = tasks;
        this.repository = repository;
        this.settings = settings;
        this.notices = notices;
        this.display = display;
    }

    /** Opens files or codes. A later request cancels no earlier one, because every file has to be stored. */
    public void open(List<ReplaySource> sources) {
        if (!sources.isEmpty()) {
            unfinished++;
            notices.post(READING);
            tasks.run(
                    () -> readAll(sources),
                    this::finish,
                    reason -> finish(new Batch(Optional.empty(), List.of(), List.of(reason))));
        }
    }

    private Batch readAll(List<ReplaySource> sources) throws IOException {
        Optional<MatchSummary> first = Optional.empty();
        List<OpenedFile> files = new ArrayList<>();
        List<Message> problems = new ArrayList<>();
        for (ReplaySource source : sources) {
            try {
                ReplayFile games = IoErrors.attempt(() -> readAndKeep(source));
                files.add(OpenedFile.of(games, source));
                first = first.or(() -> Optional.of(MatchSummary.of(games)));
            } catch (BadInputException error) {
                problems.add(Message.of("replay.unopened", source.label(), error.reason()));
            }
        }
        List<OpenedFile> matches = OpenedFile.byMatch(files);
        boolean firstHasMoreRounds =
                first.isPresent() && matches.get(0).sources().size() > 1;
        return new Batch(firstHasMoreRounds ? Optional.of(matches.get(0).read()) : first, matches, problems);
    }

    private ReplayFile readAndKeep(ReplaySource source) throws IOException {
        byte[] content = source.content().get();
        ReplayFile games = ReplayReader.read(content);
        if (games.source() != Source.FANGKUAI) {
            repository.keep(new ImportedFile(content, games));
        }
        return games;
    }

    /** A single game goes straight to the viewer, unless there is something to ask about it. */
    private void finish(Batch batch) {
        if (--unfinished == 0) {
            notices.withdraw(READING);
        }
        batch.problems().forEach(notices::post);
        batch.first().ifPresent(match -> {
            String you = settings.get(GameSettings.TETRIO_NAME);
            if (batch.files().size() == 1 && match.rounds().size() == 1 && !(match.namesPlayers() && you.isEmpty())) {
                display.watch(match.rounds().get(0).seenBy(match.playerNamed(you)));
            } else {
                display.showMatches(match, batch.files());
            }
        });
    }
}
