package org.fangkuai.ui.imports;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Pane;
import org.fangkuai.exchange.imported.Player;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.replay.ReplayInfo;
import org.fangkuai.text.Message;
import org.fangkuai.ui.controls.Pickers;
import org.fangkuai.ui.i18n.Formats;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.input.ScreenKeys;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Navigator;
import org.fangkuai.ui.view.ScreenView;
import org.fangkuai.ui.view.Views;
import org.jspecify.annotations.Nullable;

/** The match screen: the players and their score, the question of which one is you, and the rounds. */
public final class MatchController extends Controller {
    private static final PseudoClass LOST = PseudoClass.getPseudoClass("lost");

    private final MatchViewModel model;
    private final Navigator navigator;

    @FXML
    private Parent screen;

    @FXML
    private ComboBox<OpenedFile> files;

    @FXML
    private Node onSelection;

    @FXML
    private ScoreCard score;

    @FXML
    private Label about;

    @FXML
    private Node question;

    @FXML
    private Pane answers;

    @FXML
    private Node identity;

    @FXML
    private ComboBox<Optional<Player>> you;

    @FXML
    private TableView<RoundSummary> rounds;

    @FXML
    private Label refusal;

    /** True while the controls are being filled from the model, and not changed by the player. */
    private boolean following;

    public MatchController(MatchViewModel model, Texts texts, Navigator navigator) {
        super(texts);
        this.model = model;
        this.navigator = navigator;
    }

    /** Loads the screen. It keeps the appearance of the chosen mode. */
    public ScreenView load(ObservableValue<ModeSpec> spec) {
        Parent root = Views.load("match.fxml", Parent.class, this);
        return new ScreenView(root, new SimpleObjectProperty<>(Message.of("title.match")), spec, this::focus, () -> {});
    }

    public void open(MatchSummary first, List<OpenedFile> all) {
        model.open(first, all);
        focus();
    }

    public void selectGame(long id) {
        model.selectGame(id);
    }

    @FXML
    public void review() {
        model.game().ifPresent(navigator::review);
    }

    @FXML
    private void initialize() {
        initializeFiles();
        initializeRounds();
        Pickers.label(you, player -> texts.of(nameOf(player)));
        you.valueProperty().subscribe((before, chosen) -> whenChosen(chosen, model::chooseYou));
        ObservableValue<Boolean> asks = model.asks();
        Views.showWhile(asks, question);
        Views.showWhile(asks.flatMap(asking -> model.match().map(match -> !asking && match.namesPlayers())), identity);
        Stream.of(model.match(), model.you(), texts.language())
                .forEach(source -> source.subscribe((before, now) -> showMatch()));
        showMatch();
        model.selected().subscribe(this::showSelection);
        ScreenKeys.onEscape(screen, this::back);
    }

    private void initializeFiles() {
        Pickers.label(files, file -> texts.of(() -> withDate(file.title(), file.info())));
        Views.showWhile(model.files().map(all -> all.size() > 1), files);
        model.files()
                .subscribe(all -> follow(() -> {
                    files.getItems().setAll(all);
                    files.getSelectionModel().selectFirst();
                }));
        files.valueProperty().subscribe((before, chosen) -> whenChosen(chosen, model::choose));
    }

    private void initializeRounds() {
        RoundColumns.attach(rounds, texts, model);
        rounds.getSelectionModel()
                .selectedItemProperty()
                .subscribe((before, chosen) -> whenChosen(chosen, model.selected()::set));
        rounds.setRowFactory(table -> {
            TableRow<RoundSummary> row = new TableRow<>();
            row.itemProperty()
                    .subscribe(round -> row.pseudoClassStateChanged(
                            LOST,
                            round != null
                                    && model.you()
                                            .getValue()
                                            .filter(round::isLostBy)
                                            .isPresent()));
            row.setOnMouseClicked(event -> {
                if (event.getClickCount() == 2 && !row.isEmpty()) {
                    watch();
                }
            });
            return row;
        });
        rounds.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                event.consume();
                watch();
            }
        });
    }

    private void showMatch() {
        MatchSummary match = model.match().getValue();
        GameRecord first = MatchSummary.firstGame(match.file());
        List<Optional<Player>> choices = Stream.concat(
                        match.file().players().stream().map(Optional::of), Stream.of(Optional.<Player>empty()))
                .toList();
        score.show(match.file(), model.players());
        about.setText(texts.say(withDate(Formats.name(first), first.info())));
        answers.getChildren().setAll(choices.stream().map(this::answer).toList());
        follow(() -> {
            if (!you.getItems().equals(choices)) {
                you.getItems().setAll(choices);
            }
            you.setValue(model.you().getValue());
            rounds.getItems().setAll(match.rounds());
        });
        rounds.refresh();
        showSelection(model.selected().get());
    }

    private void showSelection(RoundSummary round) {
        if (!round.equals(rounds.getSelectionModel().getSelectedItem())) {
            follow(() -> rounds.getSelectionModel().select(round.number() - 1));
            rounds.scrollTo(round.number() - 1);
        }
        onSelection.setDisable(round.refusal().isPresent());
        refusal.setText(model.refusal().map(texts::say).orElse(""));
        refusal.setVisible(model.refusal().isPresent());
    }

    private Node answer(Optional<Player> player) {
        Button button = new Button(texts.say(nameOf(player)));
        button.setMnemonicParsing(false);
        button.setOnAction(event -> {
            model.chooseYou(player);
            focus();
        });
        return button;
    }

    private void focus() {
        (question.isVisible() ? answers.getChildren().get(0) : rounds).requestFocus();
    }

    private void follow(Runnable change) {
        following = true;
        change.run();
        following = false;
    }

    private <T> void whenChosen(@Nullable T chosen, Consumer<T> effect) {
        if (chosen != null && !following) {
            effect.accept(chosen);
        }
    }

    private Message withDate(Message text, ReplayInfo info) {
        return Message.of("category.and", text, Formats.date(texts.language().getValue(), "format.dateTime", info));
    }

    private static Message nameOf(Optional<Player> player) {
        return player.map(Player::name).map(Message::verbatim).orElse(Message.of("match.nobody"));
    }

    @FXML
    private void back() {
        navigator.back();
    }

    @FXML
    private void watch() {
        model.game().ifPresent(game -> {
            if (rounds.getItems().size() > 1) {
                navigator.watchRound(game, model.selected().get().number());
            } else {
                navigator.watch(game);
            }
        });
    }
}
