package org.fangkuai.ui.theme;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import javafx.scene.shape.Path;
import javafx.scene.shape.Shape;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;
import org.kordamp.ikonli.IkonResolverProvider;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Asks JavaFX about the installed fonts. That is slow, so it is done only when needed. */
final class SystemFonts implements Fonts {
    private static final List<String> CHINESE_FAMILIES = List.of(
            "Microsoft YaHei UI",
            "Microsoft YaHei",
            "PingFang SC",
            "Hiragino Sans GB",
            "Noto Sans CJK SC",
            "Noto Sans SC",
            "Source Han Sans SC",
            "Source Han Sans CN",
            "WenQuanYi Micro Hei",
            "WenQuanYi Zen Hei");

    private boolean hasFallback;

    SystemFonts() {
        for (String file : List.of("roboto/Roboto-Regular.ttf", "roboto/Roboto-Bold.ttf")) {
            FontFiles.load(requireNonNull(SystemFonts.class.getResource(file)));
        }
        // Ikonli keeps the first font loader that it is given, so this must come before any icon.
        IkonResolverProvider.getInstance(icons -> icons.setFont(FontFiles.load(icons.getFontResource())));
        // Creating one icon loads its classes while the window is still being prepared.
        FontIcon.of(Feather.PLAY);
    }

    /**
     * Compares the outlines of two Chinese characters. If no font has them, they are drawn alike, as a box or as
     * nothing.
     */
    @Override
    public boolean hasChinese() {
        return chineseFamily().isPresent() || !outline("\u5757").equals(outline("\u96be"));
    }

    @Override
    public Optional<String> chineseFamily() {
        return CHINESE_FAMILIES.stream().filter(Font.getFamilies()::contains).findFirst();
    }

    /**
     * On Linux, JavaFX falls back only on TrueType fonts, and Noto Sans CJK is not one. A character with a combining mark
     * is laid out by Pango instead, and JavaFX keeps the font that Pango chooses as a further fallback.
     */
    @Override
    public void prepareChinese() {
        if (!hasFallback) {
            hasFallback = true;
            for (FontWeight weight : List.of(FontWeight.NORMAL, FontWeight.BOLD)) {
                Text text = new Text("\u5757\u0301");
                text.setFont(Font.font("Roboto", weight, Font.getDefault().getSize()));
                text.getLayoutBounds();
            }
        }
    }

    private static String outline(String character) {
        return ((Path) Shape.union(new Text(character), new Path()))
                .getElements()
                .toString();
    }
}
