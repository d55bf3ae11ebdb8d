/** What a player can ask for, and the keys and gamepad buttons that ask for it. */
package org.fangkuai.input;
