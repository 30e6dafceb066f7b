#include "editors/common/file_actions.h"

#include "editors/common/notice_bar.h"
#include "editors/common/versions_dialog.h"
#include "editors/common/workspace.h"
#include "games/core/file_error.h"
#include "games/core/text.h"
#include "games/engine/look/icons.h"
#include "games/engine/look/plain_text.h"
#include "games/engine/menu/background_work.h"
#include "games/project/deleted_files.h"
#include "games/project/file_users.h"
#include "games/project/shared_types.h"

#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QInputDialog>
#include <QMenu>

namespace tricade {
namespace {

constexpr auto fileStepTopic = "file step";

QString nameOfFile(const QString& path) {
    return QFileInfo(path).fileName();
}

QString listOfFiles(const QStringList& paths) {
    QStringList lines;
    for (const QString& path : paths)
        lines << QDir::toNativeSeparators(QDir(Project::rootOrFolderOf(path)).relativeFilePath(path));
    return firstLinesOf(lines);
}

} // namespace

FileActions::FileActions(Workspace& workspace, const QString& profileFolder)
    : QObject(&workspace), m_workspace(workspace), m_renamer(workspace.documents().types(), profileFolder),
      m_undoAction(new QAction(this)) {
    connect(m_undoAction, &QAction::triggered, this, &FileActions::undo);
    refreshUndoAction();
}

QStringList askForFilesToOpen(QWidget* parent, const FileTypes& types, const std::vector<EditorKind>& kinds,
                              const QString& folder) {
    QStringList extensions;
    for (const char* id : {gameFileTypeId, sentRunsTypeId, manifestTypeId, zipTypeId})
        extensions << types.withId(id)->description().extensions;
    for (const EditorKind& kind : kinds) {
        extensions << kind.type->description().extensions;
        if (kind.importer)
            extensions << kind.importer->type->description().extensions;
    }
    extensions.removeDuplicates();
    return QFileDialog::getOpenFileNames(
        parent, FileActions::tr("Open"), folder,
        FileActions::tr("Files that Tricade opens (%1);;All files (*)").arg("*." + extensions.join(" *.")));
}

void FileActions::chooseFilesToOpen() {
    const QString recent = m_workspace.recentFiles().paths().value(0, QDir::homePath() + '/');
    for (const QString& path : askForFilesToOpen(&m_workspace, m_workspace.documents().types(),
                                                 m_workspace.kinds(), QFileInfo(recent).path()))
        emit m_workspace.openRequested(path);
}

void FileActions::duplicate(const Document& document) {
    reportingErrors(&m_workspace, tr("No copy was made."), [&] {
        DocumentStore& store = m_workspace.documents();
        if (const QString copy = store.duplicate(document); !copy.isEmpty())
            m_workspace.open(store.typeOf(document).id(), copy);
        m_workspace.refreshProject();
    });
}

void FileActions::fillMenu(QMenu& menu, const QString& path) {
    const auto add = [&](const QString& icon, const QString& text, void (FileActions::*run)(const QString&)) {
        QAction* action = menu.addAction(themeIcon(icon), text);
        // Queued, so that the menu is gone before a dialog opens.
        connect(
            action, &QAction::triggered, this, [=, this] { (this->*run)(path); }, Qt::QueuedConnection);
        action->setEnabled(!path.isEmpty() && !isBuiltIn(path));
    };
    add("pencil", tr("Rena&me…"), &FileActions::rename);
    add("trash", tr("De&lete the File…"), &FileActions::remove);
    add("link-45deg", tr("&What Uses This?"), &FileActions::showUsers);
    add("clock-history", tr("Earlier &Versions…"), &FileActions::browseVersions);
    menu.addSeparator();
    menu.addAction(m_undoAction);
}

void FileActions::work(const QString& label, const std::function<void()>& action) {
    runInBackground(&m_workspace, label, [&](WorkProgress&) { action(); });
}

std::optional<QStringList> FileActions::findUsers(const QString& target) {
    QStringList users;
    const bool finished = runInBackground(&m_workspace, tr("Looking for what uses it…"), [&](WorkProgress&) {
        users = usersOf(m_workspace.documents().types(), target);
    });
    return finished ? std::optional(users) : std::nullopt;
}

bool FileActions::saveOpenUsers(const QString& target) {
    commitTyping();
    DocumentStore& store = m_workspace.documents();
    store.finishSaves();
    std::vector<DocumentPointer> users = store.documents();
    std::erase_if(users, [&](const DocumentPointer& document) {
        return !document->isModified() || isAtOrUnder(document->path(), target) ||
               !usesFile(store.types(), document->losslessCopy(), target);
    });
    QStringList titles;
    for (const DocumentPointer& user : users)
        titles << user->title();
    if (!titles.isEmpty() &&
        ask(&m_workspace, tr("These use it, and must be saved first."), titles.join('\n'),
            QMessageBox::Save | QMessageBox::Cancel, QMessageBox::Save) != QMessageBox::Save)
        return false;
    return std::ranges::all_of(
        users, [this](const DocumentPointer& user) { return m_workspace.saveActions().save(*user); });
}

void FileActions::rename(const QString& path) {
    reportingErrors(&m_workspace, tr("The file was not renamed."), [&] {
        // StepMania knows a song by its folder, so a file that has one to itself takes it along.
        const QString target = withOwnFolder(m_workspace.documents().types(), path);
        const auto users = saveOpenUsers(target) ? findUsers(target) : std::nullopt;
        if (!users)
            return;
        const QFileInfo old(path);
        QString label = (target == path ? tr("New name for the file \"%1\":")
                                        : tr("New name for the file \"%1\" and its folder:"))
                            .arg(old.fileName());
        if (!users->isEmpty())
            label.prepend(tr("These files use it, and will be updated:\n%1").arg(listOfFiles(*users)) +
                          "\n\n");
        const QString typed = QInputDialog::getText(&m_workspace, tr("Rename"), plainToolTip(label),
                                                    QLineEdit::Normal, old.completeBaseName());
        const QString name = typed == old.completeBaseName() ? typed : fileNameFor(typed);
        const QString folder = target == path ? old.path() : QFileInfo(target).dir().filePath(name);
        const QString to = folder + '/' + name + '.' + old.suffix();
        if (typed.trimmed().isEmpty() || to == path)
            return;
        Rename move;
        work(tr("Renaming…"), [&] { move = m_renamer.rename(path, to, *users); });
        m_workspace.documents().followRename(path, to);
        noteStep({move, true}, tr("Renamed \"%1\" to \"%2\".").arg(old.fileName(), nameOfFile(to)));
        if (!move.notUpdated.isEmpty())
            showError(&m_workspace, tr("These files cannot be read, so they still have the old name."),
                      listOfFiles(move.notUpdated));
    });
}

void FileActions::remove(const QString& path) {
    reportingErrors(&m_workspace, tr("The file was not deleted."), [&] {
        const QString target = withOwnFolder(m_workspace.documents().types(), path);
        const auto users = saveOpenUsers(target) ? findUsers(target) : std::nullopt;
        if (!users)
            return;
        const QString question =
            target == path ? tr("Delete \"%1\"?") : tr("Delete the folder \"%1\", with all that is in it?");
        const QString detail = users->isEmpty()
                                   ? tr("Nothing else in the project uses it. This can be undone.")
                                   : tr("These files use it, and will miss it:\n%1\n\nThis can be undone.")
                                         .arg(listOfFiles(*users));
        if (ask(&m_workspace, question.arg(nameOfFile(target)), detail,
                QMessageBox::Yes | QMessageBox::Cancel, QMessageBox::Cancel) != QMessageBox::Yes)
            return;
        for (Editor* editor : m_workspace.editors()) {
            if (isAtOrUnder(editor->document().path(), target) && !m_workspace.closeEditor(*editor))
                return;
        }
        const QString place = deleteFile(target);
        // It has not vanished behind the user's back.
        m_workspace.documents().followDisk();
        m_workspace.notices().dismiss(vanishedTopic);
        const QString news =
            m_workspace.documents().find(path)
                ? tr("Deleted \"%1\". An open file still uses it, and saving that would write it again.")
                : tr("Deleted \"%1\".");
        noteStep({{target, place}, false}, news.arg(nameOfFile(target)));
    });
}

void FileActions::showUsers(const QString& path) {
    reportingErrors(&m_workspace, tr("The project cannot be searched."), [&] {
        if (const auto users = findUsers(path)) {
            const QString headline = users->isEmpty() ? tr("No saved file in the project uses \"%1\".")
                                                      : tr("These files use \"%1\":");
            showNews(&m_workspace, headline.arg(nameOfFile(path)), listOfFiles(*users));
        }
    });
}

void FileActions::browseVersions(const QString& path) {
    commitTyping();
    reportingErrors(&m_workspace, tr("That version was not restored."), [&] {
        DocumentStore& store = m_workspace.documents();
        store.finishSaves();
        const auto choice = chooseVersion(&m_workspace, store, path, m_workspace.kindAt(path));
        if (!choice)
            return;
        if (choice->use == VersionChoice::Use::OpenCopy)
            return openCopy(path, choice->version);
        const DocumentPointer unsaved = store.restoreVersion(path, choice->version);
        if (unsaved)
            m_workspace.turnTo(*unsaved);
        const QString news =
            unsaved
                ? tr("Restored an earlier version of \"%1\" as unsaved changes, because this kind "
                     "of file cannot hold all of it.")
                : tr("Restored an earlier version of \"%1\". What it replaced is under Earlier Versions.");
        m_workspace.notices().post(fileStepTopic, news.arg(nameOfFile(path)), tr("Earlier Versions…"),
                                   [=, this] { browseVersions(path); });
        m_workspace.refreshProject();
    });
}

void FileActions::openCopy(const QString& path, const Version& version) {
    const QFileInfo file(path);
    const QString name =
        file.exists() ? tr("%1 (earlier)").arg(file.completeBaseName()) : file.completeBaseName();
    m_workspace.openAsNew(
        m_workspace.kindAt(path)->id(),
        SourceFile(unusedPath(file.path(), name, extensionOf(version.file)), readFile(version.file)));
}

void FileActions::noteStep(const Step& step, const QString& news) {
    m_steps.push_back(step);
    refreshUndoAction();
    m_workspace.refreshProject();
    m_workspace.notices().post(fileStepTopic, news, tr("Undo"), [this] { undo(); });
}

void FileActions::undo() {
    if (m_steps.empty())
        return;
    reportingErrors(&m_workspace, tr("That cannot be undone now."), [&] {
        const Step step = m_steps.back();
        // One whose file has gone can never be undone, and must not block those before it.
        if (!QFileInfo::exists(step.move.to)) {
            m_steps.pop_back();
            throw FileError(step.move.to, tr("no such file"));
        }
        if (!step.isRename) {
            moveFile(step.move.to, step.move.from);
        } else if (saveOpenUsers(Rename{step.move.to, step.move.from}.target())) {
            work(tr("Renaming…"), [&] { m_renamer.undo(step.move); });
            m_workspace.documents().followRename(step.move.to, step.move.from);
        } else {
            return;
        }
        m_steps.pop_back();
        m_workspace.notices().dismiss(fileStepTopic);
    });
    refreshUndoAction();
    m_workspace.refreshProject();
}

void FileActions::refreshUndoAction() {
    m_undoAction->setEnabled(!m_steps.empty());
    if (m_steps.empty()) {
        m_undoAction->setText(tr("&Undo Rename or Delete"));
        return;
    }
    const QString text = m_steps.back().isRename ? tr("&Undo Renaming \"%1\"") : tr("&Undo Deleting \"%1\"");
    m_undoAction->setText(text.arg(withoutMnemonics(nameOfFile(m_steps.back().move.from))));
}

} // namespace tricade
