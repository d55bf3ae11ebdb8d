package org.fangkuai.cli;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.concurrent.Callable;
import org.fangkuai.net.RoomServer;
import org.fangkuai.net.ServerAddress;
import org.fangkuai.net.ServerLimits;
import org.fangkuai.session.online.RoomBots;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Runs a {@link RoomServer} until Ctrl+C or SIGTERM. */
@Command(name = "serve", sortOptions = false, sortSynopsis = false)
final class ServeCommand implements Callable<Integer> {
    private static final long MAX_COUNT = 1_000_000;

    private final Console console;

    @Option(names = "--bind", paramLabel = "ADDRESS", descriptionKey = "cli.serve.bind")
    private String bind = "127.0.0.1";

    @Option(names = "--port", paramLabel = "N", descriptionKey = "cli.serve.port")
    private @Nullable String port;

    @Option(names = "--max-rooms", paramLabel = "N", descriptionKey = "cli.serve.maxRooms")
    private @Nullable String rooms;

    @Option(names = "--max-connections", paramLabel = "N", descriptionKey = "cli.serve.maxConnections")
    private @Nullable String connections;

    @Option(names = "--max-per-address", paramLabel = "N", descriptionKey = "cli.serve.maxPerAddress")
    private @Nullable String perAddress;

    @Option(names = "--max-bots", paramLabel = "N", descriptionKey = "cli.serve.maxBots")
    private @Nullable String bots;

    ServeCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        ServerLimits limits = limits();
        InetSocketAddress address = address();
        try (StopSignal stop = new StopSignal();
                RoomServer server = RoomServer.start(address, limits, new RoomBots(), console::warn)) {
            console.result(server.address());
            if (!console.out().checkError()) {
                stop.await();
            }
            return Console.SUCCESS;
        } catch (IOException e) {
            return console.refuse(Message.of(
                    "error.serve.listen", ServerAddress.of(address).authority(), String.valueOf(e.getMessage())));
        }
    }

    private InetSocketAddress address() {
        long number = Flags.number("--port", port, 0, ServerAddress.MAX_PORT).orElse((long) ServerAddress.DEFAULT_PORT);
        return new InetSocketAddress(
                Flags.read("--bind", bind, ServeCommand::host).orElseThrow(), (int) number);
    }

    private static InetAddress host(String text) {
        ServerAddress address = ServerAddress.parse(text);
        if (address.port() != ServerAddress.DEFAULT_PORT) {
            throw new BadInputException("error.serve.portInBind");
        }
        try {
            return InetAddress.getAllByName(address.host())[0];
        } catch (UnknownHostException e) {
            throw new BadInputException("connect.unknownHost", address.host());
        }
    }

    private ServerLimits limits() {
        ServerLimits usual = ServerLimits.DEFAULT;
        return usual.withCounts(
                count("--max-rooms", rooms, 1, usual.rooms()),
                count("--max-connections", connections, 1, usual.connections()),
                count("--max-per-address", perAddress, 1, usual.perAddress()),
                count("--max-bots", bots, 0, usual.bots()));
    }

    private static int count(String flag, @Nullable String value, int min, int otherwise) {
        return Flags.number(flag, value, min, MAX_COUNT).map(Long::intValue).orElse(otherwise);
    }
}
