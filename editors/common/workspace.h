#pragma once

#include "editors/common/editor_tabs.h"
#include "editors/common/play_test.h"
#include "editors/common/recent_files.h"
#include "editors/common/save_actions.h"

#include <QTimer>
#include <QUndoGroup>

class QLabel;

namespace tricade {

class FileActions;
class NoticeBar;
class ProblemList;
class ProjectTree;
class WorkspaceMenus;

/// The editors' page of the window: a tab for each open document, beside the project's tree.
class Workspace : public QMainWindow {
    Q_OBJECT
public:
    struct Services {
        Audio& audio;
        UserSettings& settings;
        const FileTypes& types;
        QString profileFolder;
        std::function<Project()> project;
        /// The window's one game screen, borrowed for a test.
        std::function<GameScreen&()> gameScreen;
    };

    Workspace(std::vector<EditorKind> kinds, Services services, QWidget* parent = nullptr);
    ~Workspace() override;

    // These give null if the user cancels, or after showing why it failed.
    Editor* create(const QString& typeId);
    /// The current one if it is of that type, new and untouched, and else a new one.
    Editor* blankEditor(const QString& typeId);
    Editor* open(const QString& typeId, const SourceFile& file);
    Editor* open(const QString& typeId, const QString& path);
    /// Reopens what a crash left behind, as a document with unsaved changes.
    Editor* restore(const UnsavedWork& work);
    /// Opens the content as a document that has no file yet. Throws FileError.
    Editor* openAsNew(const QString& typeId, const SourceFile& content);
    /// Turns to the tab of an open document, making one if it has none.
    Editor& turnTo(const Document& document);

    // These are false if the user cancels, or after showing why it failed.
    bool save(Editor& editor) { return m_saveActions.save(editor.document()); }
    bool saveAs(Editor& editor, const QString& path) { return m_saveActions.saveAs(editor.document(), path); }
    bool closeEditor(Editor& editor);
    bool closeAll();

    const std::vector<EditorKind>& kinds() const { return m_kinds; }
    /// These are null if there is none.
    const EditorKind* kindOf(const QString& typeId) const;
    /// By its open document, or else by the folder that it lies in.
    const EditorKind* kindAt(const QString& path) const;
    Editor* currentEditor() const { return m_tabs.current(); }
    QList<Editor*> editors() const { return m_tabs.editors(); }
    int editorCount() const { return static_cast<int>(editors().size()); }
    /// The page of the manual for what is showing.
    QString manualPage() const;
    bool hasUnsavedWork() const;

    void startTest(Editor::TestFrom from);
    bool isTesting() const { return m_playTest.isRunning(); }
    void stopTest() { m_playTest.stop(); }

    /// Throws FileError.
    Project project() const { return m_services.project(); }
    void refreshProject();
    void showStatus(const QString& message);

    DocumentStore& documents() { return m_store; }
    EditorTabs& tabs() { return m_tabs; }
    const QUndoGroup& undoGroup() const { return m_undoGroup; }
    const RecentFiles& recentFiles() const { return m_recentFiles; }
    SaveActions& saveActions() { return m_saveActions; }
    FileActions& fileActions() const { return *m_fileActions; }
    NoticeBar& notices() const { return *m_notices; }

signals:
    /// The window decides which editor a file needs.
    void openRequested(const QString& path);
    void homeRequested();
    void settingsRequested();
    void helpRequested();
    void openProjectRequested();
    void packRequested();
    void newProjectRequested();
    void playRequested();
    void shareRequested();
    void exportRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void createTabArea();
    void createPanels();
    void followStore();
    DocumentPointer load(const FileType& type, const SourceFile& file);
    /// Shows the document that `make` gives.
    Editor* showReportingErrors(const QString& headline, const std::function<DocumentPointer()>& make);
    void discard(Editor& editor);
    void showCurrentTab();
    /// For the current tab, and for whether it is being tested.
    void refreshControls();
    void refreshStatus();
    void refreshProblems();
    void fix(const Problem& problem);
    void noteSave(const Document& document);

    std::vector<EditorKind> m_kinds;
    Services m_services;
    SaveActions m_saveActions{*this};
    DocumentStore m_store;
    QUndoGroup m_undoGroup;
    EditorContext m_context;
    EditorTabs m_tabs;
    PlayTest m_playTest;
    RecentFiles m_recentFiles;
    FileActions* m_fileActions;
    WorkspaceMenus* m_menus;

    NoticeBar* m_notices = nullptr;
    ProjectTree* m_tree = nullptr;
    ProblemList* m_problems = nullptr;
    QDockWidget* m_problemsDock = nullptr;
    QLabel* m_hint = nullptr;
    QLabel* m_readout = nullptr;
    QTimer m_problemsTimer;
    bool m_wasShown = false;
};

} // namespace tricade
