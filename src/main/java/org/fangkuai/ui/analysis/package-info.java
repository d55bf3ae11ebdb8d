/** The analysis board. */
package org.fangkuai.ui.analysis;
