package org.fangkuai.ui.imports;

import java.io.IOException;
import java.util.List;
import org.fangkuai.exchange.ReplayReader;
import org.fangkuai.exchange.imported.Player;
import org.fangkuai.exchange.imported.ReplayFile;
import org.fangkuai.exchange.imported.Source;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.replay.ReplayInfo;
import org.fangkuai.text.Message;
import org.fangkuai.ui.i18n.Formats;

/**
 * One of the files that were opened together.
 *
 * @param title its players and their score, or its mode if it has one player
 */
public record OpenedFile(Message title, ReplayInfo info, ReplaySource source) {
    static OpenedFile of(ReplayFile games, ReplaySource source) {
        GameRecord first = MatchSummary.firstGame(games);
        Message mode = Formats.name(first);
        List<Player> players = games.players();
        Message title = games.source() != Source.FANGKUAI && players.size() == 2
                ? Message.of(
                        "match.title",
                        players.get(0).name(),
                        games.score(players.get(0)),
                        games.score(players.get(1)),
                        players.get(1).name())
                : mode;
        return new OpenedFile(title, first.info(), source);
    }

    MatchSummary read() throws IOException {
        return MatchSummary.of(ReplayReader.read(source.content().get()));
    }
}
