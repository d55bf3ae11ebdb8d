/** Stored games: the replay files, their SQLite index, and the autosave of an unfinished game. */
package org.fangkuai.history;
