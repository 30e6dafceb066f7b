#include "games/knight/content/wires.h"
#include "games/knight/rules/collision.h"
#include "games/knight/solver/reach.h"
#include "tests/knight/sketch.h"

namespace tricade::knight {

class PropertiesTest : public QObject {
    Q_OBJECT

    template <class Enum, std::size_t Count>
    static QString anyOf(const EnumNames<Enum, Count>& names, Random& random) {
        return names[random.below(Count)].name;
    }

    /// Each with that chance in a hundred, and wired at random, loops included.
    static void addToys(Sketch& sketch, Random& random, const QRect& area, int chance) {
        using enum ThingKind;
        const auto number = [&](int low, int high) { return QString::number(random.between(low, high)); };
        const auto flag = [&] { return QString(random.percent(50) ? "true" : "false"); };
        const auto anywhere = [&] {
            return QPoint(random.between(area.left(), area.right()),
                          random.between(area.top(), area.bottom()));
        };
        QStringList moves;
        for (const auto& [ability, name] : grantedAbilityNames)
            moves << (random.percent(chance) ? name : "");
        sketch.set({{"granted_moves", moves.join(',')}});
        QList<int> ids;
        for (const ThingKind kind :
             {Pickup, Switch,   Switch, Gate, Gate, Gate,  Block,  Block, Breakable, Crate, Crate,
              Crate,  Conveyor, Ice,    Wind, Wind, Water, Secret, Room,  Key,       Gem,   Checkpoint}) {
            if (!random.percent(chance))
                continue;
            const int most = kind == Wind || kind == Water || kind == Room ? 6 : 2;
            ids << sketch.addArea(
                kind, QRect(anywhere(), QSize(random.between(1, most), random.between(1, most))) & area,
                {{"move", anyOf(grantedAbilityNames, random)},
                 {"switch", anyOf(switchNames, random)},
                 {"gate", anyOf(gateNames, random)},
                 {"blows", anyOf(windWayNames, random)},
                 {"seconds", number(0, 2)},
                 {"speed", number(10, 400)},
                 {"off", flag()},
                 {"inverts", flag()}});
        }
        if (random.percent(chance))
            ids << sketch.add(Platform, anywhere(),
                              {{"starts_when", anyOf(platformStartNames, random)},
                               {"falls_when_ridden", flag()},
                               {"end_pause", number(0, 1)},
                               {"speed", number(20, 400)}},
                              {{0, 0}, QPointF(random.between(-99, 99), random.between(-99, 99))});
        for (const int id : std::as_const(ids)) {
            QList<int> wires(random.below(5));
            std::ranges::generate(wires, [&] { return ids[random.below(static_cast<int>(ids.size()))]; });
            setWires(sketch.map.object(id)->properties, wires);
        }
    }

    static std::shared_ptr<const Level> randomLevel(Random& random) {
        const QString marks = "####/\\-^H%!";
        QStringList rows(16, QString(40, u' '));
        for (QString& row : rows) {
            for (QChar& cell : row)
                cell = random.percent(20) ? marks[random.below(static_cast<int>(marks.size()))] : u' ';
            row.replace(1, 3, "   ");
            // A wall one cell thick, from top to bottom.
            row[30] = u'#';
        }
        rows.last()[2] = u'@';
        Sketch sketch(rows << QString(40, u'#'));
        sketch.set({{"hearts", "99"},
                    {"feel", random.percent(50) ? "classic" : "platform"},
                    {"scroll", random.percent(30) ? "600" : "0"}});
        const auto anywhere = [&] { return QPoint(random.between(5, 28), random.between(2, 15)); };
        const QStringList enemies = sketch.enemies.names();
        for (int count = 0; count < 3; ++count) {
            sketch.add(ThingKind::Platform, anywhere(), {{"speed", QString::number(random.between(20, 400))}},
                       {{0, 0}, QPointF(random.between(-300, 300), random.between(-300, 300))});
            const int door =
                sketch.add(ThingKind::Door, anywhere(), {{"open", random.percent(50) ? "true" : "false"}});
            sketch.add(ThingKind::Trigger, anywhere(), {{"target", QString::number(door)}});
            sketch.add(ThingKind::Enemy, anywhere(),
                       {{"enemy", enemies[random.below(static_cast<int>(enemies.size()))]}});
        }
        if (random.percent(75))
            addToys(sketch, random, {4, 2, 24, 14}, 90);
        return sketch.level();
    }

    static Script randomScript(Random& random, Ticks ticks) {
        Script script{.options = {.seed = random.next(), .players = random.between(1, 2)}, .end = ticks};
        for (Ticks tick = 0; tick < ticks; tick += random.between(0, 9)) {
            const Button button = buttonNames[random.below(buttonNames.size())].value;
            script.inputs.push_back(
                {timeOf(tick), button, random.percent(button == Button::Right ? 80 : 40), random.below(2)});
        }
        return script;
    }

private slots:
    void noInputPutsHerInOrThroughAWall() {
        for (std::uint64_t seed = 1; seed <= 300; ++seed) {
            Random random(seed);
            const auto level = randomLevel(random);
            for (Run run(level, randomScript(random, 2400)); !run.isOver(); run.step()) {
                for (const Knight& knight : run.state().playing()) {
                    const bool isFree = !Collider(run.state(), *level).blocks(knight.box());
                    if (knight.isAlive() &&
                        (!isFree || knight.feet.x > 30 * cellSide || knight.feet.y > 16 * cellSide))
                        QFAIL(qPrintable(QString("seed %1, tick %2").arg(seed).arg(run.state().tick)));
                }
            }
        }
    }

    void noCrateEndsUpInAWall() {
        for (std::uint64_t seed = 1; seed <= 100; ++seed) {
            Random random(seed);
            const auto level = randomLevel(random);
            Run run(level, randomScript(random, 2400));
            const auto stuck = [&] {
                return std::ranges::count_if(run.state().crates, [&](const Crate& crate) {
                    return level->terrain.blocks(crate.box());
                });
            };
            const auto atFirst = stuck();
            for (; !run.isOver(); run.step())
                QVERIFY2(stuck() <= atFirst, qPrintable(QString::number(seed)));
        }
    }

    void aTangleOfGatesNeitherHangsNorGrows() {
        Random random;
        Sketch sketch = flatSketch();
        constexpr int gates = 200;
        const int first = sketch.map.nextObjectId;
        for (int gate = 0; gate < gates; ++gate) {
            const int id = sketch.add(ThingKind::Gate, {1, 1},
                                      {{"gate", anyOf(gateNames, random)},
                                       {"seconds", "0.1"},
                                       {"inverts", random.percent(60) ? "true" : "false"}});
            setWires(sketch.map.object(id)->properties,
                     {id, first + random.below(gates), first + random.below(gates)});
        }
        Pilot pilot(sketch.level());
        pilot.run(6000);
        // They are still changing, each at most once in each of the 12 ticks of its delay.
        QVERIFY(!pilot.state.timers.empty() && pilot.state.timers.size() <= std::size_t{gates} * 12);
    }

    /// So no level that a run wins is called impossible, wherever its exit is.
    void noRunGetsWhereTheProofSaysSheCannot() {
        const QString marks = "####/\\-^H%!";
        int cellsRuledOut = 0;
        for (std::uint64_t seed = 1; seed <= 250; ++seed) {
            Random random(seed);
            QStringList rows(40, QString(14, u' '));
            for (int count = 0; count < 16; ++count)
                rows[random.between(20, 37)][random.below(14)] =
                    marks[random.below(static_cast<int>(marks.size()))];
            rows[random.between(4, 30)].fill(random.percent(40) ? u'#' : u' ');
            rows.last()[2] = u'@';
            Sketch sketch(rows << (seed % 2 == 0 ? "####  #  #####" : "##############"));
            sketch.set({{"hearts", "99"}});
            addToys(sketch, random, {0, 26, 14, 14}, seed % 5 == 0 ? 90 : 25);
            const auto level = sketch.level();
            const Reach reach(*level);
            cellsRuledOut += reach.touches(boxOfCell(7, 0)) ? 0 : 1;
            for (Run run(level, randomScript(random, 3000)); !run.isOver(); run.step())
                QVERIFY2(reach.touches(boxOn(
                             feetOf(run.state().knights[0].box()) - Vec{0, crouchingSize.y - 2}, {2, 2})),
                         qPrintable(QString("seed %1, tick %2").arg(seed).arg(run.state().tick)));
        }
        QVERIFY(cellsRuledOut > 80);
    }

    void rewindingAndReplayingGivesTheSameState() {
        for (std::uint64_t seed = 1; seed <= 60; ++seed) {
            Random random(seed);
            const auto level = randomLevel(random);
            Run run(level, randomScript(random, 1200));
            run.advanceTo(random.below(1200));
            Run rewound = run;
            run.advanceTo(1200);
            Events told;
            rewound.advanceTo(1200, &told);
            QVERIFY(rewound.state() == run.state());

            run.takeOver();
            Script script = readScript(writeReplay(run, {}));
            script.options.seed = run.state().seed;
            Run replayed(level, script);
            replayed.advanceTo(1200);
            QVERIFY(replayed.state() == run.state());
        }
    }
};

TRICADE_TEST_SUITE(PropertiesTest)

} // namespace tricade::knight

#include "properties_test.moc"
