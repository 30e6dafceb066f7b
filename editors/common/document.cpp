#include "editors/common/document.h"

#include "editors/common/disk_watch.h"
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

QString Document::writeTo(const QString& path, const Writer& write) {
    saveCompanions(path);
    const Serializer makeBytes = [copy = companionCopier(path), serialize = serializer(path)] {
        copy();
        return serialize();
    };
    if (write)
        return write(path, makeBytes);
    const QByteArray bytes = makeBytes();
    writeFile(path, bytes);
    return contentHash(bytes);
}

void Document::save(const QString& path, const Writer& write) {
    // Work that ends in the background can edit the document while it is being written.
    bool editedMeanwhile = false;
    const QObject watcher;
    connect(&m_undoStack, &QUndoStack::indexChanged, &watcher, [&] { editedMeanwhile = true; });
    m_storedHash = writeTo(path, write);
    m_storedStamp = stampOf(path);
    if (const QString oldPath = std::exchange(m_path, path); oldPath != path)
        movedFrom(oldPath);
    if (editedMeanwhile)
        m_undoStack.resetClean();
    else
        m_undoStack.setClean();
    emit statusChanged();
}

void Document::saveCopy(const QString& path, const Writer& write) {
    writeTo(path, write);
}

void Document::setPath(const QString& path) {
    m_path = path;
    emit statusChanged();
}

void Document::setStoredBytes(QByteArrayView bytes) {
    setStoredHash(contentHash(bytes));
}

void Document::setStoredHash(const QString& hash) {
    m_storedHash = hash;
    m_storedStamp.clear();
}

bool Document::hasOwnFile() const {
    return !m_storedHash.isEmpty() && !isBuiltIn(m_path);
}

bool Document::isChangedOnDisk() const {
    // A large file takes long to compare, and too long to write for its stamp to stay the same.
    if (QFileInfo(m_path).size() > mebibyte && stampOf(m_path) == m_storedStamp)
        return false;
    try {
        return hasOwnFile() && contentHash(readFile(m_path)) != m_storedHash;
    } catch (const FileError&) {
        // A file that is gone holds nothing that a save could destroy.
        return false;
    }
}

} // namespace tricade
