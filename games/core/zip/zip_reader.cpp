#include "games/core/zip/zip_reader.h"

#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/core/tr.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>
#include <QStorageInfo>
#include <QTemporaryDir>
#include <QtEndian>

#include <zip.h>

#include <algorithm>

namespace tricade {
namespace {

constexpr qint64 mostZipEntries = 100'000;
constexpr qsizetype deepestZipFolders = 32;
constexpr qint64 largestUnpacked = 16 * 1024 * mebibyte;
/// Sound and pictures hardly shrink and text shrinks tenfold, so far more than that is made to fill a disk.
constexpr qint64 greatestGrowth = 100;
constexpr qint64 alwaysUnpacked = 512 * mebibyte;

[[noreturn]] void refuseEntryCount(const QString& path) {
    throw FileError(path, Tr::tr("holds more than the limit of %1 files").arg(mostZipEntries));
}

/// libzip reads the whole directory when it opens, so the count in a Zip64 end record is looked at first.
void checkDeclaredEntries(const QString& path) {
    constexpr qint64 longestEnding = 66 * 1024;
    constexpr int countOffset = 32;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || !file.seek(std::max<qint64>(0, file.size() - longestEnding)))
        throw FileError(path, Tr::tr("cannot be read: %1").arg(file.errorString()));
    const QByteArray ending = file.readAll();
    const qsizetype record = ending.lastIndexOf("PK\6\6");
    if (record >= 0 && ending.indexOf("PK\6\7", record) > record + countOffset + 8 &&
        qFromLittleEndian<quint64>(ending.constData() + record + countOffset) > quint64{mostZipEntries})
        refuseEntryCount(path);
}

bool isLinkOrDevice(zip* archive, quint64 index) {
    constexpr zip_uint32_t kindBits = 0170000;
    constexpr zip_uint32_t ordinaryFile = 0100000;
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(archive, index, 0, &system, &attributes);
    const zip_uint32_t kind = attributes >> 16U & kindBits;
    return system == ZIP_OPSYS_UNIX && kind != 0 && kind != ordinaryFile;
}

/// What a file manager adds is no content, and a repository's settings can name programs to run.
bool isClutter(const QStringList& parts) {
    return parts.contains("__MACOSX") || parts.contains(".git", Qt::CaseInsensitive) ||
           parts.last() == ".DS_Store";
}

} // namespace

ZipReader::ZipReader(QString path, const std::optional<Encoding>& chosen)
    : m_path(std::move(path)), m_archive(nullptr, zip_discard) {
    requireFile(m_path);
    checkDeclaredEntries(m_path);
    int code = 0;
    m_archive.reset(zip_open(m_path.toUtf8().constData(), ZIP_RDONLY, &code));
    if (!m_archive)
        throw FileError(m_path, Tr::tr("is damaged, or is not a zip"));
    const zip_int64_t count = zip_get_num_entries(m_archive.get(), 0);
    if (count > mostZipEntries)
        refuseEntryCount(m_path);
    QByteArray undeclared;
    for (zip_int64_t index = 0; index < count; ++index) {
        if (const QByteArray name = rawName(index); !name.isValidUtf8())
            undeclared += name + '\n';
    }
    m_encoding = chosen.value_or(encodingOf(undeclared, WesternCodePage::Dos));
    const qint64 mostBytes =
        std::clamp(QFileInfo(m_path).size() * greatestGrowth, alwaysUnpacked, largestUnpacked);
    for (zip_int64_t index = 0; index < count; ++index)
        readEntry(index, mostBytes);
    if (m_entries.empty())
        throw FileError(m_path, Tr::tr("holds no files"));
    QSet<QString> names;
    for (const Entry& entry : m_entries) {
        if (names.contains(entry.name))
            throw FileError(m_path, entry.name, Tr::tr("is in the zip twice"));
        names << entry.name;
    }
    stripTopFolder();
}

QByteArray ZipReader::rawName(quint64 index) const {
    return zip_get_name(m_archive.get(), index, ZIP_FL_ENC_RAW);
}

void ZipReader::readEntry(quint64 index, qint64 mostBytes) {
    zip_stat_t facts;
    if (zip_stat_index(m_archive.get(), index, 0, &facts) != 0 || !facts.name)
        throw FileError(m_path, Tr::tr("is damaged, or is not a zip"));
    // Only once it is text, since half of a Japanese letter can be the byte of a backslash.
    const QByteArray raw = rawName(index);
    const QString name = (raw.isValidUtf8() ? Encoding() : m_encoding).decode(raw).replace('\\', '/');
    QStringList parts = name.split('/', Qt::SkipEmptyParts);
    parts.removeAll(".");
    // Windows drops the dots and spaces that end a name, so ".. " leads up there too.
    static const QRegularExpression leadsOut(R"(^/|^[A-Za-z]:|(^|/)\.\.[. ]*(/|$))");
    if (name.contains(leadsOut))
        throw FileError(m_path, name, Tr::tr("would be written outside the chosen folder"));
    if (parts.size() > deepestZipFolders)
        throw FileError(m_path, name.left(80),
                        Tr::tr("is nested deeper than the limit of %1 folders").arg(deepestZipFolders));
    if (parts.isEmpty() || name.endsWith('/') || isClutter(parts))
        return;
    if (isLinkOrDevice(m_archive.get(), index)) {
        m_leftOut << name;
        return;
    }
    if (facts.encryption_method != ZIP_EM_NONE)
        throw FileError(m_path, name, Tr::tr("is locked with a password"));
    if (facts.size > static_cast<quint64>(mostBytes - m_unpackedSize))
        throw FileError(m_path, Tr::tr("would unpack to more than the limit of %1 MiB for a zip of its size")
                                    .arg(mostBytes / mebibyte));
    m_unpackedSize += static_cast<qint64>(facts.size);
    m_entries.push_back({index, parts.join('/'), static_cast<qint64>(facts.size)});
}

void ZipReader::stripTopFolder() {
    const QString top = m_entries.front().name.section('/', 0, 0) + '/';
    if (!std::ranges::all_of(m_entries, [&](const Entry& entry) { return entry.name.startsWith(top); }))
        return;
    m_topFolder = top.chopped(1);
    for (Entry& entry : m_entries)
        entry.name.remove(0, top.size());
}

QStringList ZipReader::files() const {
    QStringList names;
    for (const Entry& entry : m_entries)
        names << entry.name;
    return names;
}

QByteArray ZipReader::read(const QString& name, qint64 limit) const {
    const auto entry = std::ranges::find(m_entries, name, &Entry::name);
    if (entry == m_entries.end())
        throw FileError(m_path, name, Tr::tr("no such file"));
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> packed(
        zip_fopen_index(m_archive.get(), entry->index, 0), zip_fclose);
    QByteArray bytes(std::min(limit, entry->size), Qt::Uninitialized);
    if (!packed || zip_fread(packed.get(), bytes.data(), bytes.size()) != bytes.size())
        throw FileError(m_path, Tr::tr("is damaged, or is not a zip"));
    return bytes;
}

bool ZipReader::unpackAs(const QString& folder, WorkProgress& progress) const {
    const QFileInfo target(folder);
    if (target.exists() || target.isSymLink())
        throw FileError(folder, Tr::tr("is already there, and is not overwritten"));
    QDir().mkpath(target.absolutePath());
    // A folder that only we have written in has no link to follow and no file to overwrite.
    const QTemporaryDir staging(target.absolutePath() + "/.unpacking-XXXXXX");
    const QString fresh = staging.filePath("content");
    if (!staging.isValid() || !QDir().mkdir(fresh))
        throw FileError(folder, Tr::tr("cannot be written: %1").arg(staging.errorString()));
    if (const QStorageInfo disk(fresh); disk.bytesTotal() > 0 && disk.bytesAvailable() < m_unpackedSize)
        throw FileError(folder, Tr::tr("needs %1 MiB, and its disk has %2 MiB free")
                                    .arg(m_unpackedSize / mebibyte + 1)
                                    .arg(disk.bytesAvailable() / mebibyte));
    qint64 written = 0;
    for (const Entry& entry : m_entries) {
        unpackEntry(entry, fresh, written, progress);
        if (progress.cancelled)
            return false;
    }
    if (!QDir().rename(fresh, target.absoluteFilePath()))
        throw FileError(folder, Tr::tr("cannot be written: its folder cannot be made"));
    return true;
}

void ZipReader::unpackEntry(const Entry& entry, const QString& folder, qint64& written,
                            WorkProgress& progress) const {
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> packed(
        zip_fopen_index(m_archive.get(), entry.index, 0), zip_fclose);
    const auto damage = [&](const QString& cause) {
        return FileError(m_path, entry.name, Tr::tr("cannot be unpacked: %1").arg(cause));
    };
    if (!packed)
        throw damage(QString::fromUtf8(zip_strerror(m_archive.get())));
    QFile file(folder + '/' + entry.name);
    QDir().mkpath(QFileInfo(file).path());
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly))
        throw damage(file.errorString());
    QByteArray block(std::min(mebibyte, entry.size + 1), Qt::Uninitialized);
    for (qint64 left = entry.size; !progress.cancelled;) {
        const zip_int64_t count = zip_fread(packed.get(), block.data(), block.size());
        if (count < 0)
            throw damage(QString::fromUtf8(zip_file_strerror(packed.get())));
        if (count > left || (count == 0 && left > 0))
            throw damage(Tr::tr("its size is not what the zip says"));
        if (count == 0)
            break;
        if (file.write(block.constData(), count) != count || !file.flush())
            throw damage(file.errorString());
        left -= count;
        written += count;
        progress.done = static_cast<double>(written) / static_cast<double>(m_unpackedSize);
    }
}

} // namespace tricade
