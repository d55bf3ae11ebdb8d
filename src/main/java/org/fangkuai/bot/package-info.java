/** The bot as a player: it looks at a game, searches, and answers with key presses. */
package org.fangkuai.bot;
