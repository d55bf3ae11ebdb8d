/** Any number of boards that play together, the garbage between them, and the score in rounds. */
package org.fangkuai.match;
