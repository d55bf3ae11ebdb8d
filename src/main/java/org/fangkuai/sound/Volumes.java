package org.fangkuai.sound;

/** Gains from 0 to 1. */
public record Volumes(double music, double effects) {
    public static final Volumes SILENT = new Volumes(0, 0);
}
