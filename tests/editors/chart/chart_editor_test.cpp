
#include "editors/chart/panels/song_panel.h"
#include "games/core/files.h"
#include "games/core/random.h"
#include "games/taptap/scene/session.h"
#include "tests/audio/test_sounds.h"
#include "tests/editors/chart/chart_rig.h"
#include "tests/taptap/fixtures.h"

#include <QAbstractItemView>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QMenu>
#include <QMenuBar>

#include <numeric>

namespace tricade::taptap::test {

class ChartEditorTest : public QObject, ChartRig {
    Q_OBJECT

    /// A change under which the notes keep their times must keep every row, each within a 192nd of its time.
    void editTimingAtRandom(Random& random) {
        TimingEditor& timing = editor().timingEditor();
        const Song before = song();
        const Ticks tick = cursor().tick();
        const double value = random.between(1, 4) / 4.0;
        const int kind = random.below(11);
        timing.keep = static_cast<TimingEditor::Keep>(random.below(2));
        if (kind == 0)
            return timing.insert(random.between(-4, 4) * 24,
                                 static_cast<TimingEditor::Reach>(random.below(2)));
        if (kind == 9) {
            const TickSpan span{tick, tick + random.between(2, 8) * ticksPerBeat};
            const Ticks length = span.end - span.start + random.between(-1, 1) * ticksPerBeat;
            const double seconds = cursor().timing().secondsAt(span.end + ticksPerBeat);
            timing.evenOut(span, length);
            QVERIFY(song() == before ||
                    std::abs(cursor().timing().secondsAt(tick + length + ticksPerBeat) - seconds) < 0.001);
            return;
        }
        if (kind == 10) {
            timing.startMeasure();
        } else if (kind == 1) {
            timing.setOwnTiming(random.percent(50));
        } else if (kind == 2) {
            timing.adopt({.offset = value, .bpms = {{0, 100 + 80 * value}}});
        } else {
            timing.edit("Change", [&](TimingData& data) {
                const std::array lists{&data.stops, &data.delays, &data.fakes, &data.scrolls};
                if (kind == 3)
                    data.offset = value;
                else if (kind == 4)
                    setValueAt(data.bpms, tick, 100 + 80 * value);
                else
                    setValueAt(*lists[kind - 5], tick, value);
            });
        }
        for (std::size_t chart = 0; chart < before.charts.size(); ++chart) {
            const Notes& was = before.charts[chart].notes;
            const Notes& is = song().charts[chart].notes;
            const Timing from(before.timingOf(before.charts[chart]));
            const Timing to(song().timingOf(song().charts[chart]));
            const auto keepsItsTime = [&](const Note& a, const Note& b) {
                return a.lane == b.lane && a.type == b.type &&
                       std::abs(from.secondsAt(a.tick) - to.secondsAt(b.tick)) <
                           60 / to.bpmAt(b.tick) / ticksPerBeat;
            };
            QVERIFY(timing.keep == TimingEditor::Keep::Beats && kind != 10
                        ? was == is
                        : std::ranges::equal(was, is, keepsItsTime));
        }
    }

private slots:
    void init() {
        SKIP_WITHOUT_DISPLAY();
        QVERIFY(showRig());
    }

    void cleanup() { m_rig.reset(); }

    void aNewSongIsMadeTestedSavedAndReopened() {
        QVERIFY(open({}));
        const QTemporaryDir elsewhere;
        writeTone(elsewhere.filePath("My Tune.wav"), 440, 5);
        editor().songPanel().setMusic(elsewhere.filePath("My Tune.wav"));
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
        auto* title = editor().songPanel().findChild<QWidget*>("Title");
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

    void pastingReplacesAndSelectsAndMergingIsAnotherCommand() {
        QVERIFY(open({}));
        cursor().replace("Fill", {}, {{24, 0}, {192, 1}, {240, 2}, {288, 3}, {312, 3}});
        cursor().select(0, 96);
        keys({Qt::CTRL | Qt::Key_C, Qt::Key_Escape, Qt::Key_PageDown, Qt::CTRL | Qt::Key_V});
        QVERIFY((cursor().notes() == Notes{{24, 0}, {216, 0}, {312, 3}}));
        QVERIFY((cursor().selection() == TickSpan{192, 289}));
        keys({Qt::CTRL | Qt::Key_Z});
        cursor().moveTo(192);
        keys({Qt::CTRL | Qt::SHIFT | Qt::Key_V});
        QVERIFY((cursor().notes() == Notes{{24, 0}, {192, 1}, {216, 0}, {240, 2}, {288, 3}, {312, 3}}));
        // A box replaces only its own lanes.
        cursor().select(0, 96, {0, 1});
        keys({Qt::CTRL | Qt::Key_C, Qt::CTRL | Qt::Key_V});
        QVERIFY((cursor().notes() == Notes{{24, 0}, {216, 0}, {240, 2}, {288, 3}, {312, 3}}));
    }

    void rowsOfTextArePastedUnlessTheyAreTooWide() {
        QVERIFY(open({}));
        QGuiApplication::clipboard()->setText("1000\n0000\n00000001\n0000");
        keys({Qt::CTRL | Qt::Key_V});
        VERIFY_CONTAINS(takeMessage(), "second pad");
        QVERIFY(cursor().notes().empty() && run("New Double") && run("Paste"));
        QVERIFY((cursor().notes() == Notes{{0, 0}, {96, 7}}));
    }

    void shiftAndAMoveSelectsEitherWay() {
        QVERIFY(open({}));
        keys({Qt::Key_PageDown, Qt::SHIFT | Qt::Key_Down, Qt::SHIFT | Qt::Key_PageDown});
        QVERIFY((cursor().selection() == TickSpan{192, 409}));
        keys({Qt::SHIFT | Qt::Key_PageUp, Qt::SHIFT | Qt::Key_Up, Qt::SHIFT | Qt::Key_Up});
        QVERIFY((cursor().selection() == TickSpan{168, 193}));
        QCOMPARE(cursor().tick(), 168);
    }

    void notesAreConvertedAndCounted() {
        QVERIFY(open({}));
        cursor().replace("Fill", {},
                         {{0, 0}, {0, 3}, {48, 1, NoteType::Hold, 96}, {144, 2, NoteType::Mine}, {192, 0}});
        cursor().select(0, 150);
        QVERIFY(run("Holds to Rolls") && run("Mines to Taps"));
        cursor().select(0, 0, {3, 3});
        QVERIFY(run("Taps to Mines"));
        QVERIFY((cursor().notes() ==
                 Notes{{0, 0}, {0, 3, NoteType::Mine}, {48, 1, NoteType::Roll, 96}, {144, 2}, {192, 0}}));
        editor().findChild<QWidget*>("chart")->raise();
        QTRY_COMPARE(editor().findChild<QLabel*>("Steps count")->text(), "4");
        QCOMPARE(editor().findChild<QLabel*>("Rolls count")->text(), "1");
        QCOMPARE(editor().findChild<QLabel*>("Mines count")->text(), "1");
    }

    void chartsOfOtherTypesAreListedAsKept() {
        QVERIFY(openText("#BPMS:0=120;" + chartText("pump-single", "#DIFFICULTY:Hard;#METER:9;", "10000") +
                         chartText("dance-double", "#DIFFICULTY:Easy;#METER:3;", "00000001")));
        const auto* charts = editor().findChild<QComboBox*>("charts");
        QCOMPARE(charts->currentText(), "Double Easy 3");
        QCOMPARE(charts->itemText(1), "pump-single Hard 9 (kept)");
        keys({Qt::CTRL | Qt::Key_PageDown});
        QCOMPARE(cursor().chartIndex(), 1);
    }

    void problemsSpeakInMeasuresAndTheOpenChartComesFirst() {
        QVERIFY(openText("#BPMS:0=120;" + chartText("dance-single", "#DIFFICULTY:Easy;#METER:3;", "3000") +
                         chartText("dance-single", "#DIFFICULTY:Hard;#METER:9;",
                                   "0000 , 0000 0000 0000 0030 0000 0000 0000 0000")));
        cursor().setChart(1);
        const Problems problems = editor().problems();
        QCOMPARE(problems.size(), 3U);
        QCOMPARE(problems[1].message, "Hard 9, measure 1, beat 2.5: the end of a hold has no head.");
        VERIFY_CONTAINS(problems[2].message, "Easy 3, measure 0, beat 1:");
        m_rig->window.findChild<QWidget*>("problems")->setFocus();
        editor().goTo(problems[1]);
        QCOMPARE(cursor().tick(), 192 + 72);
        QVERIFY(canvas()->hasFocus());
    }

    void anOpenMenuKeepsItsKeysFromTheLanes() {
        QVERIFY(open({}));
        QMenuBar* bar = m_rig->workspace->menuBar();
        QTest::mouseClick(bar, Qt::LeftButton, {},
                          bar->actionGeometry(editor().menu("&Play")->menuAction()).center());
        QTRY_COMPARE(QApplication::activePopupWidget(), editor().menu("&Play"));
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Q, Qt::Key_1})
            QTest::keyClick(m_rig->window.windowHandle(), key);
        QTRY_COMPARE(QApplication::activePopupWidget(), editor().menu("&Chart"));
        QApplication::activePopupWidget()->close();
        QCOMPARE(cursor().snap(), 8);
        QVERIFY(cursor().notes().empty());
    }

    void aMessageKeepsTheKeysFromTheLanes() {
        QVERIFY(open({}) && run("Start a Measure Here"));
        QWidget* message = QApplication::activeModalWidget();
        QVERIFY(message && QTest::qWaitForWindowActive(message));
        // As a click beside the message does under Openbox.
        QApplication::setActiveWindow(&m_rig->window);
        QVERIFY(canvas()->hasFocus());
        QTest::keyClick(m_rig->window.windowHandle(), Qt::Key_Down);
        QCOMPARE(cursor().tick(), 0);
    }

    void aListThatIsDismissedLeavesTheKeysToTheLanes() {
        QVERIFY(open({}));
        auto* charts = editor().findChild<QComboBox*>("charts");
        QTest::mouseClick(m_rig->window.windowHandle(), Qt::LeftButton, {},
                          charts->mapTo(&m_rig->window, charts->rect().center()));
        QTRY_VERIFY(QApplication::activePopupWidget());
        QTest::keyClick(charts->view(), Qt::Key_Escape);
        QTRY_VERIFY(canvas()->hasFocus());
    }

    void theEventsListHandsTheKeysBack() {
        QVERIFY(open(":/builtin/songs/Iron Gallop/Iron Gallop.ssc"));
        editor().findChild<QWidget*>("events")->raise();
        auto* events = editor().findChild<QWidget*>("timingEvents");
        events->setFocus();
        QVERIFY(run("New Double") && canvas()->hasFocus());
        events->setFocus();
        pressKey(Qt::Key_Space);
        QVERIFY(editor().transport().isPlaying() && canvas()->hasFocus());
    }

    void enterStillChoosesFromAnOpenList() {
        QVERIFY(open({}) && run("New Double"));
        auto* charts = editor().findChild<QComboBox*>("charts");
        charts->showPopup();
        QTRY_VERIFY(QApplication::activePopupWidget());
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Return})
            QTest::keyClick(charts->view(), key);
        QCOMPARE(cursor().chartIndex(), 0);
    }

    void aBoxIsSelectedMovedAndReshaped() {
        QVERIFY(open({}));
        cursor().replace("Fill", {}, {{24, 0}, {24, 3}, {50, 1}});
        drag(canvas(), at(0, 24) - QPoint(60, 0), at(1, 72));
        QTRY_VERIFY((cursor().selectedNotes() == Notes{{24, 0}, {50, 1}}));
        drag(canvas(), at(0, 24), at(1, 48));
        QTRY_VERIFY((cursor().notes() == Notes{{24, 3}, {48, 1}, {74, 2}}));
        QVERIFY(m_rig->trigger("Quantise to the Snap") && m_rig->trigger("To Twice the Length") &&
                m_rig->trigger("Flip Up and Down") && m_rig->trigger("Shift Up"));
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
        // The music was not started again: its clock has run on past the loop's end.
        QVERIFY(editor().transport().isPlaying() && m_rig->audio.songTime() >= std::chrono::seconds(1));
    }

    void theLaneKeysNeedNoShiftOnAzerty() {
        QVERIFY(open({}));
        // The key of 2, which X numbers 11 and Windows 3, has é there.
        for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
            QKeyEvent event(type, Qt::Key_Eacute, Qt::NoModifier, thisSystem == System::Windows ? 3 : 11, 0,
                            0);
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
        const QByteArray bytes =
            sscText("#X:y;#BPMS:0=99;", "2000 0100 3000 00M0 0001 , 0300 0040", "#Y:z;") +
            chartText("dance-double", "#BPMS:0=99,4=150;#STOPS:2=0.5;", "20000001 00001000 30000000");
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
                                   "Shift Up",
                                   "Shift Down",
                                   "Quantise to the Snap",
                                   "To Twice the Length",
                                   "To Two Thirds",
                                   "Estimate the Meter",
                                   "New Double",
                                   "Harder Chart",
                                   "Paste Among the Notes",
                                   "Holds to Rolls",
                                   "Taps to Mines",
                                   "Select a Measure Down"};
        Random random;
        for (int step = 0; step < 1200; ++step) {
            cursor().moveTo(cursor().snapped(random.below(48) / 4.0));
            const int kind = random.below(10);
            if (kind < 4)
                cursor().stroke(random.below(cursor().laneCount()), cursor().tick(),
                                cursor().tick() + random.below(2) * 36);
            else if (kind < 6)
                editTimingAtRandom(random);
            else
                QVERIFY(run(commands[random.below(commands.size())]));
            takeMessage();
            const Song reread = parseSong(editor().document().serializer(path)(), path);
            QVERIFY2(std::ranges::equal(reread.charts, song().charts,
                                        [&](const Chart& read, const Chart& edited) {
                                            return read.notes == edited.notes &&
                                                   reread.timingOf(read) == song().timingOf(edited);
                                        }),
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
            "Mirror", "Shift Down", "Quantise to the Snap", "To Half the Length", "Cut", "Paste",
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
