#include "games/project/shared_types.h"

#include "games/core/file_error.h"
#include "games/core/replay.h"
#include "games/core/zip/packed_path.h"
#include "games/core/zip/zip_reader.h"
#include "games/project/file_types.h"
#include "games/project/game_progress.h"
#include "games/project/played_runs.h"

#include <QDir>
#include <QFileInfo>

namespace tricade {
namespace {

class ManifestType : public FileType {
public:
    ManifestType()
        : FileType({.id = manifestTypeId,
                    .noun = Tr::tr("Project"),
                    .icon = "collection-play",
                    .extensions = {"tricade"}}) {}

    Problems check(const SourceFile& file) const override {
        return manifestProblems(parseManifest(file.bytes(largestManifest), file.path()),
                                QFileInfo(file.path()).absolutePath());
    }

    std::optional<QByteArray> relink(const SourceFile& file, LinkRewriter& links) const override {
        QJsonObject manifest = parseJsonObject(file.bytes(), file.path());
        for (const FileTypePointer& type : links.types().all()) {
            const Description& listed = type->description();
            if (!listed.manifestList.isEmpty())
                rewriteTextAt(manifest, listed.manifestList,
                              [&](const QString& path) { return links.path(path, listed.folder); });
        }
        rewriteTextAt(manifest, "chapters.stages.file", [&](const QString& path) {
            const FileType* type = links.types().ofFolderAround(References(file.path()).read(path));
            return links.path(path, type ? type->description().folder : QString());
        });
        for (const char* key :
             {"cover", "ending.picture", "chapters.story.picture", "chapters.stages.story.picture"})
            rewriteTextAt(manifest, key,
                          [&](const QString& path) { return links.path(path, picturesFolder); });
        rewriteTextAt(manifest, "music", [&](const QString& path) { return links.path(path, soundsFolder); });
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
        parseOurJson(zip.read(Project::manifestName, largestManifest), file.path(), projectFormat);
    }
};

class GameFileType : public FileType {
public:
    GameFileType()
        : FileType({.id = gameFileTypeId,
                    .role = Role::Media,
                    .noun = Tr::tr("Game"),
                    .extensions = {gameFileExtension}}) {}

    void verify(const SourceFile& file) const override { Project::open(file.path()); }
};

class SentRunsType : public FileType {
public:
    SentRunsType()
        : FileType({.id = sentRunsTypeId,
                    .role = Role::Media,
                    .noun = Tr::tr("A Player's Runs"),
                    .extensions = {runsFileExtension}}) {}

    void verify(const SourceFile& file) const override { readRuns(file.path()); }
};

class FeedbackType : public FileType {
public:
    FeedbackType()
        : FileType({.id = feedbackTypeId,
                    .noun = Tr::tr("A Player's Runs"),
                    .plural = Tr::tr("Players' Runs"),
                    .icon = "people-fill",
                    .extensions = {"json"},
                    .jsonFormat = runsFormat.name,
                    .folder = feedbackFolder}) {}

    void verify(const SourceFile& file) const override { readRuns(file.path()); }

    std::optional<QByteArray> relink(const SourceFile& file, LinkRewriter& links) const override {
        const auto root = Project::rootAbove(file.path());
        if (!root)
            return std::nullopt;
        PlayedRuns played = parseRuns(file.bytes(largestRuns), file.path());
        for (PlayedRun& run : played.runs) {
            // A stranger wrote these names, and must not have other files packed by naming them.
            if (const QString stage = QDir::cleanPath(*root + '/' + run.stage);
                isAtOrUnder(stage, *root) && isFile(stage))
                run.stage = QDir(*root).relativeFilePath(links.absolutePath(stage));
        }
        return links.hasChanged() ? std::optional(serializeRuns(played)) : std::nullopt;
    }
};

class GameProgressType : public FileType {
public:
    GameProgressType()
        : FileType({.id = "game-progress",
                    .noun = Tr::tr("Progress"),
                    .extensions = {"json"},
                    .jsonFormat = gameProgressFormat.name}) {}

    std::optional<QByteArray> relink(const SourceFile& file, LinkRewriter& links) const override {
        return GameProgress::relink(parseJsonObject(file.bytes(), file.path()), links);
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

FileTypePointer manifestType() {
    return std::make_shared<ManifestType>();
}

std::vector<FileTypePointer> sharedFileTypes() {
    return {manifestType(),
            std::make_shared<ReplayType>(),
            std::make_shared<ZipType>(),
            std::make_shared<GameFileType>(),
            std::make_shared<SentRunsType>(),
            std::make_shared<FeedbackType>(),
            std::make_shared<GameProgressType>(),
            std::make_shared<PictureType>()};
}

Problems manifestProblems(const Manifest& manifest, const QString& root) {
    Problems problems;
    const auto require = [&](const QString& file, Severity severity) {
        if (!isFile(file))
            problems.push_back(
                {severity, Tr::tr("The game uses %1, which is missing.")
                               .arg(QDir::toNativeSeparators(QDir(root).relativeFilePath(file)))});
    };
    for (const GameStage& stage : manifest.stages())
        require(stage.file, Severity::Error);
    for (const QString& file : manifest.media())
        require(file, Severity::Warning);
    return problems;
}

} // namespace tricade
