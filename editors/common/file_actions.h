#pragma once

#include "editors/common/store/document.h"
#include "games/project/renamer.h"

#include <QObject>

class QAction;
class QMenu;

namespace tricade {

class Workspace;
struct EditorKind;

/// Asks for files of any kind that the window opens.
QStringList askForFilesToOpen(QWidget* parent, const FileTypes& types, const std::vector<EditorKind>& kinds,
                              const QString& folder);

/// What can be done to a saved file, open or not, from the File menu and the project tree.
/// Each asks what it needs to, and shows its own errors.
class FileActions : public QObject {
    Q_OBJECT
public:
    FileActions(Workspace& workspace, const QString& profileFolder);

    void chooseFilesToOpen();
    void duplicate(const Document& document);
    void rename(const QString& path);
    void remove(const QString& path);
    void showUsers(const QString& path);
    void browseVersions(const QString& path);

    /// Takes back the last rename or deletion, then the one before.
    QAction* undoAction() const { return m_undoAction; }
    void fillMenu(QMenu& menu, const QString& path);

private:
    struct Step {
        /// For a deletion, `to` is the file's place among the deleted ones.
        Rename move;
        bool isRename;
    };

    /// Nothing if the user cancels.
    std::optional<QStringList> findUsers(const QString& target);
    bool saveOpenUsers(const QString& target);
    void work(const QString& label, const std::function<void()>& action);
    void noteStep(const Step& step, const QString& news);
    void openCopy(const QString& path, const Version& version);
    void undo();
    void refreshUndoAction();

    Workspace& m_workspace;
    Renamer m_renamer;
    QAction* m_undoAction;
    std::vector<Step> m_steps;
};

} // namespace tricade
