/** Cells, pieces and the well. x grows to the right and y upward from the floor. */
package org.fangkuai.board;
