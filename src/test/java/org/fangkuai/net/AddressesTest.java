package org.fangkuai.net;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.fangkuai.net.ConnectionCounter.Admission;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The decisions that depend on an address. They need no socket. */
class AddressesTest {
    private static final LocalNetwork HOME =
            new LocalNetwork(address("192.168.1.5"), 24, Optional.of(address("192.168.1.255")), false);

    @Test
    void theHomeNetworkIsOfferedFirst() {
        List<LocalNetwork> networks = List.of(
                network("fe80::1", false),
                network("169.254.3.4", false),
                network("172.17.0.1", true),
                network("2001:db8::5", false),
                network("203.0.113.9", false),
                HOME);

        assertThat(LocalNetwork.forInvitations(networks))
                .extracting(NetUtil::toAddressString)
                .containsExactly("192.168.1.5", "203.0.113.9", "2001:db8::5", "172.17.0.1", "169.254.3.4");
    }

    @Test
    void aMachineWithoutANetworkOffersLoopback() {
        assertThat(LocalNetwork.forInvitations(List.of(network("fe80::1", false))))
                .containsExactly(InetAddress.getLoopbackAddress());
    }

    @ParameterizedTest
    @CsvSource({
        "192.168.1.200, true",
        "127.0.0.1, true",
        "192.168.1.255, false",
        "192.168.0.5, false",
        "203.0.113.9, false",
        "2001:db8::5, false"
    })
    void onlyAMachineOnTheSameNetworkIsLocal(String sender, boolean local) {
        assertThat(LocalNetwork.isLocal(address(sender), List.of(HOME))).isEqualTo(local);
    }

    @Test
    void oneAddressOrIpv6NetworkHasOnlyItsShare() {
        ConnectionCounter counter = new ConnectionCounter(ServerLimits.DEFAULT.withCounts(1, 100, 1, 0));

        assertThat(Stream.of("192.0.2.1", "192.0.2.2", "2001:db8::1", "2001:db8:0:1::1", "127.0.0.1", "127.0.0.1"))
                .allMatch(first -> counter.open(address(first)) == Admission.ADMITTED);
        assertThat(Stream.of("192.0.2.1", "2001:db8::2"))
                .allMatch(second -> counter.open(address(second)) == Admission.ADDRESS_FULL);

        counter.forget(address("192.0.2.1"));
        assertThat(counter.open(address("192.0.2.1"))).isEqualTo(Admission.ADMITTED);
    }

    @Test
    void theSocketsThatAreBeingRefusedAreLimitedToo() {
        ConnectionCounter counter = new ConnectionCounter(ServerLimits.DEFAULT.withCounts(1, 0, 1, 0));

        assertThat(Stream.generate(() -> counter.open(HOME.address())).limit(ConnectionCounter.MAX_BEING_REFUSED))
                .containsOnly(Admission.SERVER_FULL);
        assertThat(counter.open(HOME.address())).isEqualTo(Admission.DROPPED);

        counter.closed(Admission.SERVER_FULL);
        assertThat(counter.open(HOME.address())).isEqualTo(Admission.SERVER_FULL);
    }

    private static LocalNetwork network(String address, boolean virtual) {
        return new LocalNetwork(address(address), 24, Optional.empty(), virtual);
    }

    private static InetAddress address(String literal) {
        return NetUtil.createInetAddressFromIpAddressString(literal);
    }
}
