/** The Records screen: bests, progress, and every game. */
package org.fangkuai.ui.records;
