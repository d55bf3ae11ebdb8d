package org.fangkuai.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.junit.jupiter.api.Test;

class RenamerTest {
    private static final Path TARGET = Path.of("target");

    private final List<Long> pauses = new ArrayList<>();
    private final Renamer windows = new Renamer(Renamer.forSystem("Windows 11").retries(), pauses::add);

    @Test
    void aRenameThatIsRefusedForAMomentSucceeds() throws IOException {
        assertThat(windows.run(failing(List.of(new AccessDeniedException("a"), new FileSystemException("a")))))
                .isEqualTo(TARGET);
        assertThat(pauses).hasSize(2);
    }

    @Test
    void aLastingRefusalIsReportedAfterAboutASecond() {
        assertThatThrownBy(() -> windows.run(failing(Collections.nCopies(100, new AccessDeniedException("a")))))
                .isInstanceOf(AccessDeniedException.class);
        assertThat(pauses.stream().mapToLong(Long::longValue).sum()).isBetween(1000L, 2000L);
    }

    @Test
    void aNameThatIsTakenIsReportedAtOnce() {
        assertThatThrownBy(() -> windows.run(failing(List.of(new FileAlreadyExistsException("a")))))
                .isInstanceOf(FileAlreadyExistsException.class);
        assertThat(pauses).isEmpty();
    }

    private static IoErrors.Work<Path> failing(List<IOException> errors) {
        Iterator<IOException> next = errors.iterator();
        return () -> {
            if (next.hasNext()) {
                throw next.next();
            }
            return TARGET;
        };
    }
}
