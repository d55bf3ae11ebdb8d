/** How the bot values positions and moves. */
package org.fangkuai.bot.eval;
