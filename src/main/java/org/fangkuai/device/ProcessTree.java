package org.fangkuai.device;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/** A program and every process that it has started, including those whose parent has already exited. */
final class ProcessTree {
    /** Children inherit this variable, which identifies them once they are orphans. */
    private static final String MARK = "FANGKUAI_BOT_RUN";

    private final String id = UUID.randomUUID().toString();
    private final Set<ProcessHandle> seen = ConcurrentHashMap.newKeySet();
    private final Process root;

    ProcessTree(ProcessBuilder command) throws IOException {
        command.environment().put(MARK, id);
        root = command.start();
    }

    Process root() {
        return root;
    }

    /** Remembers the current descendants, which may later lose their parent. */
    void remember() {
        root.descendants().forEach(seen::add);
    }

    void kill() {
        remember();
        root.toHandle().destroyForcibly();
        seen.forEach(ProcessHandle::destroyForcibly);
        ProcessHandle.allProcesses().filter(this::isMarked).forEach(ProcessHandle::destroyForcibly);
    }

    /** Only Linux shows a process's environment in this way. */
    private boolean isMarked(ProcessHandle process) {
        try {
            return Files.readString(
                            Path.of("/proc", Long.toString(process.pid()), "environ"), StandardCharsets.ISO_8859_1)
                    .contains(MARK + "=" + id);
        } catch (IOException notReadable) {
            return false;
        }
    }
}
