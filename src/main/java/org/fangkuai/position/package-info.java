/** A position without time, and the moves that are played in it. */
package org.fangkuai.position;
