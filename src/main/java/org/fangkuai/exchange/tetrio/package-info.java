/** Reads TETR.IO's replays. They hold keys and no placements, so each game is simulated by that game's rules. */
package org.fangkuai.exchange.tetrio;
