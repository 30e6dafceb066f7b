#include "games/core/files.h"

#include "games/core/file_error.h"
#include "games/core/system.h"
#include "games/core/tr.h"
#include "games/core/zip/packed_path.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QDirIterator>
#include <QFile>
#include <QFileInfo>
#include <QHash>
#include <QRegularExpression>
#include <QSaveFile>

#include <cerrno>

namespace tricade {
namespace {

/// For what cannot fail: a game file that is refused holds nothing.
std::optional<PackedPath> packedPathIfSound(const QString& path) {
    try {
        return PackedPath::of(path);
    } catch (const FileError&) {
        return std::nullopt;
    }
}

[[noreturn]] void failToWrite(const QSaveFile& file, int systemError = 0) {
    const QString cause = systemError == 0 ? file.errorString() : qt_error_string(systemError);
    throw FileError(file.fileName(), Tr::tr("cannot be written: %1").arg(cause));
}

/// QSaveFile in Qt 6.4 commits even if its last buffer could not be written, and knows no cause for a write
/// that fills the disk half way.
void writeThrough(QSaveFile& file, QByteArrayView bytes) {
    errno = 0;
    if (file.write(bytes.data(), bytes.size()) != bytes.size() || !file.flush())
        failToWrite(file, errno);
}

void openToReplace(QSaveFile& file) {
    if (extensionOf(file.fileName()) == gameFileExtension)
        PackedPath::closeUnused();
    if (!QDir().mkpath(QFileInfo(file.fileName()).absolutePath()))
        throw FileError(file.fileName(), Tr::tr("cannot be written: its folder cannot be made"));
    if (!file.open(QIODevice::WriteOnly))
        failToWrite(file);
}

/// A folder's entries, by their looseName.
using Listing = QHash<QString, QString>;

thread_local int listingKeepers = 0;
/// Null without a keeper. It is a bare pointer because MinGW destroys a thread_local after freeing its
/// memory.
thread_local QHash<QString, Listing>* keptListings = nullptr;

/// Where it does not, a path that opens may still be spelt otherwise on the disk. It would then not equal the
/// same file's path in a listing.
constexpr bool diskHeedsCase = thisSystem != System::Windows;

Listing listingOf(const QDir& folder) {
    if (keptListings && keptListings->contains(folder.path()))
        return keptListings->value(folder.path());
    Listing listing;
    // Backwards, so that of two names that differ only in case the first is found.
    for (const QString& entry : folder.entryList(QDir::AllEntries | QDir::NoDotAndDotDot | QDir::Hidden,
                                                 QDir::Name | QDir::IgnoreCase | QDir::Reversed))
        listing.insert(looseName(entry), entry);
    if (keptListings)
        keptListings->insert(folder.path(), listing);
    return listing;
}

std::optional<QString> entryIgnoringCase(const QDir& folder, const QString& name) {
    if (name == ".." || name == "." || (diskHeedsCase && folder.exists(name)))
        return name;
    const QString entry = listingOf(folder).value(looseName(name));
    return entry.isEmpty() ? std::nullopt : std::optional(entry);
}

QString shortHash(const QByteArray& digest) {
    constexpr int hexDigits = 32;
    return QString::fromLatin1(digest.toHex().left(hexDigits));
}

} // namespace

QString looseName(const QString& name) {
    // A Mac stores an accent apart from its letter.
    return name.normalized(QString::NormalizationForm_C).toCaseFolded();
}

bool isFile(const QString& path) {
    const auto packed = packedPathIfSound(path);
    return packed ? packed->zip->find(packed->name).has_value() : QFileInfo(path).isFile();
}

void requireFile(const QString& path) {
    if (const auto packed = PackedPath::of(path); packed && packed->zip->find(packed->name))
        return;
    const QFileInfo info(path);
    if (!info.exists())
        throw FileError(path, Tr::tr("no such file"));
    if (!info.isFile())
        throw FileError(path,
                        info.isDir() ? Tr::tr("is a folder, not a file") : Tr::tr("is not an ordinary file"));
}

std::unique_ptr<QIODevice> openFile(const QString& path) {
    requireFile(path);
    if (const auto packed = PackedPath::of(path))
        return ZipReader::open(packed->zip, packed->name);
    auto file = std::make_unique<QFile>(path);
    if (!file->open(QIODevice::ReadOnly))
        throw FileError(path, Tr::tr("cannot be read: %1").arg(file->errorString()));
    return file;
}

QByteArray readFile(const QString& path, qint64 limit) {
    if (const auto packed = PackedPath::of(path))
        return packed->zip->read(packed->name, limit);
    const auto file = openFile(path);
    if (file->size() > limit)
        throw FileError(path, Tr::tr("is larger than the limit of %1 MiB").arg(limit / mebibyte));
    QByteArray bytes = file->readAll();
    if (static_cast<QFile&>(*file).error() != QFile::NoError)
        throw FileError(path, Tr::tr("cannot be read: %1").arg(file->errorString()));
    return bytes;
}

void writeFile(const QString& path, QByteArrayView bytes) {
    QSaveFile file(path);
    openToReplace(file);
    writeThrough(file, bytes);
    if (!file.commit())
        failToWrite(file);
}

void copyFile(const QString& from, const QString& to) {
    const auto source = openFile(from);
    QSaveFile target(to);
    openToReplace(target);
    while (!source->atEnd()) {
        const QByteArray block = source->read(mebibyte);
        if (block.isEmpty())
            throw FileError(from, Tr::tr("cannot be read: %1").arg(source->errorString()));
        writeThrough(target, block);
    }
    if (!target.commit())
        failToWrite(target);
}

bool isSameIgnoringCase(const QString& existing, const QString& other) {
    const QFileInfo file(other);
    return existing.compare(other, Qt::CaseInsensitive) == 0 && file.exists() &&
           !file.dir().entryList().contains(file.fileName());
}

void moveFile(const QString& from, const QString& to) {
    if (!QFileInfo::exists(from))
        throw FileError(from, Tr::tr("no such file"));
    if (QFileInfo::exists(to) && !isSameIgnoringCase(from, to))
        throw FileError(to, Tr::tr("is already there, and is not overwritten"));
    QDir().mkpath(QFileInfo(to).path());
    if (QFile file(from); QFileInfo(from).isDir() ? !QDir().rename(from, to) : !file.rename(to))
        throw FileError(from, Tr::tr("cannot be moved: its folder may be read-only"));
}

std::optional<QString> findFile(const QString& folder, const QString& reference) {
    const QString wanted = reference.trimmed().replace('\\', '/');
    if (wanted.isEmpty())
        return std::nullopt;
    QString path = QDir::cleanPath(QDir(folder).absoluteFilePath(wanted));
    if (const auto packed = packedPathIfSound(path)) {
        const auto name = packed->zip->find(packed->name);
        return name ? std::optional(packed->gameFile + '/' + *name) : std::nullopt;
    }
    if (QFileInfo(path).isFile() && (diskHeedsCase || isBuiltIn(path) || QDir::isAbsolutePath(wanted)))
        return path;
    if (QDir::isAbsolutePath(wanted))
        return std::nullopt;
    path = QDir(folder).absolutePath();
    for (const QString& name : wanted.split('/', Qt::SkipEmptyParts)) {
        const auto entry = entryIgnoringCase(QDir(path), name);
        if (!entry)
            return std::nullopt;
        path = QDir::cleanPath(path + '/' + *entry);
    }
    return QFileInfo(path).isFile() ? std::optional(path) : std::nullopt;
}

FolderListings::FolderListings() {
    if (listingKeepers++ == 0)
        keptListings = new QHash<QString, Listing>;
}

FolderListings::~FolderListings() {
    if (--listingKeepers == 0)
        delete std::exchange(keptListings, nullptr);
}

QStringList filesUnder(const QString& folder) {
    QStringList paths;
    if (const auto packed = packedPathIfSound(folder + '/')) {
        for (const QString& name : packed->zip->files()) {
            if (packed->name.isEmpty() || name.startsWith(packed->name + '/', Qt::CaseInsensitive))
                paths << packed->gameFile + '/' + name;
        }
    }
    for (QDirIterator it(folder, QDir::Files, QDirIterator::Subdirectories); it.hasNext();)
        paths << it.next();
    paths.sort();
    return paths;
}

QStringList fileNamesIn(const QString& folder, const QStringList& patterns) {
    if (!packedPathIfSound(folder + '/'))
        return QDir(folder).entryList(patterns, QDir::Files, QDir::Name | QDir::IgnoreCase);
    QStringList names;
    for (const QString& path : filesUnder(folder)) {
        if (const QString name = path.mid(absolutePathOf(folder).size() + 1);
            !name.contains('/') && QDir::match(patterns, name))
            names << name;
    }
    names.sort(Qt::CaseInsensitive);
    return names;
}

QString stampOf(const QString& path) {
    const auto packed = packedPathIfSound(path);
    const QFileInfo file(packed ? packed->gameFile : path);
    // A copy may bring its time of modification along, but not that of its metadata.
    return file.exists() ? QString("%1 %2 %3")
                               .arg(file.size())
                               .arg(file.lastModified().toMSecsSinceEpoch())
                               .arg(file.metadataChangeTime().toMSecsSinceEpoch())
                         : QString();
}

QString extensionOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

QString absolutePathOf(const QString& path) {
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

QString withExtension(const QString& path, const QString& extension) {
    const QString own = extensionOf(path);
    return own == extension ? path : path.chopped(own.size()) + (own.isEmpty() ? "." : "") + extension;
}

bool isBuiltIn(const QString& path) {
    return path.startsWith(u":/");
}

bool isAtOrUnder(const QString& path, const QString& place) {
    return path == place || path.startsWith(place + '/');
}

QString firstFreeName(const QString& name, const std::function<bool(const QString&)>& isFree) {
    QString candidate = name;
    for (int number = 2; !isFree(candidate); ++number)
        candidate = name + ' ' + QString::number(number);
    return candidate;
}

QString unusedPath(const QString& folder, const QString& name, const QString& extension,
                   const std::function<bool(const QString& path)>& canBeReused) {
    const auto pathOf = [&](const QString& base) {
        return QDir(folder).filePath(extension.isEmpty() ? base : base + '.' + extension);
    };
    return pathOf(firstFreeName(name, [&](const QString& base) {
        return !QFileInfo::exists(pathOf(base)) || (canBeReused && canBeReused(pathOf(base)));
    }));
}

std::optional<QString> setAside(const QString& path) {
    const QFileInfo file(path);
    const QString aside = unusedPath(file.path(), file.fileName(), "damaged");
    return QFile::rename(path, aside) ? std::optional(aside) : std::nullopt;
}

void readOrSetAside(const QString& path, const std::function<void()>& read) {
    try {
        read();
    } catch (const NewerFileError&) {
        throw;
    } catch (const FileError& error) {
        const auto aside = QFileInfo(path).isReadable() ? setAside(path) : std::nullopt;
        if (!aside)
            throw;
        throw FileError(path, Tr::tr("%1. It has been set aside as %2").arg(error.detail(), *aside));
    }
}

QString fileStamp(const QString& path) {
    return path + ' ' + stampOf(path);
}

QString fileNameFor(const QString& title) {
    static const QRegularExpression forbidden(R"([\x00-\x1F/\\:*?"<>|]|^[. ]+|[. ]+$)");
    constexpr int longestName = 60;
    QString name = QString(title).replace(forbidden, " ").simplified().left(longestName);
    // The cut may leave half of an emoji, or an ending that Windows would drop.
    while (!name.isEmpty() && (name.back().isHighSurrogate() || name.back() == ' ' || name.back() == '.'))
        name.chop(1);
    // Windows keeps these names for devices, whatever extension follows.
    static const QRegularExpression device(R"(^(CON|PRN|AUX|NUL|COM\d|LPT\d)(?= *\.|$))",
                                           QRegularExpression::CaseInsensitiveOption);
    return name.isEmpty() ? Tr::tr("Untitled") : name.replace(device, "\\1_");
}

QString contentHash(QByteArrayView bytes) {
    return shortHash(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256));
}

QString hashOfFile(const QString& path) {
    const auto file = openFile(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    if (!hash.addData(file.get()))
        throw FileError(path, Tr::tr("cannot be read: %1").arg(file->errorString()));
    return shortHash(hash.result());
}

} // namespace tricade
