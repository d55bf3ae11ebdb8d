package org.fangkuai.history;

/**
 * One line of the list of games: a single game, or a whole match.
 *
 * @param game the game, or the last round of the match
 * @param totals the counts of all the rounds together
 */
public record ListedGame(HistoryEntry game, HistoryEntry.Counts totals) {

    /** How the game ended, or the match if it is one. */
    public Ending ending() {
        return game.round().map(RoundResult::matchEnding).orElse(game.ending());
    }
}
