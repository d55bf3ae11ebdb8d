package org.fangkuai.net;

import java.util.concurrent.ThreadFactory;

/** Makes threads that do not keep the program from ending. */
record DaemonThreads(String name, int priority) implements ThreadFactory {
    @Override
    @SuppressWarnings("ThreadPriorityCheck")
    public Thread newThread(Runnable work) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        thread.setPriority(priority);
        return thread;
    }
}
