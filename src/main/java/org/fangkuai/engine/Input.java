package org.fangkuai.engine;

/** Anything from outside the engine that affects a game. */
public sealed interface Input permits PlayerInput, RefereeInput {}
