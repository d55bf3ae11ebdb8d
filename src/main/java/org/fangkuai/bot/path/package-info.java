/** Finds the key presses that take a piece to a placement. */
package org.fangkuai.bot.path;
