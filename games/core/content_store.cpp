#include "games/core/content_store.h"

#include "games/core/file_error.h"
#include "games/core/files.h"

#include <QDir>
#include <QSet>

#include <algorithm>

namespace tricade {
namespace {

std::optional<QByteArray> bytesIfReadable(const QString& path) {
    try {
        return readFile(path);
    } catch (const FileError&) {
        return std::nullopt;
    }
}

bool isNamedByItsHash(const QString& path) {
    const auto bytes = bytesIfReadable(path);
    return bytes && contentHash(*bytes) == QFileInfo(path).baseName();
}

} // namespace

ContentStore::ContentStore(const QString& profileFolder)
    : m_folder(QDir(profileFolder).absoluteFilePath("content")) {}

QString ContentStore::keep(QByteArrayView bytes, const QString& extension) const {
    QString path = m_folder + '/' + contentHash(bytes) + '.' + extension;
    if (!isNamedByItsHash(path))
        writeFile(path, bytes);
    return path;
}

QString ContentStore::keepPicture(const QString& path) const {
    const auto bytes = path.isEmpty() || isBuiltIn(path) ? std::nullopt : bytesIfReadable(path);
    return bytes ? keep(*bytes, extensionOf(path)) : path;
}

bool isIntact(const KeptFiles& files) {
    return files.contains(mainContent) &&
           std::ranges::all_of(QSet<QString>(files.begin(), files.end()), isNamedByItsHash);
}

} // namespace tricade
