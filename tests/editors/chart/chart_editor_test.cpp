#include "editors/chart/chart_editor.h"
#include "editors/chart/song_panel.h"
#include "games/core/files.h"
#include "games/core/random.h"
#include "games/taptap/scene/session.h"
#include "tests/audio/test_sounds.h"
#include "tests/support/editor_rig.h"
#include "tests/taptap/fixtures.h"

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
        return opened && QTest::qWaitFor([this] { return canvas()->hasFocus() && canvas()->height() > 400; });
    }

    bool saveAndReopen() {
        pressKey(Qt::CTRL | Qt::Key_S);
        const QString path = editor().document().path();
        return !editor().document().isModified() && m_rig->workspace->closeAll() && open(path);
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
        QVERIFY(m_rig->typeInto("Tempo", "240") && m_rig->typeInto("First beat at", "0.25") &&
                m_rig->typeInto("Stop here", "2"));
        canvas()->setFocus();
        keys({Qt::Key_PageDown, Qt::Key_1});
        QCOMPARE(stepTimes(song()), (std::vector<qint64>{1'250'000, 4'250'000}));
    }

    void aWronglyGuessedEncodingIsPutRightForGood() {
        // One kanji alone looks like Western text.
        writeFile(m_rig->folder.filePath("old.sm"), smText("#TITLE:\x97\xF6;", "1000"));
        QVERIFY(open(m_rig->folder.filePath("old.sm")));
        QCOMPARE(song().details.title, "—ö");
        QVERIFY(m_rig->trigger("Japanese (Shift-JIS)") && saveAndReopen());
        QCOMPARE(readFile(editor().document().path()), smText("#TITLE:恋;", "1000"));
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
                                   "Mine"};
        Random random;
        for (int step = 0; step < 400; ++step) {
            cursor().moveTo(cursor().snapped(random.below(48) / 4.0));
            if (random.percent(50))
                cursor().stroke(random.below(4), cursor().tick(), cursor().tick() + random.below(2) * 36);
            else
                std::ignore = m_rig->trigger(commands[random.below(commands.size())]);
            const Song reread = parseSong(editor().document().serializer(path)(), path);
            QVERIFY2(std::ranges::equal(reread.charts, song().charts, {}, &Chart::notes, &Chart::notes),
                     qPrintable(QString::number(step)));
        }
        editor().document().undoStack().setIndex(0);
        QCOMPARE(editor().document().serializer(path)(), bytes);
    }
};

TRICADE_TEST_SUITE(ChartEditorTest)

} // namespace tricade::taptap::test

#include "chart_editor_test.moc"
