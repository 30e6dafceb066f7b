#pragma once

#include "games/knight/content/level_file.h"
#include "games/knight/rules/run.h"
#include "tests/support/suite.h"

namespace tricade::knight {

/// A level drawn as text, a character to a cell: # solid, - ledge, / and \ slopes, ^ spikes, H ladder,
/// % crumbling, ! spring, @ the start, E an exit.
class Sketch {
public:
    explicit Sketch(const QStringList& rows);

    using Values = std::initializer_list<std::pair<const char*, QString>>;
    /// An object standing in that cell; gives its id.
    int add(ThingKind kind, QPoint cell, Values properties = {}, const QList<QPointF>& path = {});
    /// One that covers those cells.
    int addArea(ThingKind kind, const QRect& cells, Values properties = {});
    void set(Values properties);

    std::shared_ptr<const Level> level();

    tilemap::Map map;
    EnemyLibrary enemies{":/builtin/levels/sketch.tmx"};
};

/// 20 rows of air over a floor, with the start at the given column.
Sketch flatSketch(int width = 60, int startColumn = 10);

/// 60 cells of floor. A trigger starts a spawner, whose last wave opens the door before the exit.
Sketch ambushSketch(const QString& enemy, int waves, int waveSize);

/// Plays a level a tick at a time.
struct Pilot {
    explicit Pilot(std::shared_ptr<const Level> played, const StartOptions& options = {})
        : level(std::move(played)), state(startState(*level, options)) {}

    const Knight& knight() const { return state.knights[0]; }
    Knight& knight() { return state.knights[0]; }
    double x() const { return toUnits(knight().feet.x); }
    double y() const { return toUnits(knight().feet.y); }

    void hold(Button button, bool down = true) { controls[0].set(button, down); }
    void tap(Button button);
    void run(Ticks ticks);
    /// How many ticks it took; `most` if it never came true.
    Ticks runUntil(const std::function<bool()>& done, Ticks most = 1200);

    std::shared_ptr<const Level> level;
    State state;
    AllControls controls;
};

} // namespace tricade::knight

#define VERIFY_NEAR(actual, expected, tolerance)                                                             \
    do {                                                                                                     \
        const double measured = (actual);                                                                    \
        QVERIFY2(std::abs(measured - (expected)) <= (tolerance), qPrintable(QString::number(measured)));     \
    } while (false)
