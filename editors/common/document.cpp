#include "editors/common/document.h"

#include "games/core/file_error.h"
#include "games/core/files.h"

#include <QFileInfo>

namespace tricade {

Document::Document(QString path) : m_path(std::move(path)) {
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

QString Document::homeIn(const QString& shelfFolder) const {
    return unusedPath(shelfFolder, fileNameFor(title()), extensionOf(m_path));
}

QByteArray Document::writeTo(const QString& path) {
    saveCompanions(path);
    QByteArray bytes = serializer(path)();
    writeFile(path, bytes);
    return bytes;
}

void Document::save(const QString& path) {
    setStoredBytes(writeTo(path));
    if (const QString oldPath = std::exchange(m_path, path); oldPath != path)
        movedFrom(oldPath);
    m_undoStack.setClean();
    emit statusChanged();
}

void Document::saveCopy(const QString& path) {
    writeTo(path);
}

void Document::setPath(const QString& path) {
    m_path = path;
    emit statusChanged();
}

void Document::setStoredBytes(QByteArrayView bytes) {
    m_storedHash = contentHash(bytes);
}

bool Document::hasOwnFile() const {
    return !m_storedHash.isEmpty() && !isBuiltIn(m_path);
}

bool Document::isChangedOnDisk() const {
    try {
        return hasOwnFile() && contentHash(readFile(m_path)) != m_storedHash;
    } catch (const FileError&) {
        // A file that is gone holds nothing that a save could destroy.
        return false;
    }
}

} // namespace tricade
