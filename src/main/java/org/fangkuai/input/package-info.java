/** The actions that a player can trigger, and the keys and gamepad buttons that are bound to them. */
package org.fangkuai.input;
