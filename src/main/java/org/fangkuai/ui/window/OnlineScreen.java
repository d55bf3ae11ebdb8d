package org.fangkuai.ui.window;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ContextMenu;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.replay.Replay;
import org.fangkuai.text.Message;
import org.fangkuai.ui.command.Commands;
import org.fangkuai.ui.help.HelpController;
import org.fangkuai.ui.online.LobbyViewModel;
import org.fangkuai.ui.online.OnlineController;
import org.fangkuai.ui.online.OnlineModels;
import org.fangkuai.ui.online.RoomViewModel;
import org.fangkuai.ui.online.RoundSaver;
import org.fangkuai.ui.view.ScreenView;

/** Makes the Online place when it is first needed. Until then, nothing of the network is even loaded. */
final class OnlineScreen {
    private final Stage stage;
    private final Services services;
    private final ObservableValue<ModeSpec> outside;
    private final Commands commands;
    private final Screens screens;
    private final BooleanProperty moving = new SimpleBooleanProperty();
    private Optional<Loaded> loaded = Optional.empty();

    private record Loaded(OnlineModels models, OnlineController controller, ScreenView view) {}

    /** {@code outside} gives the look of the place while the player is in no room. */
    OnlineScreen(
            Stage stage, Services services, ObservableValue<ModeSpec> outside, Commands commands, Screens screens) {
        this.stage = stage;
        this.services = services;
        this.outside = outside;
        this.commands = commands;
        this.screens = screens;
    }

    ScreenView view() {
        return load().view();
    }

    boolean isShownAs(ScreenView shown) {
        return loaded.filter(place -> place.view().equals(shown)).isPresent();
    }

    /** Whether the player's board in a room is in play. */
    boolean isPlaying() {
        return loaded.filter(place -> place.models().room().isPlaying().getValue())
                .isPresent();
    }

    /** Whether a round is running, even if the player only watches it. */
    ObservableValue<Boolean> moving() {
        return moving;
    }

    /** Goes to Online with an invitation filled in, and joins its room if that is wanted. */
    void offer(String invitation, boolean joins) {
        screens.visitOnline();
        load().controller().offer(invitation, joins);
    }

    /** The game of the room that the player is in. */
    Optional<HelpController.Topic> helpTopic() {
        OnlineModels models = load().models();
        return Optional.of(models.lobby().rules().getValue())
                .filter(any -> models.room().isInside().getValue())
                .map(rules -> new HelpController.Topic(
                        models.room().setup().getValue(), rules.game(), LobbyViewModel.whoWins(rules)));
    }

    /** The replay of the room's last round. */
    ObservableValue<Optional<Replay>> replay() {
        return load().models().room().replay();
    }

    /** Lets go of the keys. A round never pauses. */
    void interrupt() {
        loaded.ifPresent(place -> place.models().round().interrupt());
    }

    Optional<Message> questionBeforeClosing() {
        return loaded.flatMap(place -> place.models().place().questionBeforeLeaving());
    }

    /** Leaves the room, and stores the game so far. */
    void close() {
        loaded.ifPresent(place -> place.models().room().close());
    }

    private Loaded load() {
        if (loaded.isEmpty()) {
            // A line of chat must not make a round wait for a font.
            services.platform().fonts().prepareChinese();
            OnlineModels models = makeModels();
            OnlineController controller = new OnlineController(models, screens.boards(), screens, commands);
            ScreenView view = controller.load(
                    stage.getScene(), services.pads(), services.platform().loginName(), outside);
            loaded = Optional.of(new Loaded(models, controller, view));
            services.playSoundOf(models.round().heard());
            models.room().isPlaying().subscribe((before, playing) -> {
                if (playing) {
                    callBack();
                }
            });
            moving.bind(models.room().isMoving());
        }
        return loaded.orElseThrow();
    }

    /** A round that starts needs the player and the keys, so any dialog or menu is closed. */
    private void callBack() {
        for (Window other : List.copyOf(Window.getWindows())) {
            if (other instanceof ContextMenu || (other instanceof Stage dialog && stage.equals(dialog.getOwner()))) {
                other.hide();
            }
        }
        screens.visitOnline();
    }

    private OnlineModels makeModels() {
        PlatformServices platform = services.platform();
        RoomViewModel room = new RoomViewModel(
                services::silentLoop,
                services.settings(),
                services.notices(),
                new RoundSaver(
                        services.repository(),
                        services.tasks(),
                        services.notices(),
                        platform.seeds().getAsLong()),
                platform.background(),
                services.repository()::playerName);
        return OnlineModels.around(
                room,
                platform.network(),
                services.settings(),
                services.tasks(),
                services.notices(),
                text -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text)));
    }
}
