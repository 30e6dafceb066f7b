#include "tests/knight/toy_levels.h"

namespace tricade::knight {
namespace {

using enum ThingKind;

/// A hall with a roof, the start at its left and the exit at its right. She stands in row `height - 2`.
QStringList hall(int width, int height) {
    QStringList rows(height, QString(width, u' '));
    rows.first().fill(u'#');
    rows.last().fill(u'#');
    rows[height - 2][1] = u'@';
    rows[height - 2][width - 2] = u'E';
    return rows;
}

void paint(QStringList& rows, const QRect& cells, QChar mark) {
    for (int row = cells.top(); row <= cells.bottom(); ++row)
        rows[row].replace(cells.left(), cells.width(), QString(cells.width(), mark));
}

/// The exit is on a cliff, from column 20.
Sketch cliff(int cells) {
    QStringList rows = hall(28, 20);
    paint(rows, {20, 19 - cells, 8, cells}, u'#');
    rows[18 - cells][26] = u'E';
    return Sketch(rows);
}

/// The floor has `mark` in it from column 10.
Sketch chasm(int cells, QChar mark = u' ') {
    QStringList rows = hall(cells + 18, 12);
    paint(rows, {10, mark == u' ' ? 11 : 10, cells, 1}, mark);
    return Sketch(rows);
}

/// A door from floor to roof in column 30, and its id.
std::pair<Sketch, QString> gatedHall(Sketch::Values door = {}) {
    Sketch sketch(hall(36, 10));
    const int id = sketch.addArea(Door, {30, 1, 1, 8}, door);
    return {sketch, QString::number(id)};
}

template <class Add>
ToyLevel toy(const QString& name, const Sketch& without, Add add) {
    Sketch with = without;
    add(with);
    return {name, with, without};
}

ToyLevel granted(const QString& move, const Sketch& without) {
    return toy(move, without, [&](Sketch& sketch) { sketch.set({{"granted_moves", move}}); });
}

void addMoveLevels(std::vector<ToyLevel>& levels) {
    levels.push_back(granted("wall-jump", cliff(12)));
    levels.push_back(granted("double-jump", cliff(5)));
    levels.push_back(granted("eight-way-dash", cliff(6)));
    Sketch spikes = chasm(22, u'^');
    spikes.set({{"hearts", "1"}});
    levels.push_back(granted("down-thrust", spikes));
    Sketch stones = chasm(15);
    for (const int column : {14, 20})
        stones.add(ThingKind::Enemy, {column, 10}, {{"enemy", "wisp"}, {"range", "1"}});
    stones.set({{"hearts", "1"}});
    levels.push_back(toy("stepping stones", stones, [](Sketch& s) {
        s.set({{"granted_moves", "down-thrust"}});
    }));
    levels.push_back(toy("pick-up", cliff(5), [](Sketch& s) {
        s.add(Pickup, {9, 14}, {{"move", "double-jump"}});
    }));
}

void addWiredLevels(std::vector<ToyLevel>& levels) {
    const auto [gated, door] = gatedHall();
    const auto wired = [&, &gated = gated](const QString& name, auto add) {
        levels.push_back(toy(name, gated, add));
    };
    const QString id = door;
    wired("button", [&](Sketch& s) { s.add(Switch, {12, 8}, {{"target", id}}); });
    wired("lever", [&](Sketch& s) { s.add(Switch, {12, 5}, {{"switch", "lever"}, {"target", id}}); });
    wired("timed switch", [&](Sketch& s) { s.add(Switch, {12, 8}, {{"seconds", "3"}, {"target", id}}); });
    wired("crate on a plate", [&](Sketch& s) {
        s.add(Switch, {12, 8}, {{"switch", "plate"}, {"target", id}});
        s.add(ThingKind::Crate, {17, 8});
    });
    wired("all-of", [&](Sketch& s) {
        const QString gate = QString::number(s.add(ThingKind::Gate, {5, 3}, {{"target", id}}));
        for (const int column : {8, 22})
            s.add(Switch, {column, 5}, {{"switch", "lever"}, {"target", gate}});
    });
    wired("counter and delay", [&](Sketch& s) {
        const QString delay = QString::number(
            s.add(ThingKind::Gate, {5, 3}, {{"gate", "delay"}, {"seconds", "4"}, {"target", id}}));
        const QString counter = QString::number(
            s.add(ThingKind::Gate, {6, 3}, {{"gate", "counter"}, {"count", "3"}, {"target", delay}}));
        for (const int column : {6, 14, 22})
            s.add(Gem, {column, 4}, {{"target", counter}});
    });
    Sketch red = gatedHall({{"key_colour", "red"}}).first;
    red.add(Key, {20, 8});
    levels.push_back(toy("coloured key", red, [](Sketch& s) {
        s.add(Key, {6, 4}, {{"key_colour", "red"}});
    }));
    levels.push_back(toy("switched blocks", chasm(14), [](Sketch& s) {
        const int bridge = s.addArea(Block, {10, 11, 14, 1}, {{"off", "true"}});
        s.add(Switch, {5, 7}, {{"switch", "lever"}, {"target", QString::number(bridge)}});
    }));
}

void addGroundLevels(std::vector<ToyLevel>& levels) {
    Sketch walled(hall(24, 8));
    const int wall = walled.addArea(Ice, {12, 1, 2, 6});
    levels.push_back(toy("breakable blocks", walled,
                         [&](Sketch& s) { s.map.object(wall)->type = nameOf(thingNames, Breakable); }));
    QStringList rows = hall(24, 8);
    paint(rows, {12, 1, 3, 6}, u'#');
    levels.push_back(toy("hidden area", Sketch(rows), [](Sketch& s) { s.addArea(Secret, {12, 5, 3, 2}); }));
    levels.push_back(toy("crate", cliff(4), [](Sketch& s) { s.add(ThingKind::Crate, {12, 18}); }));
    levels.push_back(toy("conveyor", chasm(16), [](Sketch& s) {
        s.addArea(Conveyor, {10, 11, 13, 1}, {{"speed", "-150"}});
    }));
    levels.push_back(toy("ice", chasm(22), [](Sketch& s) {
        s.addArea(Ice, {13, 11, 6, 1});
        s.addArea(Ice, {22, 10, 6, 1});
    }));
    levels.push_back(toy("updraft", cliff(12), [](Sketch& s) {
        s.addArea(Wind, {16, 6, 3, 13}, {{"blows", "up"}});
    }));
    levels.push_back(toy("tail wind", chasm(16), [](Sketch& s) {
        s.addArea(Wind, {6, 1, 22, 11}, {{"speed", "300"}});
    }));
    levels.push_back(toy("water", cliff(12), [](Sketch& s) { s.addArea(Water, {8, 8, 12, 11}); }));
}

void addPlatformLevels(std::vector<ToyLevel>& levels) {
    const QList<QPointF> across{{0, 0}, {15 * cellUnits, 0}};
    levels.push_back(toy("waiting platform", chasm(20), [&](Sketch& s) {
        s.add(Platform, {12, 11}, {{"end_pause", "2"}, {"speed", "120"}}, across);
    }));
    levels.push_back(toy("ridden platform", chasm(20), [&](Sketch& s) {
        s.add(Platform, {12, 11}, {{"starts_when", "ridden"}, {"speed", "120"}}, across);
    }));
    levels.push_back(toy("falling platforms", chasm(20), [](Sketch& s) {
        for (const int column : {14, 20, 26})
            s.add(Platform, {column, 11}, {{"falls_when_ridden", "true"}}, {{0, 0}, {0, 0}});
    }));
}

} // namespace

std::vector<ToyLevel> toyLevels() {
    std::vector<ToyLevel> levels;
    addMoveLevels(levels);
    addWiredLevels(levels);
    addGroundLevels(levels);
    addPlatformLevels(levels);
    return levels;
}

Sketch gapSketch(int cells) {
    QStringList rows = hall(44, 14);
    paint(rows, {20, 13, cells, 1}, u' ');
    Sketch sketch(rows);
    sketch.set({{"hearts", "1"}});
    return sketch;
}

Sketch marathonSketch() {
    constexpr int stretches = 9;
    QStringList rows = hall(stretches * 100 + 4, 18);
    rows.first().fill(u' ');
    for (int left = 0; left < stretches * 100; left += 100) {
        const int harder = left / 300;
        paint(rows, {left + 12, 17, 2 + harder, 1}, u' ');
        paint(rows, {left + 24, 15, 8, 2}, u'#');
        paint(rows, {left + 44, 16, 2, 1}, u'^');
        paint(rows, {left + 56, 17, 9, 1}, u' ');
        paint(rows, {left + 59, 15, 3, 1}, u'-');
        paint(rows, {left + 84, 17, left % 300 == 200 ? 11 : 3, 1}, u' ');
    }
    Sketch sketch(rows);
    for (int left = 0; left < stretches * 100; left += 100) {
        sketch.add(Checkpoint, {left + 4, 16});
        sketch.add(ThingKind::Enemy, {left + 37, 16}, {{"enemy", "beetle"}});
        sketch.add(ThingKind::Enemy, {left + 51, 16}, {{"enemy", "plant"}});
        sketch.add(ThingKind::Enemy, {left + 75, 16}, {{"enemy", left % 200 == 0 ? "toad" : "beetle"}});
        if (left % 300 == 200)
            sketch.add(Platform, {left + 86, 17}, {}, {{0, 0}, {7 * cellUnits, 0}});
    }
    return sketch;
}

} // namespace tricade::knight
