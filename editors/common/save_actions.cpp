#include "editors/common/save_actions.h"

#include "editors/common/notice_bar.h"
#include "editors/common/workspace.h"
#include "games/engine/menu/background_work.h"

#include <QApplication>
#include <QFileDialog>

namespace tricade {
namespace {

QString changedOutsideHeadline(const Document& document) {
    return SaveActions::tr("Another program has changed \"%1\".").arg(QFileInfo(document.path()).fileName());
}

} // namespace

bool SaveActions::attempt(const std::function<bool()>& start) {
    commitTyping();
    try {
        return start();
    } catch (const FileError& error) {
        showFailure(error);
        return false;
    }
}

void SaveActions::showFailure(const FileError& error) {
    qWarning("%s", error.what());
    showError(m_workspace.window(),
              tr("The file was not saved. Your work is still open, and Save As can put it elsewhere."),
              error.message());
}

bool SaveActions::startSave(const Document& document) {
    const bool folderWasGone = document.hasOwnFile() && !QFileInfo(document.path()).dir().exists();
    if (!attempt([&] { return m_workspace.documents().save(document); }))
        return false;
    if (!folderWasGone)
        return true;
    if (!m_workspace.documents().finishSaves())
        return false;
    m_workspace.notices().post(
        vanishedTopic, tr("The folder had vanished, and was made again for this file alone. If it was "
                          "moved, its pictures and music went with it: use Save As there."));
    return true;
}

bool SaveActions::save(const Document& document) {
    return startSave(document) && m_workspace.documents().finishSaves();
}

bool SaveActions::saveAs(const Document& document, const QString& path) {
    DocumentStore& store = m_workspace.documents();
    return attempt([&] { return store.saveAs(document, path); }) && store.finishSaves();
}

void SaveActions::chooseWhereToSave(const Document& document) {
    DocumentStore& store = m_workspace.documents();
    store.finishSaves();
    const FileType::Description& type = store.typeOf(document).description();
    QString suggestion = document.savePath();
    if (!document.hasOwnFile()) {
        reportingErrors(&m_workspace, tr("Your project cannot be opened."), [&] {
            const QString folder = m_workspace.project().folder(type.folder);
            QDir().mkpath(folder);
            suggestion = QDir(folder).filePath(QFileInfo(store.homeOf(document)).fileName());
        });
    }
    QFileDialog dialog(&m_workspace, tr("Save As"), suggestion,
                       QString("%1 (*.%2)").arg(type.plural, type.extensions.join(" *.")));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(extensionOf(suggestion));
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().first();
    if (type.extensions.contains(extensionOf(path)))
        saveAs(document, path);
    else
        showError(&m_workspace, tr("The file was not saved."),
                  tr("Its name must end in one of: %1").arg(type.extensions.join(", ")));
}

bool SaveActions::offerToSave(const Document& document) {
    commitTyping();
    DocumentStore& store = m_workspace.documents();
    if (!store.finishSaves())
        return false;
    std::vector<DocumentPointer> unsaved = store.closingWith(document);
    std::erase_if(unsaved, std::not_fn(&Document::isModified));
    if (unsaved.empty())
        return true;
    // The tab's own document first, since saving it saves what it uses.
    std::ranges::stable_partition(unsaved,
                                  [&](const DocumentPointer& each) { return each.get() == &document; });
    QStringList others;
    for (const DocumentPointer& each : unsaved) {
        if (each.get() != &document)
            others << QFileInfo(each->path()).fileName();
    }
    m_workspace.turnTo(document);
    const auto answer =
        ask(&m_workspace, tr("Save the changes to \"%1\"?").arg(document.title()),
            others.isEmpty() ? QString()
                             : tr("There are unsaved changes in what it uses: %1").arg(others.join(", ")),
            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    if (answer != QMessageBox::Save)
        return answer == QMessageBox::Discard;
    return std::ranges::all_of(
        unsaved, [this](const DocumentPointer& each) { return !each->isModified() || save(*each); });
}

bool SaveActions::canPrompt() const {
    return !m_workspace.isTesting() && !QApplication::activeModalWidget() &&
           !QApplication::activePopupWidget();
}

bool SaveActions::mayOverwrite(const Document& document) {
    return ask(&m_workspace, changedOutsideHeadline(document),
               tr("Saving replaces its changes with yours. Its version is kept under Earlier Versions."),
               QMessageBox::Save | QMessageBox::Cancel, QMessageBox::Cancel) == QMessageBox::Save;
}

bool SaveActions::mayReload(const Document& document) {
    return ask(&m_workspace, changedOutsideHeadline(document),
               tr("Load its version? Your unsaved changes are then kept under Earlier Versions."),
               QMessageBox::Yes | QMessageBox::No, QMessageBox::No) == QMessageBox::Yes;
}

bool SaveActions::mayLose(const QString& path, const QStringList& losses) {
    return ask(&m_workspace,
               tr("\"%1\" is a kind of file that cannot hold everything.").arg(QFileInfo(path).fileName()),
               losses.join('\n'), QMessageBox::Save | QMessageBox::Cancel,
               QMessageBox::Cancel) == QMessageBox::Save;
}

bool SaveActions::mayTrustGuess(const Document& document) {
    return ask(&m_workspace,
               tr("Save \"%1\" with its text read as %2?")
                   .arg(document.title(), document.stored().guessedEncoding.value_or(Encoding()).label()),
               tr("That encoding is a guess, and this save would make it permanent. If any text looks "
                  "garbled, "
                  "cancel, and choose the encoding in the problem list."),
               QMessageBox::Save | QMessageBox::Cancel, QMessageBox::Cancel) == QMessageBox::Save;
}

void SaveActions::whileSaving(const std::function<void(WorkProgress&)>& work) {
    // A dialog would swallow the next keys, which is not worth it for a small file on a slow disk.
    runInBackground(&m_workspace, tr("Saving…"), work, std::chrono::milliseconds(400));
}

} // namespace tricade
