#include "editors/common/store/document.h"

#include "games/core/file_error.h"
#include "games/core/files.h"

#include <QFileInfo>

namespace tricade {

Document::Document(QString path) : m_path(std::move(path)) {
    connect(&m_undoStack, &QUndoStack::indexChanged, this, [this] { ++m_revision; });
    connect(&m_undoStack, &QUndoStack::indexChanged, this, &Document::changed);
    connect(&m_undoStack, &QUndoStack::indexChanged, this, &Document::statusChanged);
    connect(&m_undoStack, &QUndoStack::cleanChanged, this, &Document::statusChanged);
}

Document::~Document() {
    // The stack announces its own clearing, by which time a subclass is gone.
    m_undoStack.disconnect();
}

QString Document::title() const {
    return QFileInfo(m_path).completeBaseName();
}

QString Document::homeIn(const QString& folder) const {
    return unusedPath(folder, fileNameFor(title()), extensionOf(m_path));
}

SourceFile Document::losslessCopy() const {
    const QString path = losslessPath();
    return SourceFile(path, serializer(path)());
}

void Document::setPath(const QString& path) {
    if (const QString oldPath = std::exchange(m_path, path); oldPath != path)
        movedFrom(oldPath);
    emit statusChanged();
}

bool Document::hasOwnFile() const {
    return !m_stored.hash.isEmpty() && !isBuiltIn(m_path);
}

bool Document::isChangedOnDisk() const {
    // A large file takes long to compare, and too long to write for its stamp to stay the same.
    if (QFileInfo(m_path).size() > mebibyte && stampOf(m_path) == m_stored.stamp)
        return false;
    try {
        return hasOwnFile() && hashOfFile(m_path) != m_stored.hash;
    } catch (const FileError&) {
        // A file that is gone holds nothing that a save could destroy.
        return false;
    }
}

} // namespace tricade
