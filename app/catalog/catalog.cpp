#include "app/catalog/catalog.h"

#include "games/core/file_error.h"
#include "games/core/files.h"

#include <QFileInfo>
#include <QRandomGenerator>

namespace tricade {
namespace {

[[noreturn]] void refuseKindOfFile(const QString& path) {
    if (isReplayFile(path))
        throw FileError(path, Tr::tr("is a replay, which can only be played or simulated"));
    throw FileError(path,
                    Tr::tr("is not a song (.sm, .ssc), level or map (.tmx, .tmj, .board) or another kind "
                           "of file that can be used here"));
}

} // namespace

std::uint64_t PlayRequest::seedForRun() const {
    // Short enough to read out to a friend.
    return seed ? *seed : QRandomGenerator::global()->bounded(1, 1'000'000);
}

const std::vector<Game>& games() {
    static const std::vector<Game> all{tapTapEntry(), knightEntry(), interloperEntry()};
    return all;
}

const std::vector<FileFormat>& fileFormats() {
    static const std::vector<FileFormat> all{simfileFormat(), tiledFormat()};
    return all;
}

std::vector<EditorKind> editorKinds() {
    std::vector<EditorKind> kinds;
    for (const Game& game : games()) {
        for (const ContentKind& kind : game.content)
            kinds.emplace_back(kind.editor).manualPage = game.editorsManualPage;
    }
    return kinds;
}

Content identifyContent(const QString& path) {
    requireFile(path);
    for (const Game& game : games()) {
        for (const ContentKind& kind : game.content) {
            if (kind.recognises(path))
                return {game, kind};
        }
    }
    refuseKindOfFile(path);
}

const FileFormat& identifyFormat(const QString& path) {
    requireFile(path);
    for (const FileFormat& format : fileFormats()) {
        if (format.recognises(path))
            return format;
    }
    refuseKindOfFile(path);
}

const Game& gameOf(const Replay& replay) {
    QStringList ids;
    for (const Game& game : games()) {
        if (game.id == replay.game)
            return game;
        ids << game.id;
    }
    throw FileError(replay.path, "game", Tr::tr("\"%1\" is not one of: %2").arg(replay.game, ids.join(", ")));
}

QString jsonFormatOf(const QString& path) {
    if (extensionOf(path) != "json" && extensionOf(path) != "replay")
        return {};
    return parseJsonObject(readFile(path), path).value("format").toString();
}

bool isReplayFile(const QString& path) {
    if (extensionOf(path) == "json" || extensionOf(path) == "replay")
        return jsonFormatOf(path) == "tricade-replay";
    // `--record` takes any name. The format's key sorts before the long list of inputs.
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
           file.read(4096).contains("\"tricade-replay\"");
}

bool isProjectPath(const QString& path) {
    return QFileInfo(path).isDir() || extensionOf(path) == "tricade";
}

SessionFactory sessionFor(const PlayRequest& request) {
    if (isReplayFile(request.content)) {
        const Replay replay = readReplay(request.content);
        return gameOf(replay).watch(replay);
    }
    const Content content = identifyContent(request.content);
    if (!content.kind.playable)
        throw FileError(request.content, Tr::tr("can be edited, but is not a song, level or map to play"));
    return content.game.play(request);
}

} // namespace tricade
