// The workspace's dealings with files: opening, saving, closing, and changes by other programs.
#include "editors/common/workspace.h"

#include "editors/common/recovery.h"
#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/engine/look/plain_text.h"

#include <QApplication>
#include <QFileDialog>
#include <QInputDialog>
#include <QRegularExpression>
#include <QSettings>
#include <QStatusBar>
#include <QTabBar>

namespace tricade {
namespace {

constexpr int recentFilesKept = 10;
constexpr int savedMessageMillis = 5000;

/// The files of its project that mention it by name, and so may depend on that name.
QStringList filesNaming(const QFileInfo& file) {
    const auto root = Project::rootAbove(file.filePath());
    if (!root)
        return {};
    const Project project = Project::open(*root);
    const QRegularExpression mention(R"([",/])" + QRegularExpression::escape(file.completeBaseName()) +
                                     R"([",.])");
    QStringList naming;
    for (const QString& path : project.files(Shelf::Levels) + project.files(Shelf::Enemies) +
                                   QStringList(QDir(*root).filePath(Project::manifestName))) {
        if (QFileInfo(path) != file && QString::fromUtf8(readFile(path)).contains(mention))
            naming << QDir(*root).relativeFilePath(path);
    }
    return naming;
}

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
    reportingErrors(this, tr("The file cannot be opened."), [&] {
        const QByteArray bytes = readFile(path);
        editor = kind.open(m_context, path, bytes);
        if (editor)
            editor->document().setStoredBytes(bytes);
    });
    return editor;
}

Editor* Workspace::open(const QString& kindId, const QString& path) {
    const QFileInfo file(path);
    for (const Tab& tab : m_tabs) {
        if (file.exists() && QFileInfo(tab.editor->document().path()) == file) {
            m_tabBar->setCurrentIndex(indexOf(*tab.editor));
            return tab.editor;
        }
    }
    auto editor = load(kindOf(kindId), file.absoluteFilePath());
    if (!editor)
        return nullptr;
    noteRecent(file.absoluteFilePath());
    return adopt(std::move(editor), kindOf(kindId));
}

Editor* Workspace::restore(const UnsavedWork& work) {
    const auto kind = std::ranges::find(m_kinds, work.kindId, &EditorKind::id);
    std::unique_ptr<Editor> editor;
    reportingErrors(this, tr("\"%1\" cannot be restored. It stays in %2.").arg(work.title, work.file), [&] {
        if (kind == m_kinds.end())
            throw FileError(work.path, tr("this version has no editor for it"));
        editor = kind->open(m_context, work.path, work.bytes);
    });
    if (!editor)
        return nullptr;
    editor->document().setStoredHash(work.storedHash);
    editor->document().undoStack().resetClean();
    Editor* restored = adopt(std::move(editor), *kind);
    m_recovery->takeOver(restored->document(), work.file);
    return restored;
}

void Workspace::chooseFileToOpen() {
    QStringList extensions{"tricade", "ogg", "mp3", "wav", "flac", "opus"};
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
    commitTyping();
    Document& document = editor.document();
    QString path = document.path();
    if (!document.hasOwnFile()) {
        const Shelf shelf = m_tabs[indexOf(editor)].kind->shelf;
        if (!reportingErrors(this, tr("The file was not saved."),
                             [&] { path = document.homeIn(m_services.project().folder(shelf)); }))
            return false;
    } else if (document.isChangedOnDisk() &&
               ask(this, tr("Another program has changed \"%1\".").arg(QFileInfo(path).fileName()),
                   tr("Saving replaces its changes with yours."), QMessageBox::Save | QMessageBox::Cancel,
                   QMessageBox::Cancel) != QMessageBox::Save) {
        return false;
    }
    return saveAs(editor, path);
}

bool Workspace::saveAs(Editor& editor, const QString& path) {
    Document& document = editor.document();
    if (const QStringList losses = document.lossesAt(path);
        !losses.isEmpty() &&
        ask(this, tr("This kind of file cannot hold everything."), losses.join('\n'),
            QMessageBox::Save | QMessageBox::Cancel, QMessageBox::Cancel) != QMessageBox::Save)
        return false;
    if (!reportingErrors(this, tr("The file was not saved. Your work is still open."),
                         [&] { document.save(path); }))
        return false;
    statusBar()->showMessage(tr("Saved %1").arg(QDir::toNativeSeparators(path)), savedMessageMillis);
    noteRecent(path);
    watchFiles();
    refreshProject();
    refreshProblems();
    emit projectChanged();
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

void Workspace::rename(Editor& editor) {
    Document& document = editor.document();
    if (!document.hasOwnFile() && !save(editor))
        return;
    const QFileInfo old(document.path());
    const QString name =
        QInputDialog::getText(this, tr("Rename"), tr("New name:"), QLineEdit::Normal, old.completeBaseName());
    if (name.trimmed().isEmpty() || name == old.completeBaseName())
        return;
    if (const QStringList naming = filesNaming(old);
        !naming.isEmpty() &&
        ask(this, tr("These files use the old name, and would have to be changed. Rename it all the same?"),
            naming.join('\n'), QMessageBox::Yes | QMessageBox::Cancel,
            QMessageBox::Cancel) != QMessageBox::Yes)
        return;
    const QString path = old.dir().filePath(fileNameFor(name) + '.' + old.suffix());
    if (QFile file(old.filePath()); !file.rename(path)) {
        showError(this, tr("The file was not renamed."), FileError(path, file.errorString()).message());
        return;
    }
    document.setPath(path);
    noteRecent(path);
    watchFiles();
    refreshProject();
    emit projectChanged();
}

void Workspace::duplicate(Editor& editor) {
    const EditorKind& kind = *m_tabs[indexOf(editor)].kind;
    QString path;
    const bool copied = reportingErrors(this, tr("No copy was made."), [&] {
        path = editor.document().homeIn(m_services.project().folder(kind.shelf));
        editor.document().saveCopy(path);
    });
    if (!copied)
        return;
    open(kind.id, path);
    refreshProject();
    emit projectChanged();
}

bool Workspace::closeEditor(Editor& editor) {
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

void Workspace::watchFiles() {
    // A file that is replaced whole drops out of the watcher, so the list is made afresh.
    if (!m_watcher.files().isEmpty())
        m_watcher.removePaths(m_watcher.files());
    for (const Tab& tab : m_tabs) {
        if (const Document& document = tab.editor->document();
            document.hasOwnFile() && QFile::exists(document.path()))
            m_watcher.addPath(document.path());
    }
}

void Workspace::reloadChangedFiles() {
    if (isTesting() || QApplication::activeModalWidget()) {
        m_reloadTimer.start();
        return;
    }
    for (const Tab& tab : std::vector(m_tabs)) {
        const Document& document = tab.editor->document();
        if (!document.isChangedOnDisk())
            continue;
        if (document.isModified() &&
            ask(this, tr("Another program has changed \"%1\".").arg(QFileInfo(document.path()).fileName()),
                tr("Load its version, and lose your unsaved changes?"), QMessageBox::Yes | QMessageBox::No,
                QMessageBox::No) != QMessageBox::Yes)
            continue;
        if (auto fresh = load(*tab.kind, document.path())) {
            const int shown = m_tabBar->currentIndex();
            adopt(std::move(fresh), *tab.kind, indexOf(*tab.editor));
            discard(*tab.editor);
            m_tabBar->setCurrentIndex(shown);
        }
    }
    watchFiles();
}

} // namespace tricade
