package org.fangkuai;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.File;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import javafx.scene.Node;
import org.fangkuai.exchange.tbp.TbpPosition;
import org.fangkuai.history.HistoryExport;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.movegen.Perft;
import org.fangkuai.rules.LevelProgression;
import org.fangkuai.rules.Timing;
import org.fangkuai.rules.UniformRandomiser;
import org.fangkuai.rules.sets.Classic;
import org.fangkuai.rules.sets.Nes;
import org.fangkuai.rules.sets.Retro;
import org.fangkuai.rules.sets.RuleSetId;
import org.fangkuai.solver.SolverRules;
import org.fangkuai.stats.Finesse;
import org.fangkuai.ui.ViewModelTestBase;
import org.fangkuai.ui.window.PlatformServices;
import org.fangkuai.ui.window.Services;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final List<String> PURE = List.of(
            "util",
            "text",
            "json",
            "board",
            "rules",
            "position",
            "movegen",
            "solver",
            "engine",
            "match",
            "stats",
            "mode",
            "bot",
            "replay",
            "opener",
            "coach",
            "learn",
            "exchange",
            "room",
            "sound");
    private static final List<String> OUTER =
            List.of("io", "input", "device", "settings", "history", "progress", "net", "session", "ui", "cli");
    private static final List<String> LAYERS =
            Stream.concat(PURE.stream(), OUTER.stream()).toList();
    private static final String[] KNOW_RULE_SETS = {"org.fangkuai.rules..", "org.fangkuai.mode.builtin"};
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("org.fangkuai");

    @Test
    void everyPackageIsALayer() {
        noClasses().should().resideOutsideOfPackages(packages(LAYERS)).check(CODE);
    }

    @Test
    void aLayerUsesOnlyThoseBeforeIt() {
        for (int index = 1; index < LAYERS.size(); index++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packages(LAYERS.subList(0, index)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(LAYERS.subList(index, index + 1)))
                    .check(CODE);
        }
    }

    @Test
    void thereAreNoCycles() {
        slices().matching("org.fangkuai.(**)").should().beFreeOfCycles().check(CODE);
    }

    @Test
    void onlyTheWindowKnowsJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackages(packages(List.of("ui", "cli")))
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx..")
                .check(CODE);
    }

    @Test
    void thePureLayersUseNoClockThreadsFilesOrRandomness() {
        noClasses()
                .that()
                .resideInAnyPackage(packages(PURE))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.nio.file..", "java.time..", "java.util.concurrent..", "java.util.random..")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(Thread.class, Random.class, SplittableRandom.class, File.class)
                .orShould()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .callMethod(Math.class, "random")
                .check(CODE);
    }

    @Test
    void onlyTheModesAskWhichRuleSetAGameHas() {
        noClasses()
                .that()
                .resideOutsideOfPackages(KNOW_RULE_SETS)
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(RuleSetId.class, Classic.class, Retro.class, Nes.class)
                .check(CODE);
    }

    /** The four classes listed are defined only for the Modern rules, and are never used with another rule set. */
    @Test
    void onlyWhatIsDefinedForTheModernRulesNamesThem() {
        noClasses()
                .that()
                .resideOutsideOfPackages(KNOW_RULE_SETS)
                .and()
                .doNotBelongToAnyOf(Finesse.class, Perft.class, SolverRules.class, TbpPosition.class)
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.fangkuai.rules.sets")
                .check(CODE);
    }

    /** {@link HistoryExport} is exempt, because it only prints the name. */
    @Test
    void nobodyElseAsksForARuleSetByItsName() {
        noClasses()
                .that()
                .resideOutsideOfPackages(KNOW_RULE_SETS)
                .and()
                .doNotBelongToAnyOf(ModeSpec.class, HistoryExport.class)
                .should()
                .callMethod(ModeSpec.class, "rulesName")
                .check(CODE);
    }

    /** Checking for a part that only one rule set has would amount to checking for that rule set by name. */
    @Test
    void nobodyTellsRuleSetsOrModesApartByTheirParts() {
        noClasses()
                .that()
                .resideOutsideOfPackages(KNOW_RULE_SETS)
                .and()
                .resideOutsideOfPackages("org.fangkuai.engine", "org.fangkuai.bot.path")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Timing.Framed.class, Timing.Continuous.class, UniformRandomiser.class)
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(LevelProgression.ByScore.class, LevelProgression.ByLines.class)
                .check(CODE);
        noClasses()
                .that()
                .resideOutsideOfPackages("org.fangkuai.mode.builtin", "org.fangkuai.mode.goals")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.fangkuai.mode.goals")
                .check(CODE);
        assertThat(Modes.ALL)
                .allMatch(mode -> !Modifier.isPublic(mode.getClass().getModifiers()));
    }

    @Test
    void noViewModelUsesTheSceneGraph() {
        noClasses()
                .that()
                .haveNameMatching(".*ViewModel(\\$.*)?")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx.scene..", "javafx.stage..", "javafx.fxml..", "org.controlsfx..")
                .orShould()
                .dependOnClassesThat()
                .areAssignableTo(Node.class)
                .check(CODE);
    }

    @Test
    void everyViewModelHasATestOfItsOwn() {
        assertThat(CODE.stream()
                        .filter(type -> type.getSimpleName().endsWith("ViewModel")
                                && !type.getModifiers().contains(JavaModifier.ABSTRACT)))
                .isNotEmpty()
                .allSatisfy(type ->
                        assertThat(Class.forName(type.getName() + "Test")).isAssignableTo(ViewModelTestBase.class));
    }

    @Test
    void onlyTheWindowsWiringSeesAllServicesAtOnce() {
        noClasses()
                .that()
                .resideOutsideOfPackages("org.fangkuai.ui.window", "org.fangkuai.cli")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Services.class, PlatformServices.class)
                .check(CODE);
    }

    @Test
    void noStaticFieldChanges() {
        fields().that().areStatic().should().beFinal().check(CODE);
    }

    private static String[] packages(List<String> layers) {
        return layers.stream().map(layer -> "org.fangkuai." + layer + "..").toArray(String[]::new);
    }
}
