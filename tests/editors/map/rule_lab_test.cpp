#include "editors/map/board_editor.h"
#include "editors/map/board_widget.h"
#include "editors/map/lab/duel_page.h"
#include "editors/map/lab/rule_lab.h"
#include "editors/map/lab/trial_page.h"
#include "editors/map/module.h"
#include "games/core/files.h"
#include "games/interloper/content/board_text.h"
#include "games/interloper/content/content.h"
#include "games/interloper/content/rule_table.h"
#include "games/interloper/scene/session.h"
#include "tests/editors/tiling/map_rig.h"

#include <QCheckBox>
#include <QComboBox>
#include <QTreeWidget>

namespace tricade::test {

using namespace interloper;

class RuleLabTest : public QObject {
    Q_OBJECT

    template <class Widget>
    Widget& part(const QString& name = {}) const {
        return *m_rig->workspace->currentEditor()->findChild<Widget*>(name);
    }
    const RuleMix& mix() const {
        return dynamic_cast<RuleLab&>(*m_rig->workspace->currentEditor()).rules().file().mix;
    }
    QString rows(int set) const { return boardRows(part<DuelPage>().game(set).board()); }
    const Game& tested() const { return dynamic_cast<Session&>(*m_rig->screen->session()).game(); }

    void choose(const QString& box, const QString& text) const {
        auto& combo = part<QComboBox>(box);
        QVERIFY2(combo.findText(text) >= 0, qPrintable(text));
        combo.setCurrentIndex(combo.findText(text));
        emit combo.activated(combo.currentIndex());
    }

    void openLabOn(const QByteArray& board) const {
        writeFile(m_rig->folder.filePath("maps/Yard.board"), board);
        QVERIFY(m_rig->workspace->create("interloper-rules"));
        choose("Board", "Yard");
    }

    std::unique_ptr<MapRig> m_rig;

private slots:
    void init() {
        SKIP_WITHOUT_DISPLAY();
        m_rig = std::make_unique<MapRig>(std::vector{boardEditorKind(), ruleLabKind()});
        QVERIFY(showWindow(m_rig->window));
    }

    void cleanup() { m_rig.reset(); }

    void savingAChangedMixOffersToUpdateItsMaps() {
        const auto mapPath = [&](const QString& name) {
            return m_rig->folder.filePath("maps/" + name + ".board");
        };
        const auto walkOn = [&](const QString& name) {
            return puzzleFor({mapPath(name)}).mix.rules.grayWalk;
        };
        writeFile(mapPath("Made"), "rules: standard, gray-walk=3\n.@\n.\n");
        writeFile(mapPath("Other"), "rules: standard, gray-walk=5\n.@\n.\n");
        const QString path = m_rig->folder.filePath("rules/Brisk.json");
        writeFile(path, serializeRuleFile({"Brisk", parseFormula("standard, gray-walk=3")}));
        QVERIFY(m_rig->workspace->open("interloper-rules", path));
        for (const auto& [walk, answer, expected] :
             {std::tuple{"4", QMessageBox::No, 3}, {"6", QMessageBox::Yes, 6}}) {
            QString question;
            whenDialogOpens([&, button = answer](QDialog& dialog) {
                question = dynamic_cast<QMessageBox&>(dialog).text();
                dynamic_cast<QMessageBox&>(dialog).button(button)->click();
            });
            QVERIFY(m_rig->typeInto("Gray walk", walk));
            pressSave();
            QTRY_VERIFY(question.contains("made from \"Brisk\"?"));
            VERIFY_CONTAINS(question, "earlier rules: Made.");
            QCOMPARE(walkOn("Made"), expected);
        }
        QCOMPARE(walkOn("Other"), 5);
        QCOMPARE(nameOfRules(puzzleFor({mapPath("Made")}).mix, {mapPath("Made")}), "Brisk");
    }

    void aMixIsMadeSavedAndGivenToAMap() {
        QVERIFY(m_rig->workspace->create("interloper-rules"));
        for (const Rule& rule : ruleTable())
            QVERIFY2(m_rig->workspace->currentEditor()->findChild<QWidget*>(rule.name), qPrintable(rule.id));
        QVERIFY(m_rig->typeInto("Name", "Brisk"));
        QVERIFY(m_rig->typeInto("Gray walk", "3"));
        part<QCheckBox>("Capture").click();
        QCOMPARE(part<QTreeWidget>().topLevelItemCount(), 2);
        choose("Against", "Capture");
        QCOMPARE(part<QTreeWidget>().topLevelItemCount(), 4);
        QVERIFY(m_rig->trigger("Reset to the Preset") && mix() == RuleMix());
        m_rig->workspace->currentEditor()->document().undoStack().undo();
        QVERIFY(!part<QCheckBox>("Capture").isChecked());
        QVERIFY(m_rig->workspace->save(*m_rig->workspace->currentEditor()));
        QCOMPARE(readRuleFile(m_rig->folder.filePath("rules/Brisk.json")).mix.formula(),
                 "standard, gray-walk=3, capture=off");

        QVERIFY(m_rig->workspace->create("interloper-map"));
        QVERIFY(test::waitUntilDrawn(m_rig->window));
        choose("Rules", "Brisk");
        QCOMPARE(puzzleOfMap(m_rig->map(), {}).mix.rules.grayWalk, 3);
    }

    void theBotPlaysAMoveThatBothBoardsAllow() {
        openLabOn(".@\n.\n.\n.\n.\n.\n.\n.\n.\n.");
        QVERIFY(m_rig->typeInto("Gray walk", "4"));
        // Four cells down is the best move on the left, but the preset walks only two.
        for (int turn = 1; turn <= 2; ++turn) {
            part<DuelPage>().playBotMove();
            QCOMPARE(part<DuelPage>().game(0).turns(), turn);
            QCOMPARE(part<DuelPage>().game(1).turns(), turn);
        }
        QCOMPARE(rows(0), rows(1));
        QVERIFY(part<DuelPage>().game(1).player().cell.y() >= 2);
    }

    void bothBoardsTakeTheMoveAndARuleChangesMidGame() {
        openLabOn("goal: none\n.R2 . . .@ . .");
        QVERIFY(m_rig->typeInto("Walk per size", "0"));
        auto& board = part<BoardWidget>();
        QTest::mouseClick(&board, Qt::LeftButton, {}, board.centreOfCell({4, 0}));
        QCOMPARE(rows(0), ". .R2 . . .@ .");
        QCOMPARE(rows(1), ". . . .R2 .@ .");
        QVERIFY(m_rig->typeInto("Mob walk", "2"));
        board.setFocus();
        pressKey(Qt::Key_Z);
        QCOMPARE(rows(0), ". . . .R2 .@ .");
        QVERIFY(m_rig->trigger("Take Back") && m_rig->trigger("Replay"));
        QCOMPARE(rows(0), ". . .R2 . .@ .");
    }

    void aTestGoesOnUnderAChangedRule() {
        openLabOn("goal: none\n.@ . . . . . .");
        pressKey(Qt::Key_F5);
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Z, Qt::Key_Escape})
            pressKey(key);
        QTRY_VERIFY(!m_rig->workspace->isTesting());
        QCOMPARE(rows(0), ". .@ . . . . .");
        QVERIFY(m_rig->typeInto("Gray walk", "5"));
        pressKey(Qt::SHIFT | Qt::Key_F5);
        QVERIFY(m_rig->workspace->isTesting());
        QVERIFY(tested().player().cell == QPoint(1, 0) && tested().choiceAt({6, 0}));
    }

    void aThousandGamesTellTheSetsApart() {
        openLabOn("turn-limit: 1\n.@\n.\n.\n.");
        QVERIFY(m_rig->typeInto("Gray walk", "3"));
        QVERIFY(m_rig->trigger("Try 1,000 Games"));
        QTRY_VERIFY_WITH_TIMEOUT(!part<TrialPage>().isRunning(), 30000);
        const std::vector<Series> series = part<TrialPlots>().series();
        QCOMPARE(series[0].tally.wins, 1000);
        QCOMPARE(series[1].tally.deaths.size(), 1000U);
        // One of the random bot's four moves wins.
        QVERIFY(std::abs(series[2].tally.wins - 250) < 50 && series[3].tally.wins == 0);

        choose("Board", "A new board");
        QVERIFY(m_rig->trigger("Try 1,000 Games") && part<TrialPage>().isRunning());
        QVERIFY(clickButton(m_rig->window, "tryGames") && !part<TrialPage>().isRunning());
    }
};

TRICADE_TEST_SUITE(RuleLabTest)

} // namespace tricade::test

#include "rule_lab_test.moc"
