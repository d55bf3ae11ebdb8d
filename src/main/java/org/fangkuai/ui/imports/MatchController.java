package org.fangkuai.ui.imports;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import org.fangkuai.exchange.imported.Player;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.replay.ReplayInfo;
import org.fangkuai.text.Message;
import org.fangkuai.ui.controls.ChoiceMenu;
import org.fangkuai.ui.controls.RowList;
import org.fangkuai.ui.i18n.Formats;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.input.ScreenKeys;
import org.fangkuai.ui.theme.Appearance;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Navigator;
import org.fangkuai.ui.view.ScreenView;
import org.fangkuai.ui.view.Views;

/** The match screen: the players and their score, the question of which one is you, and the rounds. */
public final class MatchController extends Controller {

    private final MatchViewModel model;
    private final Navigator navigator;
    private final ObservableValue<Appearance> appearance;

    @FXML
    private Parent screen;

    @FXML
    private ChoiceMenu files;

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
    private ChoiceMenu you;

    @FXML
    private RowList<RoundSummary> rounds;

    @FXML
    private Label refusal;

    /** True while the controls are being filled from the model, and not changed by the player. */
    private boolean following;

    public MatchController(
            MatchViewModel model, Texts texts, ObservableValue<Appearance> appearance, Navigator navigator) {
        super(texts);
        this.model = model;
        this.appearance = appearance;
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

        ObservableValue<Boolean> asks = model.asks();
        Views.showWhile(asks, question);
        Views.showWhile(asks.flatMap(asking -> model.match().map(match -> !asking && match.namesPlayers())), you);
        Stream.of(model.match(), model.you(), texts.language())
                .forEach(source -> source.subscribe((before, now) -> showMatch()));
        showMatch();
        model.selected().subscribe(this::showSelection);
        ScreenKeys.onEscape(screen, this::back);
    }

    private void initializeFiles() {
        Views.showWhile(model.files().map(all -> all.size() > 1), files);
        model.files()
                .subscribe(all -> files.offer(
                        all,
                        all.stream().findFirst(),
                        file -> texts.of(() -> withDate(file.title(), file.info())),
                        model::choose));
    }

    private void initializeRounds() {
        RoundRowViews rows = new RoundRowViews(model, texts, appearance);
        rounds.setRows(texts, (round, index) -> rows.of(round));
        rounds.setOnOpen(round -> watch());
        rounds.getSelectionModel().selectedItemProperty().subscribe((before, chosen) -> {
            if (chosen != null && !following) {
                model.selected().set(chosen);
            }
        });
    }

    private void showMatch() {
        MatchSummary match = model.match().getValue();
        GameRecord first = MatchSummary.firstGame(match.file());
        List<Optional<Player>> choices = Stream.concat(
                        match.file().players().stream().map(Optional::of), Stream.of(Optional.<Player>empty()))
                .toList();
        score.show(match, model.players(), texts);
        about.setText(texts.say(withDate(Formats.name(first), first.info())));
        answers.getChildren().setAll(choices.stream().map(this::answer).toList());
        you.offer(choices, Optional.of(model.you().getValue()), player -> texts.of(nameOf(player)), model::chooseYou);
        follow(() -> rounds.getItems().setAll(match.rounds()));
        rounds.refresh();
        showSelection(model.selected().get());
    }

    private void showSelection(RoundSummary round) {
        if (!round.equals(rounds.getSelectionModel().getSelectedItem())) {
            follow(() -> rounds.getSelectionModel().select(rounds.getItems().indexOf(round)));
            rounds.scrollTo(round);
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
                navigator.watchRound(game, model.watchable());
            } else {
                navigator.watch(game);
            }
        });
    }
}
