/** Small controls that several screens use. */
package org.fangkuai.ui.controls;
