package org.fangkuai.mode;

/** Zen in a low well, in which to feel a change of handling. It is not in the chooser. */
public record TryOut() implements Mode {
    private static final int ROWS = 10;

    @Override
    public String id() {
        return "tryOut";
    }

    @Override
    public Plan plan(Choices choices) {
        Plan zen = new Zen().plan(choices);
        return new Plan(zen.family(), zen.rules().withHeight(ROWS), zen.goal(), zen.objective(), zen.display());
    }
}
