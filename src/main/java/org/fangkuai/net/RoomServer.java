package org.fangkuai.net;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoop;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.WriteBufferWaterMark;
import io.netty.channel.group.ChannelGroup;
import io.netty.channel.group.DefaultChannelGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.util.concurrent.ImmediateEventExecutor;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.fangkuai.text.Message;

/** Serves rooms over WebSocket. Each room lives on one event loop, with all of its connections. */
public final class RoomServer implements AutoCloseable {
    /** Left to itself, the system would keep megabytes for a client that does not read. */
    private static final int SEND_BUFFER_BYTES = 64 * 1024;

    private static final int WAITING_TO_BE_ACCEPTED = 1024;

    private final ServerContext context;
    private final EventLoopGroup threads;
    private final List<RoomLoop> loops = new ArrayList<>();
    private final ChannelGroup sockets = new DefaultChannelGroup(ImmediateEventExecutor.INSTANCE);
    private final AtomicBoolean closed = new AtomicBoolean();
    private final Channel listener;

    RoomServer(InetSocketAddress address, int loopCount, ServerContext context) throws IOException {
        this.context = context;
        // Netty would look for a hardware address to name its channels by, and warn on a machine that has none.
        System.getProperties().putIfAbsent("io.netty.machineId", "02:00:00:00:00:00");
        threads = new MultiThreadIoEventLoopGroup(
                loopCount, new DaemonThreads("rooms", Thread.NORM_PRIORITY), NioIoHandler.newFactory());
        threads.forEach(thread -> loops.add(new RoomLoop((EventLoop) thread, context)));
        int waiting = context.limits().waitingBytes();
        ChannelFuture bound = new ServerBootstrap()
                .group(threads)
                .channel(NioServerSocketChannel.class)
                .option(ChannelOption.SO_BACKLOG, WAITING_TO_BE_ACCEPTED)
                .childOption(ChannelOption.TCP_NODELAY, true)
                .childOption(ChannelOption.SO_SNDBUF, SEND_BUFFER_BYTES)
                .childOption(ChannelOption.WRITE_BUFFER_WATER_MARK, new WriteBufferWaterMark(waiting, waiting))
                .childHandler(new SocketAcceptor(context, this::loopOf, sockets))
                .bind(address)
                .awaitUninterruptibly();
        listener = bound.channel();
        if (!bound.isSuccess()) {
            stopThreads();
            throw bound.cause() instanceof IOException cause ? cause : new IOException(bound.cause());
        }
    }

    /** Starts a server on which anyone may open a room. Port 0 takes a free one. */
    public static RoomServer start(InetSocketAddress address, ServerLimits limits, Bots bots, Consumer<Message> log)
            throws IOException {
        return start(address, limits, bots, log, Microseconds::now);
    }

    /** Starts a server with another clock, in microseconds. */
    public static RoomServer start(
            InetSocketAddress address, ServerLimits limits, Bots bots, Consumer<Message> out, LongSupplier clock)
            throws IOException {
        ServerLog log = new ServerLog(out);
        return new RoomServer(
                address,
                Runtime.getRuntime().availableProcessors(),
                new ServerContext(
                        limits, clock, log, new BotPool(bots, limits.bots(), log), /* socketsMayOpen= */ true));
    }

    /** Where clients reach the server. If it listens on all addresses, this is the best one for the local network. */
    public ServerAddress address() {
        InetAddress bound = ((InetSocketAddress) listener.localAddress()).getAddress();
        InetAddress shown = bound.isAnyLocalAddress()
                ? LocalNetwork.forInvitations(LocalNetwork.ofThisMachine()).get(0)
                : bound;
        return ServerAddress.of(new InetSocketAddress(shown, port()));
    }

    int port() {
        return ((InetSocketAddress) listener.localAddress()).getPort();
    }

    public Census census() {
        return context.census();
    }

    /** Tells every client that the server closes, gives them a moment to read that, and stops. */
    @Override
    public void close() {
        if (closed.compareAndSet(false, true)) {
            listener.close().awaitUninterruptibly();
            loops.forEach(loop -> loop.thread().submit(loop::close).awaitUninterruptibly());
            sockets.newCloseFuture()
                    .awaitUninterruptibly(context.limits().closeTime().toMillis());
            stopThreads();
        }
    }

    Connector connectorForHost(RoomId room) {
        return listener -> new MemoryLink(loopOf(room), room, Peer.Kind.LOCAL_HOST, listener);
    }

    /** Waits for the room's event loop. */
    Optional<RoomSummary> summaryOf(RoomId room) {
        return loopOf(room).summaryOf(room);
    }

    private RoomLoop loopOf(RoomId room) {
        return loops.get(Math.floorMod(room.hashCode(), loops.size()));
    }

    private void stopThreads() {
        threads.shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly();
        context.bots().close();
        context.log().close();
    }
}
