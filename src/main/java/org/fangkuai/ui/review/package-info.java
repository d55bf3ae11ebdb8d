/** The review of a game. */
package org.fangkuai.ui.review;
