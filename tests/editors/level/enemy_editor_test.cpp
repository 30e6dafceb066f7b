#include "editors/level/arena.h"
#include "editors/level/enemy/enemy_editor.h"
#include "editors/level/enemy/state_graph.h"
#include "editors/level/module.h"
#include "games/knight/content/enemy_file.h"
#include "tests/support/editor_rig.h"

#include <QComboBox>
#include <QPainter>

namespace tricade::knight {

class EnemyEditorTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::EditorRig> m_rig;

    EnemyEditor& editor() { return *static_cast<EnemyEditor*>(m_rig->workspace->currentEditor()); }
    const EnemyKind& kind() { return editor().enemyDocument().kind(); }

private slots:
    void init() {
        SKIP_WITHOUT_DISPLAY();
        m_rig = std::make_unique<test::EditorRig>(std::vector{enemyEditorKind()});
        QVERIFY(test::showWindow(m_rig->window));
        QVERIFY(m_rig->trigger("Enemy"));
    }

    void cleanup() { m_rig.reset(); }

    void editUndoTestSaveAndReopen() {
        QVERIFY(m_rig->typeInto("Title", "Tank"));
        QVERIFY(m_rig->typeInto("Health", "7"));
        QCOMPARE(editor().arena().state().enemies.at(0).health, 7);
        QVERIFY(m_rig->trigger("Add a State"));
        editor().findChild<QComboBox*>("Movement")->setCurrentIndex(static_cast<int>(Movement::Hop));
        auto* graph = editor().findChild<StateGraph*>();
        test::drag(graph, graph->placeOf(0).center().toPoint(), graph->placeOf(1).center().toPoint());
        QCOMPARE(kind().states[0].transitions.at(0).to, 1);
        test::pressKey(Qt::CTRL | Qt::Key_Z);
        QVERIFY(kind().states[0].transitions.isEmpty());
        test::pressKey(Qt::CTRL | Qt::Key_Y);

        test::pressKey(Qt::Key_F5);
        QCOMPARE(m_rig->screen->phase(), GameScreen::Phase::Running);
        test::pressKey(Qt::Key_Escape);
        QTRY_VERIFY(!m_rig->workspace->isTesting());
        const EnemyKind edited = kind();
        test::pressSave();
        test::pressKey(Qt::CTRL | Qt::Key_W);
        QVERIFY(m_rig->workspace->open("enemy", m_rig->folder.filePath("enemies/tank.json")));
        QVERIFY(kind() == edited);
        QCOMPARE(kind().states.at(1).movement, Movement::Hop);
    }

    void theKnightInTheArenaCanBePlayedAndKeepsHerPlace() {
        const auto x = [&] { return editor().arena().state().knights[0].feet.x; };
        const Length start = x();
        QTest::keyPress(&editor().arena(), Qt::Key_Right);
        QTRY_VERIFY(x() > start + cellSide);
        QTest::keyRelease(&editor().arena(), Qt::Key_Right);
        QVERIFY(m_rig->typeInto("Points", "5"));
        QVERIFY(x() > start + cellSide);
    }

    void removingAndReorderingStatesKeepsTransitionsRight() {
        QVERIFY(m_rig->workspace->open("enemy", ":/builtin/enemies/boar.json"));
        // graze → snort → charge → dazed → graze
        editor().enemyDocument().removeState(1);
        editor().enemyDocument().makeFirst(2);
        QCOMPARE(kind().states[0].name, QString("dazed"));
        QCOMPARE(kind().states[kind().states[0].transitions.at(0).to].name, QString("graze"));
        QVERIFY(kind().states[1].transitions.isEmpty());
        const Problems problems = editor().document().problems();
        VERIFY_CONTAINS(problems.at(0).message, "\"charge\": nothing leads to it");
    }

    void aSheetBecomesFramesAndMasksInTheProject() {
        QImage sheet(60, 20, QImage::Format_ARGB32);
        sheet.fill(Qt::transparent);
        for (int frame = 0; frame < 3; ++frame)
            QPainter(&sheet).fillRect(frame * 20 + 4, 10 - frame, 8, 10 + frame, Qt::red);
        const QTemporaryDir elsewhere;
        QVERIFY(sheet.save(elsewhere.filePath("blob.png")));
        test::whenDialogOpens([](QDialog& dialog) { dialog.accept(); });
        editor().importSheet(elsewhere.filePath("blob.png"));
        QVERIFY(m_rig->workspace->save(editor()));

        const Figure figure = readEnemy(editor().document().path()).figure;
        QCOMPARE(figure.sheet, m_rig->folder.filePath("enemies/blob.png"));
        QCOMPARE(figure.frameSize, QSize(20, 20));
        QCOMPARE(figure.animations.at(0).masks.at(2).bounds(), QRect(-6, -12, 8, 12));
    }
};

TRICADE_TEST_SUITE(EnemyEditorTest)

} // namespace tricade::knight

#include "enemy_editor_test.moc"
