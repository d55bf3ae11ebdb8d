/** The screen on which a replay is watched. */
package org.fangkuai.ui.viewer;
