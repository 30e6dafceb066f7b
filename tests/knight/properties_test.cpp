#include "games/knight/rules/collision.h"
#include "tests/knight/sketch.h"

namespace tricade::knight {

class PropertiesTest : public QObject {
    Q_OBJECT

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
