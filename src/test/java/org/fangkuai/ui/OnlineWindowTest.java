package org.fangkuai.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.stage.WindowEvent;
import org.fangkuai.device.PadEvent;
import org.fangkuai.input.PadButton;
import org.fangkuai.ui.online.MemoryNetwork;
import org.junit.jupiter.api.Test;

class OnlineWindowTest extends WindowTestBase {
    private final List<MemoryNetwork.Friend> friends = new ArrayList<>();

    @Test
    void aMatchIsHostedPlayedAndReviewed() {
        open("classic");
        click("#onlineTab", "#host");
        arrive("Ann", "Bob");
        click("#copy", "#dismiss");
        assertThat(clipboard()).isEqualTo(MemoryNetwork.INVITATION.toString());

        click("#chatField");
        robot.write("x z");
        type(KeyCode.ENTER, KeyCode.ESCAPE);
        startRound();
        assertThat(text("#latestLine")).isEqualTo("login: x z");
        assertThat(shows("#roundChat")).isFalse();

        click("Bob");
        type(KeyCode.TAB, KeyCode.SPACE);
        assertThat(String.join("", paintedBoard()).replaceAll("[.+]", "")).hasSize(8);
        pass(100);
        assertThat(robot.lookup(".small-board").queryAllAs(Node.class))
                .filteredOn(board -> board.getPseudoClassStates().contains(PseudoClass.getPseudoClass("target")))
                .singleElement()
                .satisfies(board -> assertThat(descendants(board)).contains(find("Bob", Node.class)));

        friendsGiveUp();
        type(KeyCode.RIGHT, KeyCode.SPACE, KeyCode.ENTER);
        pass(800);
        assertThat(text("#verdict")).isEqualTo("You win the round");
        assertThat(text("#ready")).isEqualTo("Ready");

        startRound();
        typeAtOnce("drop ".repeat(15));
        pass(800);
        click("Bob");
        assertThat(texts(".name-plate")).contains("Bob");
        type(KeyCode.ENTER);
        robot.write("g");
        onFx(friends.get(0)::giveUp);
        pass(300);
        settle();
        robot.write("g");
        assertThat(find("#chatField", TextField.class).getText()).isEqualTo("gg");
        assertThat(text("#verdict")).isEqualTo("Bob wins the round");

        click("#reviewRound");
        assertThat(stage.getTitle()).endsWith("Review");
        type(KeyCode.ESCAPE);
        assertThat(text("#roomHeadline")).startsWith("Round 2 · first to 3");
    }

    @Test
    void aPastedInvitationLeadsHereAndARoundBringsThePlayerBack() {
        open("classic");
        arrive("Ann");
        setClipboard("join me " + MemoryNetwork.INVITATION);
        pressWithCtrl(KeyCode.V);
        assertThat(find("#invitation", TextField.class).getText()).isEqualTo(MemoryNetwork.INVITATION.toString());
        assertThat(network.asked).isEmpty();

        type(KeyCode.ENTER);
        pass(100);
        assertThat(isEnabled("#roomGame")).isFalse();
        type(KeyCode.F1);
        assertThat(texts(".dialog-pane")).contains("TARGETS");
        click("#howToPlay");
        assertThat(texts(".help-page"))
                .contains("Clears send garbage. The last one standing wins.", "Next target (online)");
        type(KeyCode.ESCAPE);
        onFx(stage::requestFocus);
        onFx(() -> Stream.of(true, false).forEach(down -> pads.accept(new PadEvent.Changed(0, PadButton.START, down))));
        click("#playTab");
        type(KeyCode.ENTER);
        type(KeyCode.F1);
        pass(12_000);
        onFx(friends.get(0)::ready);
        pass(100);

        assertThat(stage.getTitle()).endsWith("Round");
        assertThat(shows(".dialog-pane")).isFalse();
        click("#playTab");
        assertThat(stage.getTitle()).endsWith("Paused");
    }

    @Test
    void leavingOrClosingInARoundAsksAndKeepsTheGame() throws IOException {
        open("classic");
        click("#onlineTab", "#host");
        arrive("Ann");
        startRound();
        type(KeyCode.SPACE, KeyCode.ESCAPE);
        assertThat(text(".question")).contains("ends for everyone");
        type(KeyCode.ESCAPE);
        assertThat(network.hostedGames).isOne();

        onFx(() -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
        click("#agree");
        settle();

        assertThat(stage.isShowing()).isFalse();
        assertThat(network.hostedGames).isZero();
        try (Stream<Path> replays = Files.list(dataFolder.resolve("replays"))) {
            assertThat(replays).singleElement().asString().contains("online");
        }
    }

    private void arrive(String... names) {
        pass(100);
        onFx(() -> Stream.of(names).map(network::friend).forEach(friends::add));
        pass(100);
    }

    private void startRound() {
        onFx(() -> friends.forEach(MemoryNetwork.Friend::ready));
        type(KeyCode.ENTER);
        pass(3200);
        awaitPulse();
    }

    private void friendsGiveUp() {
        onFx(() -> friends.forEach(MemoryNetwork.Friend::giveUp));
        pass(300);
        settle();
    }
}
