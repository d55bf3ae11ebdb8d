package org.fangkuai.ui.window;

import java.util.Locale;
import java.util.concurrent.Executor;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import org.fangkuai.sound.Audio;
import org.fangkuai.ui.loop.Ticker;
import org.fangkuai.ui.online.RoomNetwork;
import org.fangkuai.ui.services.FilePicker;
import org.fangkuai.ui.theme.Fonts;

/**
 * The services that the window gets from the machine it runs on. Tests supply their own.
 *
 * @param tickers creates a ticker for each game loop
 * @param calendar gives the local day, counted from 1 January 1970
 * @param audioMissing whether the last search for an audio device failed
 * @param background runs the bot, and work that may wait for the disk
 */
public record PlatformServices(
        Locale locale,
        String loginName,
        Fonts fonts,
        Supplier<Ticker> tickers,
        LongSupplier seeds,
        LongSupplier calendar,
        Audio audio,
        ObservableValue<Boolean> audioMissing,
        Executor background,
        FilePicker files,
        RoomNetwork network) {}
