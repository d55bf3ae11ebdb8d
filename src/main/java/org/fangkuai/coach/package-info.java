/** The review of a game, and the exercises of practice. */
package org.fangkuai.coach;
