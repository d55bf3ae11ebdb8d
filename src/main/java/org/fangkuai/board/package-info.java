/** Cells, pieces and the board. x grows to the right and y upward from the floor. */
package org.fangkuai.board;
