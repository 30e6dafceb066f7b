#include "editors/common/store/recovery.h"
#include "games/core/files.h"
#include "games/project/user_folders.h"
#include "tests/editors/common/memo_editor.h"
#include "tests/support/editor_rig.h"

#include <QAbstractButton>
#include <QDirIterator>
#include <QDockWidget>
#include <QLineEdit>
#include <QListWidget>
#include <QTabBar>

namespace tricade::test {

class WorkspaceTest : public QObject {
    Q_OBJECT

    std::unique_ptr<EditorRig> m_rig;

    MemoEditor& editor() { return *static_cast<MemoEditor*>(m_rig->workspace->currentEditor()); }
    QString memoPath() const { return m_rig->folder.filePath("rules/Memo.json"); }
    QString tabText() const { return m_rig->window.findChild<QTabBar*>("documentTabs")->tabText(0); }

    void saveMemo(const QString& text) {
        editor().write(text);
        pressSave();
    }

    static QStringList recoveryFiles() {
        QStringList files;
        const QString folder = profileFolder();
        for (QDirIterator it(folder, {"*.unsaved"}, QDir::Files, QDirIterator::Subdirectories); it.hasNext();)
            files << it.next();
        return files;
    }

private slots:
    void init() {
        SKIP_WITHOUT_DISPLAY();
        m_rig = std::make_unique<EditorRig>(std::vector{memoKind()});
        QVERIFY(showWindow(m_rig->window));
        QVERIFY(m_rig->trigger("Memo"));
    }

    void cleanup() { m_rig.reset(); }

    void savingTakesTextThatIsStillBeingTyped() {
        auto* field = editor().findChild<QLineEdit*>("Text");
        field->setFocus();
        QTest::keyClicks(field, "half");
        pressSave();
        QCOMPARE(readFile(memoPath()), QByteArray("half"));
    }

    void aChangeIsMarkedUntilUndone() {
        editor().write("a");
        QCOMPARE(tabText(), QString("Memo •"));
        pressKey(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(tabText(), QString("Memo"));
        QCOMPARE(editor().memo().text, QString());
    }

    void aDragIsOneStepAndNoneIfItReturns() {
        editor().write("a", "drag");
        editor().write("ab", "drag");
        QCOMPARE(editor().document().undoStack().count(), 1);
        editor().write("", "drag");
        QCOMPARE(editor().document().undoStack().count(), 0);
    }

    void closingAsksFirst() {
        editor().write("kept");
        answerNextQuestion(QMessageBox::Cancel);
        QVERIFY(!m_rig->workspace->closeAll());
        answerNextQuestion(QMessageBox::Save);
        QVERIFY(m_rig->workspace->closeAll());
        QCOMPARE(readFile(memoPath()), QByteArray("kept"));
    }

    void panelsKeepTheirSizesFromStartToStart() {
        const auto problems = [this] { return m_rig->window.findChild<QDockWidget*>("problemsPanel"); };
        const int atFirst = problems()->height();
        m_rig->workspace->resizeDocks({problems()}, {atFirst + 100}, Qt::Vertical);
        QTRY_VERIFY(problems()->height() > atFirst);
        const int chosen = problems()->height();
        m_rig.reset();
        m_rig = std::make_unique<EditorRig>(std::vector{memoKind()});
        QVERIFY(showWindow(m_rig->window));
        QTRY_COMPARE(problems()->height(), chosen);
    }

    void cancellingLeavesTheOtherTabsOpen() {
        editor().write("kept");
        QVERIFY(m_rig->workspace->create("memo"));
        answerNextQuestion(QMessageBox::Cancel);
        QVERIFY(!m_rig->workspace->closeAll());
        QCOMPARE(m_rig->workspace->editorCount(), 2);
    }

    void onlyAnUntouchedNewDocumentIsBlank() {
        const Editor* first = &editor();
        QCOMPARE(m_rig->workspace->blankEditor("memo"), first);
        editor().write("kept");
        QVERIFY(m_rig->workspace->blankEditor("memo") != first);
        QCOMPARE(m_rig->workspace->editorCount(), 2);
    }

    void aCloseThatWasWaitingSparesAnEditorWithADialogOpen() {
        const QPointer<Editor> asking = &editor();
        auto* tabs = m_rig->window.findChild<QTabBar*>("documentTabs");
        static_cast<QAbstractButton*>(tabs->tabButton(0, QTabBar::RightSide))->click();
        QMessageBox question(QMessageBox::NoIcon, {}, "Well?", QMessageBox::Ok, asking);
        answerNextQuestion(QMessageBox::Ok);
        question.exec();
        QCOMPARE(m_rig->workspace->currentEditor(), asking.data());
    }

    void aNewDocumentNeverReplacesAnother() {
        writeFile(memoPath(), "first");
        saveMemo("second");
        QCOMPARE(readFile(memoPath()), QByteArray("first"));
        QCOMPARE(readFile(m_rig->folder.filePath("rules/Memo 2.json")), QByteArray("second"));
    }

    void aFailedSaveKeepsTheWork() {
        writeFile(m_rig->folder.filePath("rules"), "a file where the folder should be");
        saveMemo("precious");
        VERIFY_CONTAINS(takeMessage(), "Memo.json: cannot be written");
        QVERIFY(editor().document().isModified());
    }

    void aChangeOnDiskReloads() {
        saveMemo("ours");
        writeFile(memoPath(), "theirs");
        QTRY_COMPARE(editor().memo().text, QString("theirs"));
        QCOMPARE(m_rig->workspace->editorCount(), 1);
    }

    void aChangeOnDiskIsNotOverwrittenUnasked() {
        saveMemo("ours");
        editor().write("ours, edited");
        writeFile(memoPath(), "theirs");
        answerNextQuestion(QMessageBox::Cancel);
        QVERIFY(!m_rig->workspace->save(editor()));
        QCOMPARE(readFile(memoPath()), QByteArray("theirs"));
    }

    void whatACrashLeavesComesBackUnsaved() {
        saveMemo("saved");
        editor().write("unsaved");
        QTRY_COMPARE(recoveryFiles().size(), 1);
        QVERIFY2(findUnsavedWork(profileFolder()).empty(),
                 "A running Tricade's work is not another's to take");
        const QString kept = recoveryFiles().first();
        const QString orphan = QDir::cleanPath(kept + "/../../crashed/1.unsaved");
        copyFile(kept, orphan);
        answerNextQuestion(QMessageBox::Discard);
        QVERIFY(m_rig->workspace->closeAll());
        QTRY_COMPARE(recoveryFiles(), QStringList(orphan));

        QVERIFY(m_rig->workspace->restore(findUnsavedWork(profileFolder()).at(0)));
        QCOMPARE(editor().memo().text, QString("unsaved"));
        QVERIFY(editor().document().isModified());
        QVERIFY(m_rig->workspace->save(editor()));
        QCOMPARE(readFile(memoPath()), QByteArray("unsaved"));
        QTRY_COMPARE(recoveryFiles(), QStringList());
    }

    void problemsFollowEdits() {
        const auto* list = m_rig->window.findChild<QListWidget*>("problems");
        QCOMPARE(list->item(0)->text(), QString("The memo is empty."));
        editor().write("full");
        QTRY_COMPARE(list->item(0)->text(), QString("No problems"));
    }

    void commandListRunsWhatIsTyped() {
        saveMemo("one");
        whenDialogOpens(
            [](QDialog& dialog) { QTest::keyClicks(dialog.findChild<QLineEdit*>(), "file dupl\r"); });
        pressKey(Qt::CTRL | Qt::SHIFT | Qt::Key_P);
        QCOMPARE(readFile(m_rig->folder.filePath("rules/Memo 2.json")), QByteArray("one"));
    }

    void aTestThatCannotStartSaysWhy() {
        pressKey(Qt::Key_F5);
        VERIFY_CONTAINS(takeMessage(), "memos are no game");
        QVERIFY(!m_rig->workspace->isTesting());
    }
};

TRICADE_TEST_SUITE(WorkspaceTest)

} // namespace tricade::test

#include "workspace_test.moc"
