package org.fangkuai.exchange.tetrio;

import org.fangkuai.json.JsonTree;

/** The level and the gravity, which is in rows per frame. */
final class Speed {
    /** Above this gravity, a piece is on the stack the moment that it spawns or shifts. */
    private static final int INSTANT = 20;

    private static final int FIRST_ENGINE_WITH_INSTANT = 17;
    private static final int INSTANT_SOFT_DROP = 400;
    private static final double SLOWEST_SOFT_DROP = 0.05;
    private static final int LINES_PER_LEVEL = 5;

    private final Options options;
    private final KeyHandling handling;
    private final boolean knowsInstant;
    private double gravity;
    private int level;
    private double linesInLevel;

    /** After {@code margin} frames, the gravity grows by {@code increase} a second. */
    record Options(double gravity, double margin, double increase, boolean mayBeInstant, Levels levels) {
        static Options read(JsonTree options) {
            int max = GameOptions.MAX_NUMBER;
            return new Options(
                    options.get("g").number(0, max, 0.02),
                    options.get("gmargin").number(0, GameOptions.MAX_MARGIN, 0),
                    options.get("gincrease").number(0, max, 0),
                    options.get("gravitymay20g").flag(true),
                    new Levels(
                            options.get("levels").flag(false),
                            options.get("startinglevel").integer(1, max, 1),
                            options.get("levelspeed").number(0, max, 1),
                            options.get("levelstatic").flag(false),
                            options.get("levelstaticspeed").number(0, max, 10),
                            options.get("levelgbase").or(options.get("gbase")).number(0, max, 0.8),
                            options.get("levelgspeed").or(options.get("gspeed")).number(0, max, 0.007)));
        }
    }

    /** Levels that rise with the lines, and set the gravity. */
    record Levels(
            boolean enabled, int first, double pace, boolean even, double evenLines, double base, double baseStep) {
        double gravity(int level) {
            return 1.0 / Frames.PER_SECOND / StrictMath.pow(Math.max(1e-9, base - (level - 1) * baseStep), level - 1);
        }

        /** A level takes at least one line, or a single line would pass levels without end. */
        double lines(int level) {
            return Math.max(1, even ? evenLines : Math.ceil(level * pace * LINES_PER_LEVEL));
        }
    }

    Speed(GameOptions game) {
        options = game.speed();
        handling = game.handling();
        knowsInstant = game.engine() >= FIRST_ENGINE_WITH_INSTANT;
        level = options.levels.enabled ? options.levels.first : 1;
        gravity = options.levels.enabled ? options.levels.gravity(level) : options.gravity;
    }

    int level() {
        return level;
    }

    void startFrame(int frame) {
        if (frame > options.margin) {
            gravity += options.increase / Frames.PER_SECOND;
        }
    }

    void addLines(int lines) {
        linesInLevel += lines;
        while (options.levels.enabled && linesInLevel >= options.levels.lines(level)) {
            linesInLevel -= options.levels.lines(level);
            level++;
            gravity = options.levels.gravity(level);
        }
    }

    /** Returns the rows that a piece falls in some time. A soft drop's minimum is the same however short that is. */
    double distance(double frames, boolean softDrop) {
        if (!softDrop) {
            return gravity * frames;
        }
        return handling.hasInstantSoftDrop()
                ? INSTANT_SOFT_DROP * frames
                : Math.max(gravity * frames * handling.sdf(), SLOWEST_SOFT_DROP * handling.sdf());
    }

    boolean isInstant(boolean softDrop) {
        boolean high = gravity > INSTANT && options.mayBeInstant;
        boolean fastDrop = handling.hasInstantSoftDrop() || gravity * handling.sdf() > INSTANT;
        return knowsInstant && (softDrop ? fastDrop && (handling.softDropFirst() || high) : high);
    }
}
