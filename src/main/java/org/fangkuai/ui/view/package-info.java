/** Loading FXML views, and what a screen offers to the window. */
package org.fangkuai.ui.view;
