#include "editors/common/file_actions.h"

#include "editors/common/notice_bar.h"
#include "editors/common/versions_dialog.h"
#include "editors/common/workspace.h"
#include "games/core/file_error.h"
#include "games/core/text.h"
#include "games/engine/look/icons.h"
#include "games/engine/look/plain_text.h"
#include "games/engine/menu/background_work.h"

#include <QDir>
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
        lines << QDir::toNativeSeparators(
            QDir(Project::rootAbove(path).value_or(QFileInfo(path).path())).relativeFilePath(path));
    return firstLinesOf(lines);
}

} // namespace

FileActions::FileActions(Workspace& workspace, Relinker relink)
    : QObject(&workspace), m_workspace(workspace), m_relink(std::move(relink)),
      m_undoAction(new QAction(this)) {
    connect(m_undoAction, &QAction::triggered, this, &FileActions::undo);
    refreshUndoAction();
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
    const bool finished = runInBackground(&m_workspace, tr("Looking for what uses it…"),
                                          [&](WorkProgress&) { users = usersOf(target, m_relink); });
    return finished ? std::optional(users) : std::nullopt;
}

bool FileActions::saveOpenUsers(const QString& target) {
    commitTyping();
    QList<Editor*> editors = m_workspace.editors();
    QStringList titles;
    editors.removeIf([&](const Editor* editor) {
        const Document& document = editor->document();
        const QString kept = document.losslessPath();
        return !document.isModified() || isAtOrUnder(document.path(), target) ||
               !usesFile(kept, document.serializer(kept)(), target, m_relink);
    });
    for (const Editor* editor : std::as_const(editors))
        titles << editor->document().title();
    if (!titles.isEmpty() &&
        ask(&m_workspace, tr("These use it, and must be saved first."), titles.join('\n'),
            QMessageBox::Save | QMessageBox::Cancel, QMessageBox::Save) != QMessageBox::Save)
        return false;
    return std::ranges::all_of(editors, [this](Editor* editor) { return m_workspace.save(*editor); });
}

void FileActions::rename(const QString& path) {
    reportingErrors(&m_workspace, tr("The file was not renamed."), [&] {
        const auto users = saveOpenUsers(path) ? findUsers(path) : std::nullopt;
        if (!users)
            return;
        const QFileInfo old(path);
        const QString label =
            users->isEmpty()
                ? tr("New name:")
                : tr("These files use it, and will be updated:\n%1\n\nNew name:").arg(listOfFiles(*users));
        const QString typed = QInputDialog::getText(&m_workspace, tr("Rename"), plainToolTip(label),
                                                    QLineEdit::Normal, old.completeBaseName());
        if (typed.trimmed().isEmpty() || typed == old.completeBaseName())
            return;
        // Enemies are named in lists that commas divide.
        const QString name = fileNameFor(extensionOf(path) == "json" ? QString(typed).remove(',') : typed);
        const QString to = old.dir().filePath(name + '.' + old.suffix());
        FileMove move;
        work(tr("Renaming…"), [&] { move = renameFile(path, to, *users, m_relink); });
        followMove(path, to);
        noteStep({move, true}, tr("Renamed \"%1\" to \"%2\".").arg(old.fileName(), nameOfFile(to)));
        if (!move.notUpdated.isEmpty())
            showError(&m_workspace, tr("These files cannot be read, so they still have the old name."),
                      listOfFiles(move.notUpdated));
    });
}

void FileActions::remove(const QString& path) {
    reportingErrors(&m_workspace, tr("The file was not deleted."), [&] {
        const QString target = deletedWith(path);
        const auto users = saveOpenUsers(target) ? findUsers(target) : std::nullopt;
        if (!users)
            return;
        const QString question =
            target == path ? tr("Delete \"%1\"?") : tr("Delete the folder \"%1\", with its music?");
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
        noteStep({deleteFile(target), false}, tr("Deleted \"%1\".").arg(nameOfFile(target)));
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
    const auto unsavedChanges = [&] {
        Editor* editor = m_workspace.editorAt(path);
        return editor && editor->document().isModified() ? editor->document().serializer(path)
                                                         : Document::Serializer();
    };
    reportingErrors(&m_workspace, tr("That version was not restored."), [&] {
        const auto choice = chooseVersion(&m_workspace, path, m_workspace.kindAt(path), unsavedChanges());
        if (!choice)
            return;
        const QByteArray bytes = readFile(choice->version.file);
        if (choice->use == VersionChoice::Use::OpenCopy)
            return m_workspace.openCopy(path, bytes);
        work(tr("Saving…"), [&, unsaved = unsavedChanges()] {
            if (unsaved)
                keepUnsavedVersion(path, unsaved());
            writeKeepingVersions(path, bytes);
        });
        if (Editor* editor = m_workspace.editorAt(path))
            m_workspace.reload(*editor);
        m_workspace.notices().post(fileStepTopic,
                                   tr("Restored an earlier version of \"%1\". What it replaced is "
                                      "under Earlier Versions.")
                                       .arg(nameOfFile(path)),
                                   tr("Earlier Versions…"), [=, this] { browseVersions(path); });
    });
}

void FileActions::followMove(const QString& from, const QString& to) {
    for (Editor* editor : m_workspace.editors()) {
        if (editor->document().path() == from)
            editor->document().setPath(to);
    }
    m_workspace.followDisk();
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
            undoDelete(step.move);
        } else if (saveOpenUsers(step.move.to)) {
            work(tr("Renaming…"), [&] { undoRename(step.move, m_relink); });
            followMove(step.move.to, step.move.from);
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
