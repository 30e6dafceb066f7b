#pragma once

#include "editors/common/disk_watch.h"
#include "editors/common/editor.h"
#include "games/project/links.h"

#include <QPointer>
#include <QTimer>
#include <QUndoGroup>

class QLabel;
class QStackedWidget;
class QTabBar;

namespace tricade {

class FileActions;
class GameScreen;
class NoticeBar;
class ProblemList;
class ProjectTree;
class Recovery;
struct UnsavedWork;

/// Documents in tabs beside the project tree, with the menus that all editors share and testing in place.
class Workspace : public QMainWindow {
    Q_OBJECT
public:
    struct Services {
        Audio& audio;
        UserSettings& settings;
        std::function<Project()> project;
        /// The window's one game screen, borrowed for a test.
        std::function<GameScreen&()> gameScreen;
        /// Unless it is given, no file is known to use another.
        Relinker relink = [](auto&&...) { return std::optional<QByteArray>(); };
    };

    Workspace(std::vector<EditorKind> kinds, Services services, QWidget* parent = nullptr);
    ~Workspace() override;

    /// These give null if the user cancels, or after showing why it failed.
    Editor* create(const QString& kindId);
    Editor* open(const QString& kindId, const QString& path);

    /// Reopens what a crash left behind, as a document with unsaved changes.
    Editor* restore(const UnsavedWork& work);

    /// Opens `bytes` as a new document: at `path`, or beside it if a file is there. Throws FileError.
    void openCopy(const QString& path, const QByteArray& bytes);
    /// Reads its file again. Unsaved changes are kept as an earlier version.
    void reload(Editor& editor);
    /// Catches up with the open files that have been changed or removed.
    void followDisk();

    QList<Editor*> editors() const;
    /// These are null if there is none.
    Editor* editorAt(const QString& path) const;
    const EditorKind* kindAt(const QString& path) const;
    Editor* currentEditor() const;
    /// The page of the manual for what is showing.
    QString manualPage() const;
    int editorCount() const { return static_cast<int>(m_tabs.size()); }
    bool hasUnsavedWork() const;
    bool isTesting() const { return !m_testScreen.isNull(); }
    void stopTest();

    /// These are false if the user cancels, or after showing why it failed.
    bool save(Editor& editor);
    bool saveAs(Editor& editor, const QString& path);
    bool closeEditor(Editor& editor);
    bool closeAll();

    void refreshProject();
    NoticeBar& notices() const { return *m_notices; }
    FileActions& fileActions() const { return *m_fileActions; }

signals:
    /// The window decides which editor a file needs.
    void openRequested(const QString& path);
    void homeRequested();
    void settingsRequested();
    void helpRequested();
    void openProjectRequested();
    void packRequested();

private:
    struct Tab {
        Editor* editor;
        const EditorKind* kind;
    };

    // workspace_layout.cpp
    void createTabArea();
    void createPanels();

    // workspace.cpp: tabs and tests
    const EditorKind& kindOf(const QString& id) const;
    int indexOf(const Editor& editor) const;
    Editor* adopt(std::unique_ptr<Editor> editor, const EditorKind& kind, int index = -1);
    void discard(Editor& editor);
    void showCurrentTab();
    void refreshTab(const Editor& editor);
    void refreshStatus();
    void showStatus(const QString& message);
    void showTreeMenu(const QString& path, QPoint at);
    void refreshProblems();
    void startTest(Editor::TestFrom from);

    // workspace_files.cpp
    std::unique_ptr<Editor> load(const EditorKind& kind, const QString& path);
    void chooseFileToOpen();
    void chooseSavePath(Editor& editor);
    Document::Writer backgroundWriter();
    void duplicate(Editor& editor);
    void noteRecent(const QString& path);

    // workspace_disk.cpp
    void watchFiles();
    void followFile(Editor& editor);

    // workspace_menus.cpp
    void createMenus();
    void createFileMenu();
    void createEditMenu();
    QAction* addEditorAction(QMenu* menu, const QString& text, const QString& icon,
                             const QKeySequence& shortcut, const std::function<void(Editor&)>& run);
    void refreshMenus();
    void refreshRecentMenu();

    std::vector<EditorKind> m_kinds;
    Services m_services;
    EditorContext m_context;
    std::vector<Tab> m_tabs;
    QUndoGroup m_undoGroup;
    Recovery* m_recovery = nullptr;
    FileActions* m_fileActions = nullptr;
    DiskWatch m_diskWatch;

    QTabBar* m_tabBar = nullptr;
    NoticeBar* m_notices = nullptr;
    QStackedWidget* m_pages = nullptr;
    ProjectTree* m_tree = nullptr;
    ProblemList* m_problems = nullptr;
    QDockWidget* m_problemsDock = nullptr;
    QLabel* m_hint = nullptr;
    QLabel* m_readout = nullptr;
    QTimer m_problemsTimer;

    QMenu* m_fileMenu = nullptr;
    QMenu* m_newMenu = nullptr;
    QMenu* m_recentMenu = nullptr;
    QMenu* m_testMenu = nullptr;
    QMenu* m_panelsMenu = nullptr;
    QList<QMenu*> m_editorMenus;
    QList<QAction*> m_editorActions;
    QAction* m_testAction = nullptr;
    QAction* m_saveAction = nullptr;
    QAction* m_undoAction = nullptr;
    QAction* m_redoAction = nullptr;

    QPointer<GameScreen> m_testScreen;
    QPointer<QWidget> m_focusBeforeTest;
};

/// Makes a field that is still being typed in hand over its value.
void commitTyping();

} // namespace tricade
