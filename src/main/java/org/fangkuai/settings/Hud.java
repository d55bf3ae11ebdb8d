package org.fangkuai.settings;

import java.util.List;
import org.fangkuai.stats.Stat;

/**
 * What is shown beside one game's board, as decided by its mode and the settings.
 *
 * @param headlines the statistics that get a card each
 * @param listed the statistics that share a card
 */
public record Hud(
        List<Stat> headlines,
        List<Stat> listed,
        boolean lines,
        boolean best,
        boolean splits,
        boolean pieceCounts,
        boolean keyHints) {}
