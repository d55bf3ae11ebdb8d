package org.fangkuai.history;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.fangkuai.coach.Cost;
import org.fangkuai.coach.Fault;
import org.fangkuai.coach.GameReport;
import org.fangkuai.coach.Habit;
import org.fangkuai.coach.Measure;
import org.fangkuai.json.Json;
import org.fangkuai.text.Names;

/** The stored form of a {@link GameReport}. Only the coach that wrote a report reads it, so the form may change with the coach's version. */
final class ReportJson {
    private ReportJson() {}

    static String write(GameReport report) {
        JsonObject measures = new JsonObject();
        new TreeMap<>(report.measures()).forEach((measure, value) -> measures.addProperty(Names.of(measure), value));
        JsonArray habits = new JsonArray();
        report.habits().forEach(habit -> habits.add(write(habit)));
        JsonArray openers = new JsonArray();
        report.openers().forEach(opener -> openers.add(write(opener)));
        JsonObject all = new JsonObject();
        all.add("measures", measures);
        all.add("habits", habits);
        all.add("openers", openers);
        return all.toString();
    }

    static GameReport read(String text) {
        JsonObject all = Json.parseObject(text);
        return new GameReport(
                all.getAsJsonObject("measures").entrySet().stream()
                        .collect(Collectors.toMap(
                                entry -> Names.parse(entry.getKey(), Measure.class),
                                entry -> entry.getValue().getAsDouble())),
                Json.list(all.get("habits"), habit -> readHabit(Json.object(habit))),
                Json.list(all.get("openers"), opener -> readOpener(Json.object(opener))));
    }

    private static JsonObject write(Habit habit) {
        JsonObject json = new JsonObject();
        json.addProperty("fault", Names.of(habit.fault()));
        json.addProperty("count", habit.count());
        json.addProperty("cost", habit.cost().amount());
        json.addProperty("unit", Names.of(habit.cost().unit()));
        return json;
    }

    private static Habit readHabit(JsonObject json) {
        return new Habit(
                Names.parse(json.get("fault").getAsString(), Fault.class),
                json.get("count").getAsInt(),
                new Cost(
                        json.get("cost").getAsDouble(),
                        Names.parse(json.get("unit").getAsString(), Cost.Unit.class)));
    }

    private static JsonObject write(GameReport.OpenerUse opener) {
        JsonObject json = new JsonObject();
        json.addProperty("id", opener.id());
        json.addProperty("finished", opener.finished());
        json.addProperty("attack", opener.attack());
        return json;
    }

    private static GameReport.OpenerUse readOpener(JsonObject json) {
        return new GameReport.OpenerUse(
                json.get("id").getAsString(),
                json.get("finished").getAsBoolean(),
                json.get("attack").getAsInt());
    }
}
