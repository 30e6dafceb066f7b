#include "games/project/shared_types.h"

#include "games/core/file_error.h"
#include "games/core/replay.h"
#include "games/core/zip/zip_reader.h"
#include "games/project/file_types.h"

namespace tricade {
namespace {

class ManifestType : public FileType {
public:
    ManifestType() : FileType({.id = manifestTypeId, .noun = Tr::tr("Project"), .extensions = {"tricade"}}) {}

    std::optional<QByteArray> relink(const SourceFile& file, LinkRewriter& links) const override {
        QJsonObject manifest = parseJsonObject(file.bytes(), file.path());
        for (const FileTypePointer& type : links.types().all()) {
            const Description& listed = type->description();
            if (!listed.manifestList.isEmpty())
                rewriteTextAt(manifest, listed.manifestList,
                              [&](const QString& path) { return links.path(path, listed.folder); });
        }
        return jsonIfChanged(manifest, links);
    }
};

class ReplayType : public FileType {
public:
    ReplayType()
        : FileType({.id = replayTypeId,
                    .noun = Tr::tr("Replay"),
                    .extensions = {"json", "replay"},
                    .jsonFormat = "tricade-replay"}) {}

    void verify(const SourceFile& file) const override { readReplay(file.path()); }

    std::optional<QByteArray> relink(const SourceFile& file, LinkRewriter& links) const override {
        QJsonObject replay = parseJsonObject(file.bytes(), file.path());
        rewriteTextAt(replay, "content", [&](const QString& path) { return links.path(path); });
        return jsonIfChanged(replay, links);
    }
};

class ZipType : public FileType {
public:
    ZipType()
        : FileType(
              {.id = zipTypeId, .role = Role::Media, .noun = Tr::tr("Zip"), .extensions = {"zip", "smzip"}}) {
    }

    /// The only zips that are ours are packed projects.
    void verify(const SourceFile& file) const override {
        const ZipReader zip(file.path());
        parseOurJson(zip.read(Project::manifestName, 16 * mebibyte), file.path(), projectFormat);
    }
};

class PictureType : public FileType {
public:
    PictureType()
        : FileType(
              {.id = pictureTypeId, .role = Role::Media, .noun = Tr::tr("Picture"), .extensions = {"png"}}) {}

    void verify(const SourceFile& file) const override {
        if (!file.bytes().startsWith("\x89PNG"))
            throw FileError(file.path(), Tr::tr("is not a PNG picture"));
    }
};

} // namespace

std::vector<FileTypePointer> sharedFileTypes() {
    return {std::make_shared<ManifestType>(), std::make_shared<ReplayType>(), std::make_shared<ZipType>(),
            std::make_shared<PictureType>()};
}

} // namespace tricade
