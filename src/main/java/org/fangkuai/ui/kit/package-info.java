/** What all screens share: texts, settings, commands, time, and the loading of FXML. */
package org.fangkuai.ui.kit;
