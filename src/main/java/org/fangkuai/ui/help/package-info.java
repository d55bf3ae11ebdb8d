/** The help dialog. */
package org.fangkuai.ui.help;
