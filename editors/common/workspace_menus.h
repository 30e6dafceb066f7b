#pragma once

#include "editors/common/editor.h"

#include <QAction>

namespace tricade {

class Workspace;

/// The menus that all editors share, with the current editor's own among them.
class WorkspaceMenus : public QObject {
    Q_OBJECT
public:
    WorkspaceMenus(Workspace& workspace, UserSettings& settings);

    QMenu& newMenu() const { return *m_newMenu; }
    /// The last is Test.
    QList<QAction*> toolBarActions() const {
        return {m_undoAction, m_redoAction, m_saveAction, m_testAction};
    }

    /// For the current tab, and for whether it is being tested.
    void refresh();
    void showTreeMenu(const QString& path, QPoint at);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void createFileMenu();
    void createEditMenu();
    void createTestMenu();
    /// Title and Chapters is in front.
    bool showsWholeGame() const;
    void createWindowMenu();
    /// One that acts on the current editor.
    QAction* addEditorAction(QMenu* menu, const QString& text, const QString& icon,
                             const QKeySequence& shortcut, const std::function<void(Editor&)>& run);
    void refreshRecentMenu();

    Workspace& m_workspace;
    QMenuBar& m_bar;
    QMenu* m_newMenu = nullptr;
    QMenu* m_recentMenu = nullptr;
    QMenu* m_testMenu = nullptr;
    QMenu* m_panelsMenu = nullptr;
    QList<QMenu*> m_editorMenus;
    QList<QAction*> m_editorActions;
    /// Those that would give the file another name, or a copy.
    QList<QAction*> m_movingActions;
    QAction* m_newOfKindAction = nullptr;
    QAction* m_testAction = nullptr;
    QAction* m_testFromCursorAction = nullptr;
    QAction* m_saveAction = nullptr;
    QAction* m_undoAction = nullptr;
    QAction* m_redoAction = nullptr;
};

} // namespace tricade
