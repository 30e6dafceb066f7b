// The workspace's dealings with files: opening, saving and closing.
#include "editors/common/workspace.h"

#include "editors/common/notice_bar.h"
#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/engine/look/plain_text.h"
#include "games/engine/menu/background_work.h"
#include "games/project/versions.h"

#include <QFileDialog>
#include <QSettings>
#include <QTabBar>

namespace tricade {
namespace {

constexpr int recentFilesKept = 10;

QString patternsFor(const QStringList& extensions) {
    return "*." + extensions.join(" *.");
}

} // namespace

Editor* Workspace::create(const QString& kindId) {
    const EditorKind& kind = kindOf(kindId);
    std::unique_ptr<Editor> editor;
    reportingErrors(this, tr("Nothing new can be started."),
                    [&] { editor = kind.create(m_context, window()); });
    return editor ? adopt(std::move(editor), kind) : nullptr;
}

std::unique_ptr<Editor> Workspace::load(const EditorKind& kind, const QString& path) {
    std::unique_ptr<Editor> editor;
    reportingErrors(this, cannotOpenHeadline(path), [&] {
        const QByteArray bytes = readFile(path);
        editor = kind.open(m_context, path, bytes);
        if (editor)
            editor->document().setStoredBytes(bytes);
    });
    return editor;
}

Editor* Workspace::open(const QString& kindId, const QString& path) {
    const QFileInfo file(path);
    if (Editor* editor = editorAt(path)) {
        m_tabBar->setCurrentIndex(indexOf(*editor));
        return editor;
    }
    auto editor = load(kindOf(kindId), QDir::cleanPath(file.absoluteFilePath()));
    if (!editor)
        return nullptr;
    noteRecent(file.absoluteFilePath());
    return adopt(std::move(editor), kindOf(kindId));
}

void Workspace::chooseFileToOpen() {
    QStringList extensions{"tricade", "zip", "ogg", "mp3", "wav", "flac", "opus"};
    for (const EditorKind& kind : m_kinds)
        extensions << kind.extensions;
    extensions.removeDuplicates();
    const QString recent = QSettings().value("recentFiles").toStringList().value(0, QDir::homePath() + '/');
    const QStringList paths = QFileDialog::getOpenFileNames(
        this, tr("Open"), QFileInfo(recent).path(),
        tr("Music, songs, levels, maps and projects (%1);;All files (*)").arg(patternsFor(extensions)));
    for (const QString& path : paths)
        emit openRequested(path);
}

bool Workspace::save(Editor& editor) {
    if (indexOf(editor) < 0)
        return false;
    commitTyping();
    Document& document = editor.document();
    QString path = document.path();
    if (!document.hasOwnFile()) {
        const Shelf shelf = m_tabs[indexOf(editor)].kind->shelf;
        if (!reportingErrors(
                this,
                tr("The file was not saved. Your work is still open, and Save As can put it elsewhere."),
                [&] { path = document.homeIn(m_services.project().folder(shelf)); }))
            return false;
    } else if (document.isChangedOnDisk() &&
               ask(this, tr("Another program has changed \"%1\".").arg(QFileInfo(path).fileName()),
                   tr("Saving replaces its changes with yours. Its version is kept under Earlier Versions."),
                   QMessageBox::Save | QMessageBox::Cancel, QMessageBox::Cancel) != QMessageBox::Save) {
        return false;
    }
    return saveAs(editor, path);
}

Document::Writer Workspace::backgroundWriter() {
    return [this](const QString& path, const Document::Serializer& serialize) {
        using namespace std::chrono_literals;
        QString hash;
        const auto write = [&](const WorkProgress& progress) {
            const QByteArray bytes = serialize();
            if (progress.cancelled)
                throw FileError(path, tr("the save was cancelled"));
            if (bytes.size() > largestFile)
                throw FileError(path,
                                tr("would be larger than the limit of %1 MiB, and could not be opened again")
                                    .arg(largestFile / mebibyte));
            writeKeepingVersions(path, bytes);
            hash = contentHash(bytes);
        };
        // A dialog would swallow the next keys, which is not worth it for a small file on a slow disk.
        runInBackground(this, tr("Saving…"), write, QFileInfo(path).size() > mebibyte ? 100ms : 600ms);
        return hash;
    };
}

bool Workspace::saveAs(Editor& editor, const QString& path) {
    Document& document = editor.document();
    const bool folderWasGone =
        path == document.path() && document.hasOwnFile() && !QFileInfo(path).dir().exists();
    if (const QStringList losses = document.lossesAt(path);
        !losses.isEmpty() &&
        ask(this, tr("This kind of file cannot hold everything."), losses.join('\n'),
            QMessageBox::Save | QMessageBox::Cancel, QMessageBox::Cancel) != QMessageBox::Save)
        return false;
    if (!reportingErrors(
            this, tr("The file was not saved. Your work is still open, and Save As can put it elsewhere."),
            [&] { document.save(path, backgroundWriter()); }))
        return false;
    showStatus(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    for (const char* topic : {"vanished", "recovery"})
        m_notices->dismiss(topic);
    if (folderWasGone)
        m_notices->post("vanished",
                        tr("The folder had vanished, and was made again for this file alone. If it was "
                           "moved, its pictures and music went with it: use Save As there."));
    noteRecent(path);
    watchFiles();
    refreshProject();
    refreshProblems();
    return true;
}

void Workspace::chooseSavePath(Editor& editor) {
    const Document& document = editor.document();
    const EditorKind& kind = *m_tabs[indexOf(editor)].kind;
    QString suggestion = document.path();
    if (!document.hasOwnFile()) {
        reportingErrors(this, tr("Your project cannot be opened."), [&] {
            const QString folder = m_services.project().folder(kind.shelf);
            QDir().mkpath(folder);
            suggestion = QDir(folder).filePath(QFileInfo(document.homeIn(folder)).fileName());
        });
    }
    QFileDialog dialog(this, tr("Save As"), suggestion,
                       QString("%1 (%2)").arg(kind.plural, patternsFor(kind.extensions)));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(extensionOf(suggestion));
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().first();
    if (kind.extensions.contains(extensionOf(path)))
        saveAs(editor, path);
    else
        showError(this, tr("The file was not saved."),
                  tr("Its name must end in one of: %1").arg(kind.extensions.join(", ")));
}

void Workspace::duplicate(Editor& editor) {
    const EditorKind& kind = *m_tabs[indexOf(editor)].kind;
    QString path;
    const bool copied = reportingErrors(this, tr("No copy was made."), [&] {
        path = editor.document().homeIn(m_services.project().folder(kind.shelf));
        editor.document().saveCopy(path, backgroundWriter());
    });
    if (!copied)
        return;
    open(kind.id, path);
    refreshProject();
}

bool Workspace::closeEditor(Editor& editor) {
    if (indexOf(editor) < 0)
        return true;
    stopTest();
    commitTyping();
    if (editor.document().isModified()) {
        m_tabBar->setCurrentIndex(indexOf(editor));
        const auto answer =
            ask(this, tr("Save the changes to \"%1\"?").arg(editor.document().title()), {},
                QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
        if (answer != QMessageBox::Discard && (answer != QMessageBox::Save || !save(editor)))
            return false;
    }
    discard(editor);
    return true;
}

bool Workspace::hasUnsavedWork() const {
    return std::ranges::any_of(m_tabs, [](const Tab& tab) { return tab.editor->document().isModified(); });
}

bool Workspace::closeAll() {
    while (!m_tabs.empty()) {
        if (!closeEditor(*m_tabs.back().editor))
            return false;
    }
    return true;
}

void Workspace::noteRecent(const QString& path) {
    if (isBuiltIn(path))
        return;
    QSettings settings;
    QStringList recent = settings.value("recentFiles").toStringList();
    recent.removeAll(path);
    recent.prepend(path);
    settings.setValue("recentFiles", recent.mid(0, recentFilesKept));
}

} // namespace tricade
