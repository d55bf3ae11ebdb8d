package org.fangkuai.room.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.fangkuai.engine.Game;
import org.fangkuai.engine.RefereeInput;
import org.fangkuai.mode.Opponent;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.rules.Randomiser;
import org.fangkuai.rules.SeededRandom;
import org.fangkuai.text.Language;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProtocolTest {
    private static final String HELLO = ProtocolPage.clientMessages().get(0);

    @Test
    void thePageShowsEveryKindOfMessageExactlyAsItIsWritten() {
        List<ClientMessage> sent =
                ProtocolPage.clientMessages().stream().map(ClientJson::read).toList();
        List<ServerMessage> received =
                ProtocolPage.serverMessages().stream().map(ServerJson::read).toList();
        assertThat(sent.stream().map(ClientJson::write)).isEqualTo(ProtocolPage.clientMessages());
        assertThat(received.stream().map(ServerJson::write)).isEqualTo(ProtocolPage.serverMessages());
        assertThat(sent.stream().<Class<?>>map(Object::getClass))
                .contains(ClientMessage.class.getPermittedSubclasses());
        assertThat(received.stream().<Class<?>>map(Object::getClass))
                .contains(ServerMessage.class.getPermittedSubclasses());
    }

    @ParameterizedTest
    @EnumSource
    void everyCloseReasonIsOnThePageAndHasItsTexts(CloseReason reason) {
        assertThat(ProtocolPage.lines())
                .anyMatch(line -> line.startsWith("| " + reason.code() + " | `" + Names.of(reason) + "` |"));
        assertThat(Language.EN.say(reason.message())).isNotEqualTo(Language.ZH.say(reason.message()));
    }

    @ParameterizedTest
    @EnumSource
    void everyCauseOfADeclineIsOnThePageAndHasItsTexts(ServerMessage.Declined.Cause cause) {
        Message message = new ServerMessage.Declined(cause).message();
        assertThat(ProtocolPage.lines()).anyMatch(line -> line.startsWith("| `" + Names.of(cause) + "` |"));
        assertThat(Language.EN.say(message)).isNotEqualTo(Language.ZH.say(message));
    }

    @ParameterizedTest
    @ValueSource(strings = {"versus", "sprint", "dig", "classic", "nes"})
    void theSeedOnThePageDealsThePiecesOnThePage(String id) {
        Game game = RoomSettings.DEFAULT
                .with(Modes.named(id))
                .setup(2)
                .gameStart(7733120584L)
                .newGame();
        Randomiser randomiser = game.snapshot().rules().randomiser();
        SeededRandom random = SeededRandom.of(7733120584L, SeededRandom.Stream.PIECES);
        StringBuilder pieces = new StringBuilder();
        while (pieces.length() < 7) {
            Randomiser.Deal deal = randomiser.deal(game.snapshot().rules().rotation(), random);
            pieces.append(deal.shape().piece());
            randomiser = deal.rest();
        }
        assertThat(pieces).startsWith(game.snapshot().previews().get(0).piece().name());
        assertThat(ProtocolPage.lines())
                .anyMatch(line -> line.contains("`" + id + "`") && line.endsWith("`" + pieces + "` |"));
    }

    @ParameterizedTest
    @CsvSource({
        "0, 1, UPDATE_CLIENT",
        "2, 1, UPDATE_SERVER",
        "1, 0, UPDATE_CLIENT",
        "1, 2, UPDATE_SERVER",
        "2, 0, UPDATE_SERVER"
    })
    void anotherVersionIsToldWhoMustUpdateWhateverElseItsHelloHas(int protocol, int rules, CloseReason reason) {
        String hello = "{\"type\":\"hello\",\"protocol\":%d,\"rules\":%d,\"name\":[]}".formatted(protocol, rules);
        assertThatThrownBy(() -> ClientJson.read(hello))
                .isInstanceOfSatisfying(
                        ProtocolException.class,
                        error -> assertThat(error.reason()).isEqualTo(reason));
    }

    @Test
    void unknownFieldsAreIgnored() {
        assertThat(ClientJson.read(HELLO.replace("{", "{\"later\":[1],"))).isEqualTo(ClientJson.read(HELLO));
    }

    @Test
    void namesLoseWhatCouldControlATerminalOrReverseTheText() {
        ClientMessage hello = ClientJson.read(HELLO.replace("Ann", " A\\u001b[1m\\r\\n\\u202e<b>${x} "));
        assertThat(((ClientMessage.Hello) hello).name()).isEqualTo("A[1m<b>${x}");
    }

    static Stream<String> badClientMessages() {
        return Stream.of(
                        "",
                        "[]",
                        "{}",
                        "{'type':'leave'} {}",
                        "[".repeat(10_000),
                        "{'type':'attack','number':0,'from':1,'rows':4,'hole':7}",
                        "{'type':'chat','text':'" + "字".repeat(201) + "'}",
                        "{'type':'chat','text':5}",
                        "{'type':'sit','seated':'true'}",
                        "{'type':'remove','member':'2'}",
                        "{'type':'remove','member':2.0}",
                        "{'type':'remove','member':1e999999999}",
                        "{'type':'remove','member':-1}",
                        "{'type':'addBot','level':'program'}",
                        "{'type':'target','round':1,'seat':8}",
                        "{'type':'inputs','round':1,'from':0,'inputs':[[0,'undo']],'until':0}",
                        "{'type':'inputs','round':1,'from':0,'inputs':[[0,'+left',1]],'until':0}",
                        "{'type':'inputs','round':1,'from':0,'inputs':[[0,'garbage',1,10]],'until':0}",
                        "{'type':'inputs','round':1,'from':0,'inputs':[" + "[0,'+cw'],".repeat(400)
                                + "[0,'+cw']],'until':0}",
                        "{'type':'inputs','round':1,'from':0,'inputs':[],'until':9999999999}",
                        "{'type':'configure','settings':{'game':'zen','options':{},'difficulty':1,'firstTo':1,'seats':2}}",
                        "{'type':'configure','settings':{'game':'dig','options':{'rows':'7'},'difficulty':1,'firstTo':1,'seats':2}}")
                .map(text -> text.replace('\'', '"'));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("badClientMessages")
    void theServerRefuses(String text) {
        assertThatThrownBy(() -> ClientJson.read(text))
                .isInstanceOfSatisfying(
                        ProtocolException.class,
                        error -> assertThat(error.reason()).isEqualTo(CloseReason.BAD_MESSAGE));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            "bot":"expert" | "bot":"program"
            "host":1       | "host":3
            "member":2     | "member":1
            "wins":[0,0]   | "wins":[1,0]
            "wins":[0,0]   | "wins":[0]
            "secret":"5    | "secret":"../
            "das":167      | "das":1001
            "rows":4       | "rows":41
            """)
    void theClientRefuses(String good, String bad) {
        assertThat(ProtocolPage.serverMessages().stream().filter(text -> text.contains(good)))
                .isNotEmpty()
                .allSatisfy(text -> assertThatThrownBy(() -> ServerJson.read(text.replace(good, bad)))
                        .isInstanceOf(ProtocolException.class));
    }

    @Test
    void theLargestMessagesFitTheLimit() {
        String name = "😀".repeat(Limits.MAX_NAME_LENGTH);
        List<Member> members = Collections.nCopies(
                Limits.MAX_MEMBERS,
                new Member(Integer.MAX_VALUE, name, Optional.of(Opponent.SKILLED), false, false, false, 99));
        List<TimedInput> inputs = Collections.nCopies(
                Limits.MAX_BATCH_INPUTS, new TimedInput(Limits.LAST_STAMP, new RefereeInput.Garbage(40, 9)));
        assertThat(List.of(
                        new ServerMessage.State(RoomSettings.DEFAULT, 1, members, false, 1),
                        new ServerMessage.Inputs(7, new Batch(70_000, inputs, Limits.LAST_STAMP))))
                .allMatch(message ->
                        ServerJson.write(message).getBytes(StandardCharsets.UTF_8).length <= Limits.MAX_MESSAGE_BYTES);
    }
}
