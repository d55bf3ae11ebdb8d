/** The Online place: the entrance, a room's lobby, its rounds and their results. */
package org.fangkuai.ui.online;
