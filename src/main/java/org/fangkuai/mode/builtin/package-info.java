/** The modes, one file each, and the list of them. */
package org.fangkuai.mode.builtin;
