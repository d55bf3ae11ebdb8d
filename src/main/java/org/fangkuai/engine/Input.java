package org.fangkuai.engine;

/** Anything from outside that changes the course of a game. */
public sealed interface Input permits PlayerInput, RefereeInput {}
