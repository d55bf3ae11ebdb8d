import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes the pattern with which jlink leaves out the parts of the JDK that the game never loads. One class of each
 * package has to stay, because jlink refuses a module that lacks a package.
 */
public final class UnusedClasses {
    /** The game needs java.desktop only for sound, and java.xml only to read FXML. */
    private static final String UNUSED = "/java[.]desktop/(?!.*/sound/|module-info).*"
            + "|/java[.]xml/com/sun/org/apache/(xalan/internal/xsltc|bcel|xpath|xml/internal/(dtm|serializer))/.*";

    private UnusedClasses() {}

    /** The one argument is the file to write. */
    public static void main(String[] arguments) throws IOException {
        Path modules = Path.of(URI.create("jrt:/")).getFileSystem().getPath("/modules");
        Map<Path, String> keptByPackage = new TreeMap<>();
        try (Stream<Path> files = Files.walk(modules)) {
            files.filter(Files::isRegularFile).sorted().forEach(file -> {
                String name = "/" + modules.relativize(file);
                if (name.matches(UNUSED)) {
                    keptByPackage.putIfAbsent(file.getParent(), name);
                }
            });
        }
        String kept = keptByPackage.values().stream().map(Pattern::quote).collect(Collectors.joining("|"));
        Files.writeString(Path.of(arguments[0]), "regex:(?=" + UNUSED + ")(?!(" + kept + ")$).*\n");
    }
}
