/** The bot: move generation, evaluation, search, and the presses that reach a placement. */
package org.fangkuai.bot;
