/** Commands, each defined once for its toolbar button, its menu item and its keys. */
package org.fangkuai.ui.command;
