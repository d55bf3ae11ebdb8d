package org.fangkuai.net;

import java.math.BigInteger;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InterfaceAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * One of this machine's addresses, and the network that it lies in.
 *
 * @param virtual whether it belongs to a tunnel, a container or a virtual machine, where friends are seldom found
 */
record LocalNetwork(InetAddress address, int prefixLength, Optional<InetAddress> broadcast, boolean virtual) {
    private static final Pattern VIRTUAL_NAME = Pattern.compile(
            "(?i)^(docker|br-|bridge|virbr|lxc|lxd|cni|podman|vmnet|vboxnet|tun|tap|utun|wg|zt|tailscale)"
                    + "|virtual|vmware|vpn");

    /** Asks the system, and sends no packet. */
    static List<LocalNetwork> ofThisMachine() {
        List<LocalNetwork> networks = new ArrayList<>();
        try {
            for (NetworkInterface device : Collections.list(NetworkInterface.getNetworkInterfaces())) {
                if (device.isUp() && !device.isLoopback()) {
                    for (InterfaceAddress address : device.getInterfaceAddresses()) {
                        networks.add(of(device, address));
                    }
                }
            }
        } catch (SocketException noNetwork) {
            // The game is then reached from this machine alone.
        }
        return networks;
    }

    /** Returns the addresses to invite friends to, best first. It is the loopback address if there is no other. */
    static List<InetAddress> forInvitations(List<LocalNetwork> networks) {
        List<InetAddress> usable = networks.stream()
                // An IPv6 link-local address is of no use without the name of the friend's own interface.
                .filter(network -> network.isIpv4() || !network.address.isLinkLocalAddress())
                .sorted(Comparator.comparing((LocalNetwork network) -> network.address.isLinkLocalAddress())
                        .thenComparing(LocalNetwork::virtual)
                        .thenComparing(network -> !network.isIpv4())
                        .thenComparing(network -> !network.address.isSiteLocalAddress()))
                .map(LocalNetwork::address)
                .distinct()
                .toList();
        return usable.isEmpty() ? List.of(InetAddress.getLoopbackAddress()) : usable;
    }

    /** Whether an address is reached without a router. */
    static boolean isLocal(InetAddress other, List<LocalNetwork> networks) {
        return other.isLoopbackAddress() || networks.stream().anyMatch(network -> network.contains(other));
    }

    private boolean contains(InetAddress other) {
        byte[] ours = address.getAddress();
        byte[] theirs = other.getAddress();
        int differingBits =
                new BigInteger(1, ours).xor(new BigInteger(1, theirs)).bitLength();
        return prefixLength > 0
                && ours.length == theirs.length
                && differingBits <= ours.length * Byte.SIZE - prefixLength
                && !broadcast.equals(Optional.of(other));
    }

    private boolean isIpv4() {
        return address instanceof Inet4Address;
    }

    private static LocalNetwork of(NetworkInterface device, InterfaceAddress address) throws SocketException {
        return new LocalNetwork(
                address.getAddress(),
                address.getNetworkPrefixLength(),
                Optional.ofNullable(address.getBroadcast()),
                device.isPointToPoint()
                        || VIRTUAL_NAME
                                .matcher(device.getName() + " " + device.getDisplayName())
                                .find());
    }
}
