/** A board on which the player practises, which the pages of Learn and the analysis board share. */
package org.fangkuai.ui.practice;
