#include "games/core/zip/zip_reader.h"

#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/core/tr.h"

#include <QBuffer>
#include <QDir>
#include <QFile>
#include <QFileInfo>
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

/// One file of a zip, open. It can seek only if it is not compressed.
class ZipEntryReader : public QIODevice {
public:
    ZipEntryReader(const ZipReader& zip, const ZipReader::Entry& entry,
                   std::shared_ptr<const ZipReader> owner = {})
        : m_zip(zip), m_owner(std::move(owner)), m_size(entry.size) {
        const std::scoped_lock lock(m_zip.m_mutex);
        m_file = zip_fopen_index(zip.m_archive.get(), entry.index, 0);
        if (!m_file)
            throw FileError(
                zip.m_path, entry.name,
                Tr::tr("cannot be unpacked: %1").arg(QString::fromUtf8(zip_strerror(zip.m_archive.get()))));
        QIODevice::open(ReadOnly | Unbuffered);
    }
    ~ZipEntryReader() override {
        const std::scoped_lock lock(m_zip.m_mutex);
        zip_fclose(m_file);
    }

    qint64 size() const override { return m_size; }

    bool seek(qint64 position) override {
        const std::scoped_lock lock(m_zip.m_mutex);
        // After a seek that fails, libzip reads nothing more.
        return position >= 0 && position <= m_size && zip_fseek(m_file, position, SEEK_SET) == 0 &&
               QIODevice::seek(position);
    }

protected:
    qint64 readData(char* into, qint64 most) override {
        const std::scoped_lock lock(m_zip.m_mutex);
        const zip_int64_t count = zip_fread(m_file, into, most);
        if (count < 0)
            setErrorString(QString::fromUtf8(zip_file_strerror(m_file)));
        return count;
    }
    qint64 writeData(const char* /*from*/, qint64 /*count*/) override { return -1; }

private:
    const ZipReader& m_zip;
    std::shared_ptr<const ZipReader> m_owner;
    qint64 m_size;
    zip_file_t* m_file = nullptr;
};

ZipReader::ZipReader(QString path, const std::optional<Encoding>& chosen)
    : m_path(std::move(path)), m_archive(nullptr, zip_discard) {
    requireFile(m_path);
    checkDeclaredEntries(m_path);
    int code = 0;
    m_archive.reset(zip_open(m_path.toUtf8().constData(), ZIP_RDONLY, &code));
    if (!m_archive)
        throw FileError(m_path, m_path.endsWith("zip", Qt::CaseInsensitive)
                                    ? Tr::tr("is damaged, or is not a zip")
                                    : Tr::tr("is damaged or cut short. Ask for the file again"));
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
    stripTopFolder();
    for (std::size_t index = 0; const Entry& entry : m_entries) {
        if (m_indexOfName.contains(entry.name))
            throw FileError(m_path, entry.name, Tr::tr("is in the zip twice"));
        m_indexOfName.insert(entry.name, index);
        m_indexOfLooseName.insert(looseName(entry.name), index++);
    }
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
    m_entries.push_back(
        {index, parts.join('/'), static_cast<qint64>(facts.size), facts.comp_method != ZIP_CM_STORE});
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

std::optional<QString> ZipReader::find(const QString& name) const {
    if (m_indexOfName.contains(name))
        return name;
    const auto found = m_indexOfLooseName.constFind(looseName(name));
    return found == m_indexOfLooseName.cend() ? std::nullopt : std::optional(m_entries[*found].name);
}

const ZipReader::Entry& ZipReader::entryNamed(const QString& name) const {
    const auto found = find(name);
    if (!found)
        throw FileError(m_path, name, Tr::tr("no such file"));
    return m_entries[m_indexOfName[*found]];
}

QByteArray ZipReader::read(const QString& name, qint64 limit) const {
    const Entry& entry = entryNamed(name);
    if (entry.size > limit)
        throw FileError(m_path, name, Tr::tr("is larger than the limit of %1 MiB").arg(limit / mebibyte));
    QByteArray bytes;
    readThrough(entry, [&](QByteArrayView block) { bytes.append(block); }, {});
    return bytes;
}

std::unique_ptr<QIODevice> ZipReader::open(std::shared_ptr<const ZipReader> zip, const QString& name) {
    const ZipReader& reader = *zip;
    if (const Entry& entry = reader.entryNamed(name); !entry.isCompressed)
        return std::make_unique<ZipEntryReader>(reader, entry, std::move(zip));
    auto buffer = std::make_unique<QBuffer>();
    buffer->setData(reader.read(name, largestFile));
    buffer->open(QIODevice::ReadOnly);
    return buffer;
}

void ZipReader::verify(WorkProgress& progress) const {
    for (qint64 done = 0; const Entry& entry : m_entries) {
        readThrough(
            entry, [](QByteArrayView) {}, progress);
        done += entry.size;
        progress.done = static_cast<double>(done) / static_cast<double>(m_unpackedSize + 1);
    }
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
        QFile file(fresh + '/' + entry.name);
        QDir().mkpath(QFileInfo(file).path());
        const auto failure = [&] {
            return FileError(m_path, entry.name, Tr::tr("cannot be unpacked: %1").arg(file.errorString()));
        };
        if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly))
            throw failure();
        const auto write = [&](QByteArrayView block) {
            if (file.write(block.data(), block.size()) != block.size() || !file.flush())
                throw failure();
            written += block.size();
            progress.done = static_cast<double>(written) / static_cast<double>(m_unpackedSize);
        };
        readThrough(entry, write, progress);
        if (progress.cancelled)
            return false;
    }
    if (!QDir().rename(fresh, target.absoluteFilePath()))
        throw FileError(folder, Tr::tr("cannot be written: its folder cannot be made"));
    return true;
}

void ZipReader::readThrough(const Entry& entry, const std::function<void(QByteArrayView)>& take,
                            const WorkProgress& progress) const {
    // In small blocks, since music from the same zip waits for each.
    constexpr qint64 blockSize = 64 * 1024;
    const auto damage = [&](const QString& cause) {
        return FileError(m_path, entry.name, Tr::tr("is damaged: %1").arg(cause));
    };
    ZipEntryReader packed(*this, entry);
    QByteArray block(std::min(blockSize, entry.size + 1), Qt::Uninitialized);
    // The checksum is compared only by the read that finds the end.
    for (qint64 left = entry.size; !progress.cancelled;) {
        const qint64 count = packed.read(block.data(), block.size());
        if (count < 0)
            throw damage(packed.errorString());
        if (count > left || (count == 0 && left > 0))
            throw damage(Tr::tr("its size is not what the zip says"));
        if (count == 0)
            break;
        take({block.constData(), count});
        left -= count;
    }
}

} // namespace tricade
