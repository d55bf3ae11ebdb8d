/** Hardware beyond the keyboard and the screen. */
package org.fangkuai.device;
