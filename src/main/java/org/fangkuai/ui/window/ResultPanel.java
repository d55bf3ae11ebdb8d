package org.fangkuai.ui.window;

import javafx.scene.Node;
import org.fangkuai.ui.command.Commands;
import org.fangkuai.ui.loop.GameState;
import org.fangkuai.ui.race.RaceViewModel;
import org.fangkuai.ui.result.ResultController;
import org.fangkuai.ui.result.ResultViewModel;
import org.fangkuai.ui.result.TakeawayViewModel;

/** Makes the panel with the result of a game. */
final class ResultPanel {
    private ResultPanel() {}

    static Node load(Services services, GameState state, RaceViewModel race, Commands commands, Screens screens) {
        TakeawayViewModel takeaway =
                new TakeawayViewModel(services.reviews(), services.repository(), services.tasks(), services.notices());
        ResultViewModel model = new ResultViewModel(
                state, race.raced(), takeaway, services.repository(), services.tasks(), services.notices());
        return new ResultController(services.texts(), model, race, commands, screens.appearance()).load(screens);
    }
}
