/** Finds every placement that a piece can reach, on bitboards. */
package org.fangkuai.movegen;
