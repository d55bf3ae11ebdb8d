package org.fangkuai.ui.window;

import org.fangkuai.ui.view.ScreenView;

/** A screen whose FXML has been loaded, with its controller. */
record LoadedScreen<C>(C controller, ScreenView view) {}
