/** Passes keys and gamepad buttons to the view models. */
package org.fangkuai.ui.input;
