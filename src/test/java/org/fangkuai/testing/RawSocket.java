package org.fangkuai.testing;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** One end of an HTTP or WebSocket connection on loopback, which writes whatever a test says, legal or not. */
public final class RawSocket implements AutoCloseable {
    public static final int CONTINUATION = 0;
    public static final int TEXT = 1;
    public static final int BINARY = 2;
    public static final int CLOSE = 8;
    public static final int PING = 9;
    public static final int PONG = 10;
    public static final int LAST = 0x80;
    public static final String UPGRADE = "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
            + "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n";

    private static final int PATIENCE_MILLIS = 30_000;

    private final Socket socket;
    private final boolean masks;
    private final DataInputStream in;

    public record Frame(int opcode, byte[] data) {
        public String text() {
            return new String(data, StandardCharsets.UTF_8);
        }

        public int closeCode() {
            return ByteBuffer.wrap(data).getShort();
        }
    }

    private RawSocket(Socket socket, boolean masks) throws IOException {
        this.socket = socket;
        this.masks = masks;
        socket.setSoTimeout(PATIENCE_MILLIS);
        socket.setTcpNoDelay(true);
        in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
    }

    /** Its receive buffer is small, so that not reading soon shows. */
    public static RawSocket client(int port) throws IOException {
        Socket socket = new Socket();
        socket.setReceiveBufferSize(4096);
        socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
        return new RawSocket(socket, true);
    }

    public static RawSocket server(Socket accepted) throws IOException {
        return new RawSocket(accepted, false);
    }

    public void write(String text) throws IOException {
        socket.getOutputStream().write(text.getBytes(StandardCharsets.UTF_8));
    }

    /** Reads a request or a response up to its empty line. */
    public String readHead() throws IOException {
        StringBuilder head = new StringBuilder();
        while (head.indexOf("\r\n\r\n") < 0) {
            head.append((char) in.readUnsignedByte());
        }
        return head.toString();
    }

    public int readByte() throws IOException {
        return in.readUnsignedByte();
    }

    public String readToEnd() throws IOException {
        return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    }

    public void sendText(String text) throws IOException {
        sendFrame(LAST | TEXT, text.getBytes(StandardCharsets.UTF_8));
    }

    /** A client's mask is all zeros, which leaves the data as it is. */
    public void sendFrame(int firstByte, byte[] data) throws IOException {
        ByteArrayOutputStream frame = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(frame);
        out.write(firstByte);
        out.write((masks ? 0x80 : 0) | Math.min(data.length, 126));
        if (data.length >= 126) {
            out.writeShort(data.length);
        }
        if (masks) {
            out.writeInt(0);
        }
        out.write(data);
        frame.writeTo(socket.getOutputStream());
    }

    public Frame readFrame() throws IOException {
        int opcode = in.readUnsignedByte() & 0xF;
        int second = in.readUnsignedByte();
        byte[] data = new byte[(second & 0x7F) == 126 ? in.readUnsignedShort() : second & 0x7F];
        byte[] mask = second > 0x7F ? in.readNBytes(4) : new byte[4];
        in.readFully(data);
        for (int index = 0; index < data.length; index++) {
            data[index] ^= mask[index % 4];
        }
        return new Frame(opcode, data);
    }

    /** Skips frames until one of a kind comes. */
    public Frame await(int opcode) throws IOException {
        Frame frame = readFrame();
        while (frame.opcode() != opcode) {
            frame = readFrame();
        }
        return frame;
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
