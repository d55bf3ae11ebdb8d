/** The goals that modes share. */
package org.fangkuai.mode.goals;
