/** The two searches: best-first for playing, and a beam for comparing moves. */
package org.fangkuai.bot.search;
