package org.fangkuai.ui.controls;

import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.fangkuai.ui.i18n.Texts;
import org.jspecify.annotations.Nullable;

/**
 * A list whose rows are as wide as the list and as high as their content needs, so that a long text wraps and is never
 * cut off.
 */
public final class RowList<T> extends ListView<T> {

    public RowList() {
        getStyleClass().add("rows");
        setMinHeight(0);
        // Without a selection the arrow keys skip the first row, so they could never select the only one.
        focusVisibleProperty().subscribe(byKeyboard -> {
            if (byKeyboard && getSelectionModel().isEmpty()) {
                getSelectionModel().selectFirst();
            }
        });
    }

    /** Sets what makes the row for an item and its index. The rows are made again when the language changes. */
    public void setRows(Texts texts, BiFunction<T, Integer, Region> rows) {
        setCellFactory(list -> new RowCell<>(rows));
        texts.language().subscribe((before, now) -> refresh());
    }

    /** A double click or Enter opens an item. */
    public void setOnOpen(Consumer<T> open) {
        setOnMouseClicked(event -> {
            if (event.getClickCount() == 2
                    && isOnARow(event)
                    && !getSelectionModel().isEmpty()) {
                open.accept(getSelectionModel().getSelectedItem());
            }
        });
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER && !getSelectionModel().isEmpty()) {
                event.consume();
                open.accept(getSelectionModel().getSelectedItem());
            }
        });
    }

    private static boolean isOnARow(MouseEvent event) {
        return Stream.iterate(event.getPickResult().getIntersectedNode(), Objects::nonNull, Node::getParent)
                .anyMatch(node -> node instanceof RowCell<?> cell && !cell.isEmpty());
    }

    /** A cell would give its graphic the size that the graphic prefers, so this one lays it out by itself. */
    private static final class RowCell<T> extends ListCell<T> {

        private final BiFunction<T, Integer, Region> rows;

        RowCell(BiFunction<T, Integer, Region> rows) {
            this.rows = rows;
            setPrefWidth(0);
            setMinWidth(0);
            setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        }

        @Override
        protected void updateItem(@Nullable T item, boolean empty) {
            super.updateItem(item, empty);
            Region row = empty || item == null ? null : rows.apply(item, getIndex());
            setGraphic(row);
            setAccessibleText(row == null ? null : row.getAccessibleText());
            if (row != null) {
                applyCss();
            }
        }

        @Override
        protected double computeMinHeight(double width) {
            return 0;
        }

        @Override
        protected double computeMaxHeight(double width) {
            return Double.MAX_VALUE;
        }

        @Override
        protected double computePrefHeight(double width) {
            double inner = width > 0 ? width - snappedLeftInset() - snappedRightInset() : -1;
            return getGraphic() == null
                    ? super.computePrefHeight(width)
                    : snappedTopInset() + getGraphic().prefHeight(inner) + snappedBottomInset();
        }

        @Override
        protected void layoutChildren() {
            if (getGraphic() != null) {
                getGraphic()
                        .resizeRelocate(
                                snappedLeftInset(),
                                snappedTopInset(),
                                getWidth() - snappedLeftInset() - snappedRightInset(),
                                getHeight() - snappedTopInset() - snappedBottomInset());
            }
        }
    }
}
