package org.fangkuai.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.fangkuai.text.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InvitationTest {
    private static final String ID = "0123456789abcdef0123456789abcdef";
    private static final String PLAIN = "ws://192.168.1.5:7425/room/" + ID;

    @ParameterizedTest
    @ValueSource(
            strings = {
                PLAIN,
                "\uFEFF  " + PLAIN + " \r\n",
                "\"" + PLAIN + "\"",
                "“" + PLAIN + "”",
                "<" + PLAIN + "|" + PLAIN + ">",
                "[" + PLAIN + "](" + PLAIN + ")",
                "`" + PLAIN + "`",
                "Come and play: " + PLAIN + ". See you!",
                "Join:" + PLAIN + "/",
                "快来玩" + PLAIN + "吧。",
                PLAIN + "?from=chat",
                "{\"invitation\":\"" + PLAIN + "\"}",
                PLAIN + " or ws://10.0.0.2:7425/room/" + ID,
                "ｗｓ：／／１９２。１６８。１。５：７４２５／ｒｏｏｍ／" + ID,
                "WS://192.168.1.5:7425/ROOM/0123456789ABCDEF0123456789ABCDEF",
                "ws://192.168.1.5:7425/room/0123456789abcdef\u200B0123456789abcdef",
                "http://192.168.1.5:7425/room/" + ID,
                "at 192.168.1.5/room/" + ID
            })
    void isFoundInWhatPeoplePaste(String text) {
        assertThat(Invitation.looksLike(text)).isTrue();
        assertThat(Invitation.parse(text)).hasToString(PLAIN);
    }

    @ParameterizedTest
    @CsvSource({
        "example.org, ws://example.org:7425",
        "' Example.ORG : 9000 ', ws://example.org:9000",
        "<wss://example.org/>, wss://example.org",
        "https://example.org:443/games/blocks/, wss://example.org/games/blocks",
        "wss://example.org/room, wss://example.org/room",
        "ws://example.org, ws://example.org",
        "example.org., ws://example.org:7425",
        "::1, ws://[::1]:7425",
        "[2001:db8::7]:80, ws://[2001:db8::7]",
        "wss://方块.example, wss://xn--gfsp84a.example"
    })
    void aServerIsTypedInManyWaysAndItsInvitationsReadBack(String typed, String address) {
        ServerAddress server = ServerAddress.parse(typed);
        Invitation invitation = Invitation.random(server);

        assertThat(server).hasToString(address);
        assertThat(Invitation.parse("(" + invitation + ")")).isEqualTo(invitation);
        assertThat(invitation.uri().getHost()).isEqualTo(server.host());
    }

    @ParameterizedTest
    @CsvSource({
        "hello, error.invitation.notOne",
        "ws://example.org:7425, error.invitation.noRoom",
        "ws://example.org/room/0123, error.invitation.cutShort",
        "ws://example.org/room/, error.invitation.cutShort",
        PLAIN + "00, error.invitation.tooLong",
        "ws://example.org/room/O123456789abcdef0123456789abcdef, error.invitation.badId",
        PLAIN + " ws://example.org/room/ffffffffffffffffffffffffffffffff, error.invitation.several",
        "ftp://example.org/room/" + ID + ", error.address.scheme",
        "ws://example.org:70000/room/" + ID + ", error.address.port",
        "ws://example.org@other.example/room/" + ID + ", error.address.notOne",
        "ws://300.1.1.1/room/" + ID + ", error.address.notOne"
    })
    void theErrorNamesWhatIsWrong(String text, String key) {
        assertThatThrownBy(() -> Invitation.parse(text))
                .isInstanceOf(BadInputException.class)
                .hasMessage(key);
    }

    @Test
    void aLongTextIsRefusedUnread() {
        String text = "a".repeat(PastedText.MAX_LENGTH) + " " + PLAIN;

        assertThat(Invitation.looksLike(text)).isFalse();
        assertThatThrownBy(() -> Invitation.parse(text)).hasMessage("error.address.tooLong");
    }

    @ParameterizedTest
    @ValueSource(strings = {"games/room/1.fkr", "https://tetr.io/#R:123", "v115@bhI8KeAgH", ""})
    void otherThingsThatPeopleOpenDoNotLookLikeOne(String text) {
        assertThat(Invitation.looksLike(text)).isFalse();
    }

    @Test
    void eachRoomHasItsOwnIdWhichDoesNotPrint() {
        RoomId id = RoomId.random();

        assertThat(id).isNotEqualTo(RoomId.random());
        assertThat(id.toString()).doesNotContain(id.digits());
    }
}
