package org.fangkuai.ui;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.SnapshotParameters;
import javafx.scene.control.Labeled;
import javafx.scene.image.Image;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.paint.Color;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.fangkuai.board.Board;
import org.fangkuai.board.Piece;
import org.fangkuai.history.AsyncGameStore;
import org.fangkuai.input.Action;
import org.fangkuai.input.Device;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.progress.ProgressFile;
import org.fangkuai.progress.StudyFolder;
import org.fangkuai.settings.GameSettings;
import org.fangkuai.settings.Look;
import org.fangkuai.settings.Settings;
import org.fangkuai.settings.Theme;
import org.fangkuai.text.Names;
import org.fangkuai.ui.input.GamepadModel;
import org.fangkuai.ui.loop.Ticker;
import org.fangkuai.ui.online.MemoryNetwork;
import org.fangkuai.ui.services.FilePicker;
import org.fangkuai.ui.services.Notices;
import org.fangkuai.ui.services.SettingsViewModel;
import org.fangkuai.ui.theme.Appearance;
import org.fangkuai.ui.theme.Fonts;
import org.fangkuai.ui.theme.Palette;
import org.fangkuai.ui.window.MainWindow;
import org.fangkuai.ui.window.PlatformServices;
import org.fangkuai.ui.window.Services;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.robot.KeyboardRobot;
import org.testfx.robot.MouseRobot;
import org.testfx.util.WaitForAsyncUtils;

/** Opens the real window without a display, and operates it with keys and clicks. Every game has the seed 1. */
abstract class WindowTestBase {
    final FxRobot robot = new FxRobot();
    final ManualClock clock = new ManualClock();
    final MemoryNetwork network = new MemoryNetwork(clock);
    final GamepadModel pads = new GamepadModel();

    final RecordingAudio audio = new RecordingAudio();
    final Deque<Path> pickedFiles = new ArrayDeque<>();

    Locale locale = Locale.US;
    long today = LocalDate.of(2026, 3, 1).toEpochDay();
    boolean hasChineseFont = true;
    volatile boolean chinesePrepared;
    Supplier<Ticker> tickers = clock::newTicker;
    Settings saved = Settings.DEFAULT;
    Stage stage;
    MainWindow window;

    @TempDir
    Path dataFolder;

    private AsyncGameStore gameStore;

    @BeforeAll
    static void startToolkit() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
    }

    @AfterEach
    void close() throws Throwable {
        robot.release(new KeyCode[0]);
        FxToolkit.cleanupStages();
        gameStore.close();
        WaitForAsyncUtils.checkException();
    }

    void open(String mode) {
        open(Modes.named(mode));
    }

    void open(Mode mode) {
        saved = saved.with(GameSettings.MODE, mode);
        onFx(() -> {
            stage = new Stage();
            Notices notices = new Notices();
            gameStore = new AsyncGameStore(dataFolder, problem -> Platform.runLater(() -> notices.post(problem)));
            SettingsViewModel settings = new SettingsViewModel(saved, changes -> saved = saved.with(changes));
            Services services = Services.of(
                    settings,
                    notices,
                    pads,
                    gameStore,
                    new ProgressFile(dataFolder, notices::post),
                    StudyFolder.in(dataFolder),
                    new PlatformServices(
                            locale,
                            "login",
                            fonts(),
                            tickers,
                            () -> 1,
                            () -> today,
                            audio,
                            new SimpleBooleanProperty(),
                            Runnable::run,
                            picker(),
                            network));
            window = new MainWindow(stage, services, OptionalLong.empty());
            window.show();
            window.offerUnfinished();
            services.repository().refresh();
            services.progress().reload();
        });
        settle();
    }

    /** Waits until the game store has finished its queued work, and the window has shown the results. */
    void settle() {
        gameStore.submit(store -> store).join();
        awaitPulse();
    }

    /** Waits for something that a background thread brings about. */
    void await(Callable<Boolean> condition) throws TimeoutException {
        WaitForAsyncUtils.waitFor(30, TimeUnit.SECONDS, () -> fromFx(condition));
    }

    /** Waits for the next pulse, because new nodes have no position until then. */
    void awaitPulse() {
        CompletableFuture<Void> pulsed = new CompletableFuture<>();
        Platform.runLater(() -> new AnimationTimer() {
            @Override
            public void handle(long now) {
                stop();
                Platform.runLater(() -> pulsed.complete(null));
            }
        }.start());
        pulsed.orTimeout(30, TimeUnit.SECONDS).join();
    }

    void play(String mode) {
        open(mode);
        type(KeyCode.ENTER);
    }

    void type(KeyCode... keys) {
        KeyboardRobot keyboard = robot.robotContext().getKeyboardRobot();
        for (KeyCode key : keys) {
            keyboard.pressNoWait(key);
            awaitEvents();
            keyboard.releaseNoWait(key);
            awaitEvents();
            settle();
        }
    }

    /** Types the default key of each button that is named, in the notation of a scenario's {@code keys}. */
    void type(String buttons) {
        keysOf(buttons).forEach(this::type);
    }

    /** Works like {@link #type(String)} but without the robot's pauses, for long games. */
    void typeAtOnce(String buttons) {
        onFx(() -> keysOf(buttons)
                .forEach(key -> Stream.of(KeyEvent.KEY_PRESSED, KeyEvent.KEY_RELEASED)
                        .forEach(kind -> stage.getScene()
                                .getFocusOwner()
                                .fireEvent(new KeyEvent(kind, "", "", key, false, false, false, false)))));
    }

    void click(String... queries) {
        for (String query : queries) {
            awaitPulse();
            // The pointer jumps to the node, because a gliding pointer would open other menus on its way.
            MouseRobot mouse = robot.robotContext().getMouseRobot();
            mouse.moveNoWait(robot.point(find(query, Node.class)).query());
            awaitEvents();
            mouse.pressNoWait(MouseButton.PRIMARY);
            awaitEvents();
            mouse.releaseNoWait(MouseButton.PRIMARY);
            awaitEvents();
            settle();
        }
    }

    void pressWithCtrl(KeyCode key) {
        robot.push(KeyCode.SHORTCUT, key);
    }

    String clipboard() {
        return fromFx(() -> Clipboard.getSystemClipboard().getString());
    }

    void setClipboard(String text) {
        onFx(() -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text)));
    }

    void pass(long millis) {
        onFx(() -> clock.run(millis));
    }

    void onFx(Runnable work) {
        WaitForAsyncUtils.waitForAsyncFx(30_000, work);
        awaitEvents();
        awaitPulse();
    }

    /** Waits for the events that are queued, and for those that they cause. TestFX's own wait also sleeps for 50 ms. */
    private static void awaitEvents() {
        for (int turn = 0; turn < 5; turn++) {
            CompletableFuture.runAsync(() -> {}, Platform::runLater)
                    .orTimeout(30, TimeUnit.SECONDS)
                    .join();
        }
    }

    <T> T fromFx(Callable<T> work) {
        return WaitForAsyncUtils.waitForAsyncFx(30_000, work);
    }

    /** Returns the visible node among those that match a selector or a text. */
    <N extends Node> N find(String query, Class<N> type) {
        return type.cast(robot.lookup(query).match(WindowTestBase::isShown).query());
    }

    boolean shows(String query) {
        return robot.lookup(query).match(WindowTestBase::isShown).tryQuery().isPresent();
    }

    String text(String query) {
        return find(query, Labeled.class).getText();
    }

    /** The texts that can be seen in or under a node. */
    List<String> texts(String query) {
        return fromFx(() -> descendants(find(query, Node.class))
                .filter(node -> node instanceof Labeled && isShown(node))
                .map(node -> ((Labeled) node).getText())
                .toList());
    }

    /** Checks the pseudo-class, because the node of a menu item shows in no other way that it is disabled. */
    boolean isEnabled(String query) {
        return !find(query, Node.class).getPseudoClassStates().contains(PseudoClass.getPseudoClass("disabled"));
    }

    Image picture(String query) {
        return picture(find(query, Node.class));
    }

    Image picture(Node node) {
        SnapshotParameters clear = new SnapshotParameters();
        clear.setFill(Color.TRANSPARENT);
        return fromFx(() -> node.snapshot(clear, null));
    }

    /**
     * Reads the board from its pixels, starting at the highest row that is not empty. A block is written as the letter
     * of the piece whose colour it has.
     */
    List<String> paintedBoard(String query, Theme theme) {
        return paintedBoard(picture(query), theme);
    }

    static List<String> paintedBoard(Image image, Theme theme) {
        Palette palette = palette(theme);
        double cell = image.getWidth() / Board.WIDTH;
        return IntStream.range(0, (int) Math.round(image.getHeight() / cell))
                .mapToObj(row -> IntStream.range(0, Board.WIDTH)
                        .mapToObj(column -> letter(
                                image.getPixelReader()
                                        .getColor((int) ((column + 0.5) * cell), (int) ((row + 0.5) * cell)),
                                palette))
                        .collect(Collectors.joining()))
                .dropWhile(".........."::equals)
                .toList();
    }

    List<String> paintedBoard() {
        return paintedBoard("#boardPane", Theme.NIGHT);
    }

    static Palette palette(Theme theme) {
        return Appearance.of(new Look(theme, true, true, false, false, false), Optional.empty())
                .palette();
    }

    static Stream<Node> descendants(Node node) {
        Stream<Node> children =
                node instanceof Parent parent ? parent.getChildrenUnmodifiable().stream() : Stream.empty();
        return Stream.concat(Stream.of(node), children.flatMap(WindowTestBase::descendants));
    }

    static boolean isShown(Node node) {
        return node.isVisible() && (node.getParent() == null || isShown(node.getParent()));
    }

    private static Stream<KeyCode> keysOf(String buttons) {
        return Stream.of(buttons.strip().split(" +"))
                .map(word -> KeyCode.valueOf(Device.KEYBOARD
                        .defaultKeys(Names.parse(word, Action.class))
                        .get(0)));
    }

    /** A ghost is translucent, and is written as a plus. */
    private static String letter(Color seen, Palette palette) {
        if (seen.getOpacity() < 0.9) {
            return seen.getOpacity() == 0 ? "." : "+";
        }
        return Collections.min(Piece.ALL, Comparator.comparing(piece -> distance(seen, palette.of(piece))))
                .name();
    }

    private static double distance(Color one, Color other) {
        return Math.abs(one.getRed() - other.getRed())
                + Math.abs(one.getGreen() - other.getGreen())
                + Math.abs(one.getBlue() - other.getBlue());
    }

    private FilePicker picker() {
        return new FilePicker() {
            @Override
            public Optional<Path> open(Window owner, Request request) {
                return Optional.ofNullable(pickedFiles.poll());
            }

            @Override
            public List<Path> openMany(Window owner, Request request) {
                return Stream.generate(pickedFiles::remove)
                        .limit(pickedFiles.size())
                        .toList();
            }

            @Override
            public Optional<Path> save(Window owner, Request request, String suggestedName) {
                return open(owner, request).map(folder -> folder.resolve(suggestedName));
            }
        };
    }

    private Fonts fonts() {
        Fonts real = Fonts.load();
        return new Fonts() {
            @Override
            public boolean hasChinese() {
                return hasChineseFont;
            }

            @Override
            public Optional<String> chineseFamily() {
                return real.chineseFamily();
            }

            @Override
            public void prepareChinese() {
                chinesePrepared = true;
                real.prepareChinese();
            }
        };
    }
}
