package org.fangkuai.net;

import java.net.Inet6Address;
import java.net.InetAddress;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;

/** Counts a server's sockets, in all and for each address. It is used only as a socket opens or closes. */
final class ConnectionCounter {
    /** What becomes of a new socket. */
    enum Admission {
        ADMITTED,
        SERVER_FULL,
        ADDRESS_FULL,
        /** Even the sockets that wait to read their refusal are too many. */
        DROPPED
    }

    static final int MAX_BEING_REFUSED = 256;

    /** One household has a whole /64 of IPv6 addresses. */
    private static final int IPV6_NETWORK_BYTES = 8;

    private final ServerLimits limits;
    private final Map<String, Integer> byAddress = new HashMap<>();
    private int admitted;
    private int beingRefused;

    ConnectionCounter(ServerLimits limits) {
        this.limits = limits;
    }

    synchronized Admission open(InetAddress from) {
        boolean serverFull = admitted >= limits.connections();
        boolean addressFull = !from.isLoopbackAddress() && byAddress.getOrDefault(key(from), 0) >= limits.perAddress();
        if (!serverFull && !addressFull) {
            admitted++;
            byAddress.merge(key(from), 1, Integer::sum);
            return Admission.ADMITTED;
        } else if (beingRefused >= MAX_BEING_REFUSED) {
            return Admission.DROPPED;
        }
        beingRefused++;
        return addressFull ? Admission.ADDRESS_FULL : Admission.SERVER_FULL;
    }

    /** Counts a socket as closed. An admitted one still counts against its address until {@link #forget}. */
    synchronized void closed(Admission admission) {
        switch (admission) {
            case ADMITTED -> admitted--;
            case SERVER_FULL, ADDRESS_FULL -> beingRefused--;
            case DROPPED -> {}
        }
    }

    synchronized void forget(InetAddress from) {
        byAddress.computeIfPresent(key(from), (key, count) -> count == 1 ? null : count - 1);
    }

    private static String key(InetAddress address) {
        byte[] bytes = address.getAddress();
        return HexFormat.of().formatHex(bytes, 0, address instanceof Inet6Address ? IPV6_NETWORK_BYTES : bytes.length);
    }
}
