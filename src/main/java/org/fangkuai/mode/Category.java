package org.fangkuai.mode;

import java.util.OptionalLong;
import org.fangkuai.rules.Difficulty;

/** Games that are ranked together. Any other option, or a known seed, makes another category. */
public record Category(String mode, Choices choices, OptionalLong seed, Difficulty difficulty) {}
