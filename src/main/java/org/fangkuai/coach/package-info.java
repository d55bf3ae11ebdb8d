/** Reviews a game: grades each move, and explains its mistakes. */
package org.fangkuai.coach;
