#include "games/knight/solver/hunt.h"
#include "tests/knight/sketch.h"

namespace tricade::knight {

class HuntTest : public QObject {
    Q_OBJECT

    static std::vector<Finding> findingsIn(Sketch& sketch) {
        std::vector<Finding> findings;
        const HuntEnd end =
            hunt(*sketch.level(),
                 {[] { return true; }, [&](const Finding& finding) { findings.push_back(finding); }});
        return end == HuntEnd::Finished ? findings : std::vector<Finding>(99);
    }

    static bool stillHolds(Sketch& sketch, const Finding& finding) {
        return tryAgain(sketch.level(), finding, [] { return true; }).value().holds;
    }

    static Sketch corridor() {
        return Sketch({"####################", "                    ", "                    ",
                       "                    ", "                    ", "                    ",
                       "                    ", " @                 E", "####################"});
    }

private slots:
    void aLowDoorLetsHerSkipItsKeyUntilItIsRaised() {
        Sketch sketch = corridor();
        sketch.add(ThingKind::Key, {5, 7}, {{"route_mark", "required"}});
        const int door = sketch.add(ThingKind::Door, {12, 7});
        const std::vector<Finding> findings = findingsIn(sketch);
        QCOMPARE(findings.size(), 1U);
        Run run(sketch.level(), findings[0].trail.value());
        run.advanceTo(100'000);
        QCOMPARE(run.state().outcome, Outcome::Won);
        QVERIFY(!run.state().used[2]);
        QVERIFY(stillHolds(sketch, findings[0]));

        sketch.map.object(door)->position.setY(32);
        sketch.map.object(door)->size.setHeight(7 * 32);
        QVERIFY(!stillHolds(sketch, findings[0]));
        QVERIFY(!findingsIn(sketch).at(0).trail);
    }

    void fightsPlacesAndMovesCanBeMarked() {
        Sketch sketch = corridor();
        sketch.set({{"optional_moves", "dash"}});
        const int door = sketch.addArea(ThingKind::Door, {15, 1, 1, 7});
        sketch.add(ThingKind::Enemy, {5, 7}, {{"enemy", "plant"}, {"route_mark", "required"}});
        sketch.add(ThingKind::Enemy, {11, 7},
                   {{"enemy", "plant"}, {"route_mark", "required"}, {"target", QString::number(door)}});
        sketch.addArea(ThingKind::Waypoint, {8, 1, 1, 7});
        sketch.addArea(ThingKind::Waypoint, {17, 7, 1, 1});
        QString found;
        for (const Finding& finding : findingsIn(sketch))
            found += finding.trail ? '1' : '0';
        QCOMPARE(found, "10011");
    }

    void aPitTooDeepToLeaveIsADeadEndUntilItHasALadder() {
        QStringList rows{"              ", "              ", "              ", " @           E"};
        for (int row = 0; row < 6; ++row)
            rows << "######   #####";
        Sketch sketch(rows << "##############");
        const std::vector<Finding> findings = findingsIn(sketch);
        QCOMPARE(findings.size(), 1U);
        Run run(sketch.level(), findings[0].trail.value());
        run.advanceTo(100'000);
        QCOMPARE(run.state().knights[0].feet.y, 10 * cellSide);

        for (int row = 4; row < 10; ++row)
            rows[row][8] = u'H';
        Sketch mended(rows);
        QVERIFY(!stillHolds(mended, findings[0]));
        QVERIFY(findingsIn(mended).empty());
    }

    void aKeySpentOnTheWrongDoorIsADeadEnd() {
        Sketch sketch({"##################", "                  ", "                  ", "        @        E",
                       "##################"});
        sketch.add(ThingKind::Key, {10, 3});
        for (const int column : {3, 14})
            sketch.add(ThingKind::Door, {column, 3});
        const std::vector<Finding> findings = findingsIn(sketch);
        QCOMPARE(findings.size(), 1U);
        QVERIFY(findings[0].place.x < 5 * cellSide);
    }

    void aTimedSwitchThatRunsOutMakesNoDeadEnd() {
        QStringList rows(7, QString(70, u' '));
        rows.first().fill(u'#');
        rows.last()[2] = u'@';
        rows.last()[68] = u'E';
        Sketch sketch(rows << QString(8, u'#') + "   " + QString(59, u'#'));
        const QString gate = QString::number(
            sketch.add(ThingKind::Gate, {1, 1},
                       {{"target", QString::number(sketch.addArea(ThingKind::Door, {64, 1, 1, 6}))}}));
        sketch.add(ThingKind::Switch, {13, 6}, {{"seconds", "8"}, {"target", gate}});
        sketch.add(ThingKind::Switch, {60, 6}, {{"switch", "lever"}, {"target", gate}});
        QVERIFY(findingsIn(sketch).empty());
    }

    void soIsADropWithoutTheKeyFromLongBefore() {
        QStringList rows(4, QString(200, u' '));
        rows.first().fill(u'#');
        rows.last()[2] = u'@';
        for (int row = 0; row < 6; ++row)
            rows << QString(170, u'#') + QString(30, u' ');
        rows.last()[198] = u'E';
        Sketch sketch(rows << QString(200, u'#'));
        sketch.add(ThingKind::Key, {0, 3});
        sketch.addArea(ThingKind::Door, {190, 1, 1, 9});
        const Finding finding = findingsIn(sketch).at(0);
        QCOMPARE(finding.place.y, 10 * cellSide);
        QVERIFY(finding.place.x < 181 * cellSide);
    }

    void soIsACheckpointThatLeavesTheKeyBehind() {
        Sketch sketch({"##############", "              ", " @            ", "####          ",
                       "####          ", "####          ", "####          ", "####          ",
                       "####         E", "##############"});
        sketch.addArea(ThingKind::Key, {3, 1, 1, 2});
        const int checkpoint = sketch.add(ThingKind::Checkpoint, {8, 8});
        sketch.addArea(ThingKind::Door, {11, 1, 1, 8});
        QCOMPARE(findingsIn(sketch).at(0).trail.value().options.checkpoint, checkpoint);
    }
};

TRICADE_TEST_SUITE(HuntTest)

} // namespace tricade::knight

#include "hunt_test.moc"
