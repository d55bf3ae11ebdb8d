package org.fangkuai.net;

/** A game that {@link Nearby} has found. */
public record NearbyGame(Invitation invitation, RoomSummary room) {}
