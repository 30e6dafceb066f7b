#pragma once

#include "games/core/encoding.h"
#include "games/core/work_progress.h"

#include <QStringList>

#include <memory>
#include <vector>

struct zip;

namespace tricade {

/// A zip from anyone. Its names and sizes are all checked before anything is written.
class ZipReader {
public:
    /// Throws FileError for a zip that is damaged, is past a limit, or names a place outside itself.
    /// `chosen` is for the names that are not in UTF-8.
    explicit ZipReader(QString path, const std::optional<Encoding>& chosen = {});

    /// That of the names. Most zips from before Windows 10 do not say, and then it is a guess.
    const Encoding& encoding() const { return m_encoding; }

    /// The one folder that holds everything; empty if there is none. Other names here are from within it.
    const QString& topFolder() const { return m_topFolder; }
    QStringList files() const;
    /// Links and devices, which are never unpacked.
    const QStringList& leftOut() const { return m_leftOut; }
    qint64 unpackedSize() const { return m_unpackedSize; }

    /// The start of one of files(), up to `limit` bytes. Throws FileError.
    QByteArray read(const QString& name, qint64 limit) const;

    /// Makes `folder`, which must not exist, whole or not at all. False if it was cancelled. Throws
    /// FileError.
    bool unpackAs(const QString& folder, WorkProgress& progress) const;

private:
    struct Entry {
        quint64 index;
        QString name;
        qint64 size;
    };

    QByteArray rawName(quint64 index) const;
    void readEntry(quint64 index, qint64 mostBytes);
    void stripTopFolder();
    void unpackEntry(const Entry& entry, const QString& folder, qint64& written,
                     WorkProgress& progress) const;

    QString m_path;
    std::unique_ptr<zip, void (*)(zip*)> m_archive;
    Encoding m_encoding;
    std::vector<Entry> m_entries;
    QString m_topFolder;
    QStringList m_leftOut;
    qint64 m_unpackedSize = 0;
};

} // namespace tricade
