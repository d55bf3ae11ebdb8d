package org.fangkuai.rules;

import java.util.List;

/** The two sets of kicks for the I piece, between which a player may choose. */
public enum KickStyle {
    SRS("srs"),
    SRS_PLUS("srs+");

    public static final List<KickStyle> ALL = List.of(values());

    private final String id;

    KickStyle(String id) {
        this.id = id;
    }

    public String id() {
        return id;
    }
}
