#include "editors/chart/chart_editor.h"
#include "editors/chart/module.h"
#include "editors/chart/song_panel.h"
#include "games/core/files.h"
#include "games/core/random.h"
#include "games/taptap/scene/session.h"
#include "tests/audio/test_sounds.h"
#include "tests/editors/chart/made_music.h"
#include "tests/support/editor_rig.h"
#include "tests/taptap/fixtures.h"

#include <QComboBox>
#include <QDir>

#include <numeric>

namespace tricade::taptap::test {
using namespace tricade::test;

class ChartEditorTest : public QObject {
    Q_OBJECT

    std::unique_ptr<EditorRig> m_rig;

    ChartEditor& editor() { return dynamic_cast<ChartEditor&>(*m_rig->workspace->currentEditor()); }
    ChartCursor& cursor() { return editor().chartCursor(); }
    ChartCanvas* canvas() { return &editor().canvas(); }
    const Song& song() { return cursor().document().song(); }
    QPoint at(int lane, Ticks tick) { return canvas()->chartGeometry().centreOf(lane, tick).toPoint(); }

    static void keys(std::initializer_list<QKeyCombination> combinations) {
        for (const QKeyCombination key : combinations)
            pressKey(key);
    }

    bool open(const QString& path) {
        const bool opened = (path.isEmpty() ? m_rig->workspace->create("song")
                                            : m_rig->workspace->open("song", path)) != nullptr;
        return opened && QTest::qWaitFor([this] { return canvas()->hasFocus() && canvas()->height() > 400; },
                                         tricade::test::patienceMillis);
    }

    bool saveAndReopen() {
        pressSave();
        const QString path = editor().document().path();
        return !editor().document().isModified() && m_rig->workspace->closeAll() && open(path);
    }

    /// The menu's Undo and Redo change their text with every step.
    bool run(const QString& command) {
        if (command == "Undo")
            editor().document().undoStack().undo();
        else if (command == "Redo")
            editor().document().undoStack().redo();
        else
            return m_rig->trigger(command);
        return true;
    }

private slots:
    void init() {
        SKIP_WITHOUT_DISPLAY();
        m_rig = std::make_unique<EditorRig>(std::vector{chartEditorKind()});
        QVERIFY(showWindow(m_rig->window));
    }

    void cleanup() { m_rig.reset(); }

    void aNewSongIsMadeTestedSavedAndReopened() {
        QVERIFY(open({}));
        const QTemporaryDir elsewhere;
        writeTone(elsewhere.filePath("My Tune.wav"), 440, 5);
        editor().panel().setMusic(elsewhere.filePath("My Tune.wav"));
        keys({Qt::Key_1, Qt::Key_Down, Qt::Key_Right, Qt::Key_Down, Qt::Key_4, Qt::Key_2,
              Qt::CTRL | Qt::Key_Z});
        const Notes expected{{0, 0}, {32, 3}};
        QVERIFY(cursor().notes() == expected);

        pressKey(Qt::Key_F5);
        QTRY_VERIFY(m_rig->workspace->isTesting());
        const Session& session = dynamic_cast<Session&>(*m_rig->screen->session());
        QCOMPARE(session.match().chart(0).rows.size(), 2U);
        pressKey(Qt::Key_Up);
        QCOMPARE(session.match().inputs().size(), 2U);
        pressKey(Qt::Key_Escape);
        QTRY_VERIFY(!m_rig->workspace->isTesting() && canvas()->hasFocus());
        QCOMPARE(cursor().tick(), 32);

        QVERIFY(saveAndReopen());
        QVERIFY(cursor().notes() == expected);
        QCOMPARE(song().details.music, "My Tune.wav");
        QCOMPARE(cursor().document().musicFile(), m_rig->folder.filePath("songs/My Tune/My Tune.wav"));
        QVERIFY(editor().document().problems().empty() && m_rig->scores.isEmpty());
    }

    void mouseAndFingerPlaceAndRemove() {
        QVERIFY(open({}));
        QTest::mouseClick(canvas(), Qt::LeftButton, {}, at(1, 48) + QPoint(5, 9));
        drag(canvas(), at(2, 24), at(2, 120));
        tap(canvas(), at(3, 96));
        QTRY_VERIFY((cursor().notes() == Notes{{24, 2, NoteType::Hold, 120}, {48, 1}, {96, 3}}));
        QTest::mouseClick(canvas(), Qt::LeftButton, {}, at(2, 72));
        QTest::mouseClick(canvas(), Qt::RightButton, {}, at(3, 96));
        QVERIFY((cursor().notes() == Notes{{48, 1}}));
        QCOMPARE(editor().document().undoStack().count(), 5);
    }

    void aKeyHeldWhileMovingDrawsOverWhatIsThere() {
        QVERIFY(open({}));
        keys({Qt::Key_Down, Qt::Key_M, Qt::Key_3, Qt::Key_Up, Qt::Key_R});
        QTest::keyPress(canvas(), Qt::Key_3);
        keys({Qt::Key_PageDown});
        QTest::keyRelease(canvas(), Qt::Key_3);
        QVERIFY((cursor().notes() == Notes{{0, 2, NoteType::Roll, 192}}));
        keys({Qt::CTRL | Qt::Key_Z});
        QVERIFY((cursor().notes() == Notes{{24, 2, NoteType::Mine}}));
    }

    void notesAreRecordedWhileTheSongPlays() {
        QVERIFY(open({}));
        pressKey(Qt::Key_Space);
        QTRY_VERIFY(cursor().tick() > 30);
        pressKey(Qt::Key_2);
        QVERIFY(editor().transport().isPlaying());
        pressKey(Qt::Key_Space);
        QVERIFY(!m_rig->audio.isMusicPlaying());
        QCOMPARE(cursor().notes().size(), 1U);
        QVERIFY(cursor().notes()[0].tick >= 24 && cursor().notes()[0].tick % 24 == 0 &&
                cursor().tick() % 24 == 0);
    }

    void aFieldCanBeTypedInWhileTheSongPlays() {
        QVERIFY(open({}));
        pressKey(Qt::Key_Space);
        auto* title = editor().panel().findChild<QWidget*>("Title");
        title->setFocus();
        QTest::keyClicks(title, "No 1");
        QTRY_VERIFY(cursor().tick() > 10);
        pressKey(Qt::Key_Return);
        QCOMPARE(song().details.title, "No 1");
        QVERIFY(editor().transport().isPlaying() && cursor().notes().empty());
    }

    void aSelectionIsCutMirroredAndPastedIntoAnotherChart() {
        QVERIFY(open({}));
        keys({Qt::Key_1, Qt::Key_Tab, Qt::Key_Down, Qt::Key_2, Qt::Key_Tab, Qt::Key_Down, Qt::Key_3,
              Qt::CTRL | Qt::Key_M, Qt::CTRL | Qt::Key_X});
        QVERIFY(m_rig->trigger("New Chart"));
        keys({Qt::CTRL | Qt::Key_V});
        QVERIFY((song().charts[0].notes == Notes{{48, 2}}));
        QVERIFY((song().charts[1].notes == Notes{{48, 3}, {72, 2}}));
    }

    void timingIsEditedAtTheCursor() {
        QVERIFY(open({}));
        keys({Qt::Key_PageDown, Qt::Key_1});
        editor().showTimingPanel();
        QVERIFY(m_rig->typeInto("Tempo", "240") && m_rig->typeInto("First beat at", "0.25") &&
                m_rig->typeInto("Stop", "2"));
        canvas()->setFocus();
        keys({Qt::Key_PageDown, Qt::Key_1});
        QCOMPARE(stepTimes(song()), (std::vector<qint64>{1'250'000, 4'250'000}));
    }

    void everyKindOfTimingIsSaved() {
        QVERIFY(open({}));
        keys({Qt::Key_PageDown});
        editor().showTimingPanel();
        QVERIFY(m_rig->typeInto("Delay", "1") && m_rig->typeInto("Warp", "2") &&
                m_rig->typeInto("Fakes for", "3") && m_rig->typeInto("Scroll", "4") &&
                m_rig->typeInto("Speed", "5") && m_rig->typeInto("Reached in", "6") &&
                m_rig->typeInto("Label", "Chorus"));
        QVERIFY(saveAndReopen());
        const TimingData& timing = song().timing;
        QVERIFY((timing.delays == BeatValues{{192, 1}} && timing.warps == BeatValues{{192, 2}}));
        QVERIFY((timing.fakes == BeatValues{{192, 3}} && timing.scrolls.back() == BeatValue{192, 4}));
        QVERIFY(
            (timing.speeds.back() == SpeedChange{192, 5, 6} && timing.labels.back() == Label{192, "Chorus"}));
    }

    void notesCanKeepTheirTimes() {
        QVERIFY(open({}));
        cursor().stroke(0, 96, 192);
        cursor().setNotesKeepTimes(true);
        cursor().editTiming("Tempo", [](TimingData& timing) { timing.bpms = {{0, 180}}; });
        QVERIFY((cursor().notes() == Notes{{144, 0, NoteType::Hold, 288}}));
        const Song before = song();
        cursor().editTiming("Offset", [](TimingData& timing) { timing.offset = -5; });
        QVERIFY(song() == before);
    }

    void beatLinesAreDragged() {
        QVERIFY(open({}));
        const auto dragBeat = [this](Qt::KeyboardModifiers modifiers, Ticks from, Ticks to) {
            const QPoint end = at(0, to);
            QTest::mousePress(canvas(), Qt::LeftButton, modifiers, at(0, from));
            QMouseEvent move(QEvent::MouseMove, end, end, Qt::NoButton, Qt::LeftButton, modifiers);
            QCoreApplication::sendEvent(canvas(), &move);
            QTest::mouseRelease(canvas(), Qt::LeftButton, modifiers, end);
        };
        dragBeat(Qt::ControlModifier, 48, 60);
        QCOMPARE(song().timing.offset, -0.125);
        dragBeat(Qt::ControlModifier | Qt::ShiftModifier, 96, 120);
        QVERIFY((song().timing.bpms == BeatValues{{0, 96}, {96, 120}}));
    }

    void aBoxIsSelectedMovedAndReshaped() {
        QVERIFY(open({}));
        cursor().replace("Fill", {}, {{24, 0}, {24, 3}, {50, 1}});
        drag(canvas(), at(0, 24) - QPoint(60, 0), at(1, 72));
        QTRY_VERIFY((cursor().selectedNotes() == Notes{{24, 0}, {50, 1}}));
        drag(canvas(), at(0, 24), at(1, 48));
        QTRY_VERIFY((cursor().notes() == Notes{{24, 3}, {48, 1}, {74, 2}}));
        QVERIFY(m_rig->trigger("Quantise to the Snap") && m_rig->trigger("To Twice the Length") &&
                m_rig->trigger("Flip Up and Down") && m_rig->trigger("Shift Earlier"));
        QVERIFY((cursor().notes() == Notes{{24, 2}, {24, 3}, {72, 1}}));
    }

    void aKeyKeptDownRecordsAHold() {
        QVERIFY(open({}));
        pressKey(Qt::Key_Space);
        QTest::keyPress(canvas(), Qt::Key_3);
        QCOMPARE(cursor().notes().size(), 1U);
        const Ticks head = cursor().notes()[0].tick;
        QTRY_VERIFY(cursor().tick() > head + ticksPerBeat);
        QTest::keyRelease(canvas(), Qt::Key_3);
        QCOMPARE(cursor().notes().size(), 1U);
        QVERIFY(cursor().notes()[0].tick == head && cursor().notes()[0].lastTick() >= head + ticksPerBeat);
    }

    void enterInAFieldGivesTheKeysBackToTheLanes() {
        QVERIFY(open({}));
        QVERIFY(m_rig->typeInto("Title", "Typed"));
        QTRY_VERIFY(canvas()->hasFocus());
    }

    void aSelectionLoops() {
        QVERIFY(open({}));
        cursor().select(0, 96);
        cursor().moveTo(72);
        keys({Qt::Key_F9, Qt::Key_Space});
        QTRY_VERIFY(cursor().tick() < 48);
        QVERIFY(editor().transport().isPlaying());
    }

    void bareMusicBecomesFiveCharts() {
        QVERIFY(open({}));
        const QTemporaryDir elsewhere;
        MadeMusic{.bpm = 132}.writeTo(elsewhere.filePath("Made.wav"));
        editor().startFromMusic(elsewhere.filePath("Made.wav"));
        // The double tempo comes second, and choosing it leaves the drafted steps on the music.
        const Ticks firstStep = cursor().notes().front().tick;
        emit editor().findChild<QComboBox*>("offers")->activated(1);
        QCOMPARE(song().timing.bpms.front().value, 264.0);
        QVERIFY(cursor().notes().front().tick >= 2 * firstStep);
        QVERIFY(run("Undo") && saveAndReopen());
        QVERIFY((song().timing.bpms == BeatValues{{0, 132}}));
        QCOMPARE(song().charts.size(), 5U);
        QVERIFY(editor().document().problems().empty());
        QTRY_VERIFY(editor().listener().features());

        cursor().setChart(3);
        const Song drafted = song();
        const TickSpan span{4 * ticksPerMeasure, 8 * ticksPerMeasure};
        cursor().select(span.start, span.end - 1);
        cursor().erase();
        QVERIFY(m_rig->trigger("Draft the Selection or Chart"));
        QVERIFY(!notesIn(cursor().notes(), span).empty());
        QVERIFY(notesIn(cursor().notes(), {span.end, lastTick}) ==
                notesIn(drafted.charts[3].notes, {span.end, lastTick}));
        QVERIFY(m_rig->trigger("Delete Chart") && m_rig->trigger("Draft the Missing Difficulties"));
        QCOMPARE(song().charts.size(), 5U);
        QVERIFY(song().charts[0] == drafted.charts[0]);
    }

    void theLaneKeysNeedNoShiftOnAzerty() {
        QVERIFY(open({}));
        // The key of 2, which X numbers 11, has é there.
        for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
            QKeyEvent event(type, Qt::Key_Eacute, Qt::NoModifier, 11, 0, 0);
            QCoreApplication::sendEvent(canvas(), &event);
        }
        QVERIFY(cursor().notes() == (Notes{{0, 1}}));
    }

    void aBuiltInSongIsSavedAsTheUsersOwn() {
        QVERIFY(open(":/builtin/songs/Leaf Fall/Leaf Fall.ssc"));
        keys({Qt::Key_Home, Qt::Key_1});
        QVERIFY(saveAndReopen());
        QCOMPARE(QDir(m_rig->folder.filePath("songs/Leaf Fall")).entryList(QDir::Files),
                 (QStringList{"banner.png", "Leaf Fall.ogg", "Leaf Fall.ssc"}));
        QVERIFY(cursor().notes().front() == Note{});
    }

    void aRealSongChangesOnlyWhereItIsEdited() {
        SKIP_WITHOUT_SAMPLES();
        const QString path = m_rig->folder.filePath("copy/Goin' Under.sm");
        copyFile(samplePath("song/Goin' Under/Goin' Under.sm"), path);
        copyFile(samplePath("song/Goin' Under/Goin' Under.ogg"),
                 m_rig->folder.filePath("copy/Goin' Under.ogg"));
        const QByteArray before = readFile(path);
        QVERIFY(open(path));
        keys({Qt::Key_4, Qt::SHIFT | Qt::Key_F5});
        QTRY_VERIFY(m_rig->workspace->isTesting());
        QCOMPARE(dynamic_cast<Session&>(*m_rig->screen->session()).match().chart(0).rows[0].lanes, 0b1001U);
        pressKey(Qt::Key_Escape);
        QTRY_VERIFY(canvas()->hasFocus());
        QVERIFY(saveAndReopen());
        const QByteArray after = readFile(path);
        QCOMPARE(after.size(), before.size());
        QCOMPARE(std::inner_product(before.begin(), before.end(), after.begin(), 0, std::plus(),
                                    std::not_equal_to()),
                 1);
        QVERIFY(noteAt(cursor().notes(), 3, 32 * ticksPerBeat));
    }

    void randomEditsSaveWholeAndUndoToTheSameBytes() {
        const QString path = m_rig->folder.filePath("odd.ssc");
        const QByteArray bytes = sscText("#X:y;#BPMS:0=99;", "2000 0100 3000 00M0 0001 , 0300 0040", "#Y:z;");
        writeFile(path, bytes);
        QVERIFY(open(path));
        const QStringList commands{"Mirror",
                                   "Copy",
                                   "Paste",
                                   "Delete",
                                   "Undo",
                                   "Redo",
                                   "Duplicate Chart",
                                   "Delete Chart",
                                   "New Chart",
                                   "Easier Chart",
                                   "Start or End a Selection",
                                   "Finer Snap",
                                   "Roll",
                                   "Tap",
                                   "Mine",
                                   "Flip Up and Down",
                                   "Shift Earlier",
                                   "Shift Later",
                                   "Quantise to the Snap",
                                   "To Twice the Length",
                                   "To Two Thirds",
                                   "Estimate the Meter"};
        Random random;
        for (int step = 0; step < 400; ++step) {
            cursor().moveTo(cursor().snapped(random.below(48) / 4.0));
            if (random.percent(50))
                cursor().stroke(random.below(4), cursor().tick(), cursor().tick() + random.below(2) * 36);
            else
                QVERIFY(run(commands[random.below(commands.size())]));
            const Song reread = parseSong(editor().document().serializer(path)(), path);
            QVERIFY2(std::ranges::equal(reread.charts, song().charts, {}, &Chart::notes, &Chart::notes),
                     qPrintable(QString::number(step)));
        }
        editor().document().undoStack().setIndex(0);
        QCOMPARE(editor().document().serializer(path)(), bytes);
    }

    void randomEditsSurviveReopeningAndLeaveTheRestAlone() {
        const QString path = m_rig->folder.filePath("kept.ssc");
        const QByteArray head = "// by hand\n#VERSION:0.83;#ODD: a ;\n#BPMS:0=99;\n";
        const QByteArray tail =
            "#NOTEDATA:;#STEPSTYPE:dance-double;#NOTES:\n10000001 // wide\n;\n"
            "#NOTEDATA:;#STEPSTYPE:dance-single;#DIFFICULTY:Hard;#NOTES:\n0010\n 0000\n;\n";
        writeFile(path,
                  head + "#NOTEDATA:;#STEPSTYPE:dance-single;#DIFFICULTY:Easy;#NOTES:\n1000\n;\n" + tail);
        QVERIFY(open(path));
        const QStringList commands{
            "Mirror", "Shift Later", "Quantise to the Snap", "To Half the Length", "Cut", "Paste",
            "Undo",   "Redo"};
        Random random(3);
        for (int round = 0; round < 8; ++round) {
            for (int step = 0; step < 40; ++step) {
                const Ticks tick = random.below(400);
                cursor().select(tick, tick + random.below(200));
                cursor().stroke(random.below(4), tick, tick + random.below(2) * 30);
                QVERIFY(run(commands[random.below(commands.size())]));
            }
            const Song edited = song();
            QVERIFY(saveAndReopen());
            QVERIFY(std::ranges::equal(edited.charts, song().charts, {}, &Chart::notes, &Chart::notes));
            QVERIFY(readFile(path).startsWith(head) && readFile(path).endsWith(tail));
        }
    }
};

TRICADE_TEST_SUITE(ChartEditorTest)

} // namespace tricade::taptap::test

#include "chart_editor_test.moc"
