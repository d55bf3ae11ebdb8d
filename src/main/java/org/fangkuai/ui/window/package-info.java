/** The one window: its menus, its commands, and the wiring of screens and dialogs. */
package org.fangkuai.ui.window;
