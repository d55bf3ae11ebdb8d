package org.fangkuai.net;

/** How much may come each second in the long run, and how much at once. */
public record Rate(int perSecond, int burst) {}
