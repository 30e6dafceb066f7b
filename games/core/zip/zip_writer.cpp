#include "games/core/zip/zip_writer.h"

#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/core/tr.h"
#include "games/core/zip/packed_path.h"

#include <QDir>

#include <zip.h>

#include <memory>

namespace tricade {
namespace {

bool hardlyShrinks(const QString& name) {
    static const QStringList extensions{"ogg", "oga",  "mp3", "opus", "flac", "wav", "png",
                                        "jpg", "jpeg", "gif", "webp", "mp4",  "avi", "zip"};
    return extensions.contains(extensionOf(name));
}

bool addToZip(zip* archive, const ZipItem& item) {
    constexpr zip_uint32_t level = 6;
    zip_source_t* source = item.bytes
                               ? zip_source_buffer(archive, item.bytes->constData(), item.bytes->size(), 0)
                               : zip_source_file(archive, item.file.toUtf8().constData(), 0, 0);
    const zip_int64_t index =
        source ? zip_file_add(archive, item.name.toUtf8().constData(), source, ZIP_FL_ENC_UTF_8) : -1;
    if (index < 0) {
        zip_source_free(source);
        return false;
    }
    constexpr zip_uint32_t runnableFile = 0100755U << 16U;
    if (item.isProgram &&
        zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX, runnableFile) != 0)
        return false;
    const bool stored = hardlyShrinks(item.name);
    return zip_set_file_compression(archive, index, stored ? ZIP_CM_STORE : ZIP_CM_DEFLATE,
                                    stored ? 0 : level) == 0;
}

} // namespace

bool writeZip(const QString& path, const std::vector<ZipItem>& items, WorkProgress& progress) {
    if (QFileInfo::exists(path))
        requireFile(path);
    PackedPath::closeUnused();
    QDir().mkpath(QFileInfo(path).absolutePath());
    int code = 0;
    std::unique_ptr<zip, void (*)(zip*)> archive(
        zip_open(path.toUtf8().constData(), ZIP_CREATE | ZIP_TRUNCATE, &code), zip_discard);
    if (!archive)
        throw FileError(path, Tr::tr("cannot be written: its folder cannot be made"));
    const auto cause = [&] { return QString::fromUtf8(zip_strerror(archive.get())); };
    for (const ZipItem& item : items) {
        if (!addToZip(archive.get(), item))
            throw FileError(item.file, Tr::tr("cannot be read: %1").arg(cause()));
    }
    zip_register_progress_callback_with_state(
        archive.get(), 0.005,
        [](zip*, double done, void* state) { static_cast<WorkProgress*>(state)->done = done; }, nullptr,
        &progress);
    zip_register_cancel_callback_with_state(
        archive.get(), [](zip*, void* state) { return int{static_cast<WorkProgress*>(state)->cancelled}; },
        nullptr, &progress);
    // It writes beside the old file and then renames. Only a close that succeeds frees the archive.
    if (zip_close(archive.get()) == 0)
        return archive.release() != nullptr;
    if (progress.cancelled)
        return false;
    throw FileError(path, Tr::tr("cannot be written: %1").arg(cause()));
}

} // namespace tricade
