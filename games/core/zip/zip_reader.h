#pragma once

#include "games/core/encoding.h"
#include "games/core/work_progress.h"

#include <QHash>
#include <QIODevice>
#include <QStringList>

#include <functional>
#include <memory>
#include <mutex>
#include <vector>

struct zip;

namespace tricade {

class ZipEntryReader;

/// A zip from anyone. Its names and sizes are all checked before anything is written. It can be read on
/// several threads at once.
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

    /// The one of files() that has that name, whatever its letter case and however its accents are composed.
    std::optional<QString> find(const QString& name) const;
    /// One of files(). Throws FileError if it is damaged, or larger than `limit` bytes.
    QByteArray read(const QString& name, qint64 limit) const;
    /// To be read in parts, as music is. The device keeps the zip open. Throws FileError.
    static std::unique_ptr<QIODevice> open(std::shared_ptr<const ZipReader> zip, const QString& name);
    /// Reads every file. Throws FileError if one is damaged.
    void verify(WorkProgress& progress) const;

    /// Makes `folder`, which must not exist, whole or not at all. False if it was cancelled. Throws
    /// FileError.
    bool unpackAs(const QString& folder, WorkProgress& progress) const;

private:
    friend class ZipEntryReader;

    struct Entry {
        quint64 index;
        QString name;
        qint64 size;
        bool isCompressed;
    };

    QByteArray rawName(quint64 index) const;
    void readEntry(quint64 index, qint64 mostBytes);
    void stripTopFolder();
    const Entry& entryNamed(const QString& name) const;
    void readThrough(const Entry& entry, const std::function<void(QByteArrayView)>& take,
                     const WorkProgress& progress) const;

    QString m_path;
    std::unique_ptr<zip, void (*)(zip*)> m_archive;
    mutable std::mutex m_mutex;
    Encoding m_encoding;
    std::vector<Entry> m_entries;
    QHash<QString, std::size_t> m_indexOfName;
    QHash<QString, std::size_t> m_indexOfLooseName;
    QString m_topFolder;
    QStringList m_leftOut;
    qint64 m_unpackedSize = 0;
};

} // namespace tricade
