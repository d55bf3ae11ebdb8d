package org.fangkuai.bot.search;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.fangkuai.bot.eval.LearnedEvaluator;
import org.fangkuai.bot.eval.LearnedGoal;
import org.fangkuai.bot.eval.Network;
import org.fangkuai.bot.eval.NetworkInputs;
import org.fangkuai.bot.eval.SearchState;
import org.fangkuai.bot.eval.VisibleState;
import org.fangkuai.io.AtomicFiles;
import org.fangkuai.movegen.MoveGenerators;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.text.Names;

/**
 * Trains the {@link LearnedEvaluator}'s network by self-play. For every position that a search expands, the network
 * learns the value that the search found for it. Its seeds are negative, so they never overlap the seeds on which results
 * are measured.
 */
public final class Trainer {
    private static final int EXAMPLES_KEPT = 200_000;
    private static final int EXAMPLES_PER_ROUND = 8192;
    private static final int BATCH = 1024;

    /** How often each example is learnt from, on average. */
    private static final int REUSE = 2;

    /** The coach asks about boards that people have built, so the games need some poor moves too. */
    private static final int ERROR_PERCENT = 8;

    private static final int ROUNDS_PER_REPORT = 100;
    private static final float WORST_VALUE = -40;

    private record Example(short[] inputs, float value) {}

    private final Random random = new Random();
    private final MoveGenerators generators = new MoveGenerators(TrainingGame.RULES, KickStyle.SRS);
    private final NetworkInputs inputs = new NetworkInputs(generators);
    private final Example[] examples = new Example[EXAMPLES_KEPT];
    private final TrainableNetwork network;
    private final int steps;
    private final LearnedGoal goal;
    private TrainingGame game;
    private long seen;
    private double squaredErrors;

    private Trainer(LearnedGoal goal, Path file, int steps) throws IOException {
        this.goal = goal;
        game = newGame();
        network = Files.exists(file)
                ? new TrainableNetwork(Network.weightsIn(Files.readAllBytes(file)))
                : TrainableNetwork.random(random);
        this.steps = steps;
    }

    /**
     * The arguments are the goal, the search steps per move, the millions of examples, and the first and last
     * learning rate. Training goes on from the goal's file if it exists, and rewrites it now and then.
     */
    public static void main(String[] arguments) throws IOException {
        LearnedGoal goal = Names.parse(arguments[0], LearnedGoal.class);
        Path file = Path.of("src/main/resources/org/fangkuai/bot/eval", Names.of(goal) + ".network");
        Trainer trainer = new Trainer(goal, file, Integer.parseInt(arguments[1]));
        double rounds = Double.parseDouble(arguments[2]) * 1e6 / EXAMPLES_PER_ROUND;
        double firstRate = Double.parseDouble(arguments[3]);
        double lastRate = Double.parseDouble(arguments[4]);
        for (int round = 1; round <= rounds; round++) {
            trainer.play();
            trainer.learn((float) (firstRate * Math.pow(lastRate / firstRate, round / rounds)));
            if (round % ROUNDS_PER_REPORT == 0) {
                trainer.report();
                trainer.save(file);
            }
        }
        trainer.save(file);
    }

    private void play() {
        Network current = new Network(network.toFixedPoint());
        LearnedEvaluator evaluator = new LearnedEvaluator(generators, goal, current);
        for (long until = seen + EXAMPLES_PER_ROUND; seen < until; ) {
            // A new search for each move gives no example twice.
            BestFirstSearch search = new BestFirstSearch(generators, unused -> evaluator);
            VisibleState visible = game.visible();
            search.consider(visible, search.movesIn(visible));
            search.think(steps - 1);
            search.forEachSearched(this::keep);
            List<BestFirstSearch.Rated> moves = search.ranking().stream()
                    .filter(move -> move.value() > SearchTree.LOST / 2)
                    .toList();
            if (moves.isEmpty()) {
                game.topOut();
            } else {
                boolean errs = random.nextInt(100) < ERROR_PERCENT;
                game.play(moves.get(errs ? random.nextInt(1 + random.nextInt(moves.size())) : 0)
                        .move());
            }
        }
    }

    private void keep(SearchState position, double value) {
        short[] on = new short[inputs.describe(position)];
        for (int index = 0; index < on.length; index++) {
            on[index] = (short) inputs.on()[index];
        }
        examples[(int) (seen++ % EXAMPLES_KEPT)] = new Example(on, (float) Math.max(WORST_VALUE, value));
    }

    private void learn(float rate) {
        for (int count = 1; count <= REUSE * EXAMPLES_PER_ROUND; count++) {
            Example example = examples[random.nextInt((int) Math.min(seen, EXAMPLES_KEPT))];
            squaredErrors += Math.pow(network.add(example.inputs(), example.value()), 2);
            if (count % BATCH == 0) {
                network.step(rate);
            }
        }
    }

    private void report() {
        System.out.printf(
                Locale.ROOT,
                "%.1f million examples: error %.3f, %.3f attack per piece, %.1f triples and %.1f top-outs per 1,000 pieces%n",
                seen / 1e6,
                Math.sqrt(squaredErrors / (ROUNDS_PER_REPORT * REUSE * EXAMPLES_PER_ROUND)),
                (double) game.attack / game.pieces,
                1000.0 * game.triples / game.pieces,
                1000.0 * game.topOuts / game.pieces);
        squaredErrors = 0;
        game = newGame();
    }

    private void save(Path file) throws IOException {
        short[] weights = network.toFixedPoint();
        ByteBuffer bytes = ByteBuffer.allocate(weights.length * Short.BYTES);
        bytes.asShortBuffer().put(weights);
        AtomicFiles.replace(file, bytes.array());
    }

    private TrainingGame newGame() {
        return new TrainingGame(random.nextLong() | Long.MIN_VALUE, goal == LearnedGoal.VERSUS);
    }
}
