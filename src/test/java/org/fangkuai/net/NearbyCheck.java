package org.fangkuai.net;

import java.util.concurrent.CompletableFuture;
import org.fangkuai.room.protocol.ClientMessage;
import org.fangkuai.room.protocol.ServerMessage;
import org.fangkuai.session.online.RoomBots;

/** The program that {@code .ci/nearby} runs in its network namespaces. It broadcasts, so run it nowhere else. */
public final class NearbyCheck {
    private NearbyCheck() {}

    /** The arguments are {@code shown NAME} or {@code hidden NAME} to host a game, or {@code find}. */
    public static void main(String[] arguments) throws InterruptedException {
        if (arguments[0].equals("find")) {
            for (NearbyGame game : Nearby.find()) {
                enter(new SocketConnector(game.invitation()), new ClientMessage.Hello("Guest", false, true));
                RoomSummary room = game.room();
                System.out.println(
                        room.host() + " " + room.game().id() + " " + room.players() + " " + game.invitation());
            }
            return;
        }
        LocalGame game = LocalGame.start(new RoomBots());
        Link host = enter(game.connector(), new ClientMessage.Hello(arguments[1], true, false));
        game.showNearby(arguments[0].equals("shown"));
        System.out.println(game.invitations().get(0));
        while (true) {
            host.send(new ClientMessage.Ping(0, 0));
            Thread.sleep(1000);
        }
    }

    private static Link enter(Connector connector, ClientMessage.Hello hello) {
        CompletableFuture<ServerMessage> answer = new CompletableFuture<>();
        Link link = connector.connect(new Connector.Listener() {
            @Override
            public void received(ServerMessage message) {
                answer.complete(message);
            }

            @Override
            public void closed(Disconnection how) {
                answer.completeExceptionally(new IllegalStateException(how.why().key()));
            }
        });
        link.send(hello);
        answer.join();
        return link;
    }
}
