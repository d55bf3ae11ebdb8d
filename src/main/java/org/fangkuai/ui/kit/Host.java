package org.fangkuai.ui.kit;

import java.util.Locale;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.fangkuai.ui.theme.Fonts;

/**
 * What the window takes from the machine that it runs on, and a test supplies by hand.
 *
 * @param tickers makes a ticker for each well that moves
 */
public record Host(Locale locale, Fonts fonts, Supplier<Ticker> tickers, LongSupplier seeds) {}
