package org.fangkuai.learn.puzzle;

import java.util.List;

/** A rating in Mark Glickman's Glicko-2 system. The short names are those of his formulas. */
record Glicko(double rating, double deviation, double volatility) {
    static final double MAX_DEVIATION = 350;

    private static final double SCALE = 173.7178;
    private static final double TAU = 0.5;
    private static final double TOLERANCE = 1e-6;

    /** A game against an opponent with this rating and deviation. */
    record Game(double rating, double deviation, boolean won) {
        private double g() {
            double phi = deviation / SCALE;
            return 1 / Math.sqrt(1 + 3 * phi * phi / (Math.PI * Math.PI));
        }
    }

    /** Returns the chance of winning a game. */
    double expected(Game game) {
        return 1 / (1 + Math.exp(-game.g() * (rating - game.rating()) / SCALE));
    }

    /** Returns the rating after one period with these games, of which there must be at least one. */
    Glicko after(List<Game> games) {
        double information = 0;
        double surprise = 0;
        for (Game game : games) {
            double expected = expected(game);
            information += game.g() * game.g() * expected * (1 - expected);
            surprise += game.g() * ((game.won() ? 1 : 0) - expected);
        }
        double sigma = newVolatility(1 / information, surprise / information);
        double phiStar = Math.hypot(deviation / SCALE, sigma);
        double phi = 1 / Math.sqrt(1 / (phiStar * phiStar) + information);
        return new Glicko(rating + SCALE * phi * phi * surprise, SCALE * phi, sigma);
    }

    /** Returns the rating after some periods without a game, which make it less certain. */
    Glicko afterIdle(long periods) {
        double grown = Math.hypot(deviation, SCALE * volatility * Math.sqrt((double) periods));
        return new Glicko(rating, Math.min(MAX_DEVIATION, grown), volatility);
    }

    /** Finds the root of {@link #f} by the Illinois algorithm. */
    private double newVolatility(double v, double delta) {
        double variance = Math.pow(deviation / SCALE, 2) + v;
        double a = Math.log(volatility * volatility);
        double b = delta * delta > variance ? Math.log(delta * delta - variance) : a - TAU;
        while (delta * delta <= variance && f(b, variance, delta) < 0) {
            b -= TAU;
        }
        double fa = f(a, variance, delta);
        double fb = f(b, variance, delta);
        while (Math.abs(b - a) > TOLERANCE) {
            double c = a + (a - b) * fa / (fb - fa);
            double fc = f(c, variance, delta);
            if (fc * fb <= 0) {
                a = b;
                fa = fb;
            } else {
                fa /= 2;
            }
            b = c;
            fb = fc;
        }
        return Math.exp(a / 2);
    }

    private double f(double x, double variance, double delta) {
        double total = variance + Math.exp(x);
        return Math.exp(x) * (delta * delta - total) / (2 * total * total)
                - (x - Math.log(volatility * volatility)) / (TAU * TAU);
    }
}
