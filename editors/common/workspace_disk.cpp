// The workspace's answers to what happens behind its back: crashes, and files changed or removed.
#include "editors/common/workspace.h"

#include "editors/common/notice_bar.h"
#include "editors/common/recovery.h"
#include "games/core/file_error.h"
#include "games/engine/look/plain_text.h"
#include "games/project/versions.h"

#include <QApplication>
#include <QDir>
#include <QTabBar>

namespace tricade {

Editor* Workspace::restore(const UnsavedWork& work) {
    const auto kind = std::ranges::find(m_kinds, work.kindId, &EditorKind::id);
    std::unique_ptr<Editor> editor;
    const bool isWhole = reportingErrors(
        this, tr("\"%1\" cannot be restored. It stays in %2.").arg(work.title, work.file), [&] {
            if (kind == m_kinds.end())
                throw FileError(work.path, tr("this version has no editor for it"));
            editor = kind->open(m_context, work.keptAs, work.bytes);
            if (editor)
                restoreCompanions(editor->document(), work);
        });
    if (!editor)
        return nullptr;
    Document& document = editor->document();
    document.setPath(work.path);
    document.setStoredHash(work.storedHash);
    document.undoStack().clear();
    document.undoStack().resetClean();
    if (Editor* same = editorAt(work.path); same && document.hasOwnFile() && !same->document().isModified())
        discard(*same);
    Editor* restored = adopt(std::move(editor), *kind);
    m_recovery->keep(document, isWhole ? std::optional(work) : std::nullopt);
    return restored;
}

void Workspace::openCopy(const QString& path, const QByteArray& bytes) {
    const EditorKind* kind = kindAt(path);
    const QFileInfo file(path);
    const QString name = tr("%1 (earlier)").arg(file.completeBaseName());
    const QString copyPath = file.exists() ? unusedPath(file.path(), name, file.suffix()) : path;
    if (auto editor = kind ? kind->open(m_context, copyPath, bytes) : nullptr)
        adopt(std::move(editor), *kind);
}

void Workspace::reload(Editor& editor) {
    const Document& document = editor.document();
    const auto keepChanges = [&] {
        keepUnsavedVersion(document.path(), document.serializer(document.path())());
    };
    if (document.isModified() &&
        !reportingErrors(this, tr("Your unsaved changes could not be kept as a version."), keepChanges))
        return;
    const EditorKind& kind = *m_tabs[indexOf(editor)].kind;
    if (auto fresh = load(kind, document.path())) {
        const int shown = m_tabBar->currentIndex();
        adopt(std::move(fresh), kind, indexOf(editor));
        discard(editor);
        m_tabBar->setCurrentIndex(shown);
    } else {
        // What is open is now the only sound copy.
        editor.document().undoStack().resetClean();
    }
}

void Workspace::watchFiles() {
    QStringList paths;
    for (const Tab& tab : m_tabs) {
        if (tab.editor->document().hasOwnFile())
            paths << tab.editor->document().path();
    }
    m_diskWatch.watch(paths);
}

void Workspace::followDisk() {
    if (isTesting() || QApplication::activeModalWidget() || QApplication::activePopupWidget())
        return;
    watchFiles();
    const QStringList changed = m_diskWatch.takeChanged();
    for (const Tab& tab : std::vector(m_tabs)) {
        if (indexOf(*tab.editor) >= 0 && changed.contains(tab.editor->document().path()))
            followFile(*tab.editor);
    }
}

void Workspace::followFile(Editor& editor) {
    Document& document = editor.document();
    const QString path = document.path();
    if (!QFile::exists(path)) {
        document.undoStack().resetClean();
        m_notices->post("vanished",
                        tr("%1 is no longer on the disk. It is still open here: save it to keep it.")
                            .arg(QDir::toNativeSeparators(path)));
        refreshProject();
        return;
    }
    if (!document.isChangedOnDisk())
        return;
    const QString headline = tr("Another program has changed \"%1\".").arg(QFileInfo(path).fileName());
    const bool wasModified = document.isModified();
    if (wasModified && ask(this, headline,
                           tr("Load its version? Your unsaved changes are then kept under Earlier Versions."),
                           QMessageBox::Yes | QMessageBox::No, QMessageBox::No) != QMessageBox::Yes)
        return;
    reload(editor);
    if (!wasModified)
        showStatus(tr("Reloaded \"%1\", which has changed on the disk.").arg(QFileInfo(path).fileName()));
}

} // namespace tricade
