/** The settings dialog and its pages. Every change applies at once. */
package org.fangkuai.ui.settings;
