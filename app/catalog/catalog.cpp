#include "app/catalog/catalog.h"

#include "games/core/file_error.h"
#include "games/core/files.h"

#include <QFileInfo>
#include <QRandomGenerator>

namespace tricade {
namespace {

[[noreturn]] void refuseKindOfFile(const FileFacts& file) {
    const QString& path = file.path();
    if (file.isReplay())
        throw FileError(path, Tr::tr("is a replay, which can only be played or simulated"));
    throw FileError(path,
                    Tr::tr("is not a song (.sm, .ssc), level or map (.tmx, .tmj, .board) or another kind "
                           "of file that can be used here"));
}

} // namespace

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
            kinds.emplace_back(kind.editor).manualPage = kind.manualPage;
    }
    return kinds;
}

Content identifyContent(const FileFacts& file) {
    requireFile(file.path());
    for (const Game& game : games()) {
        for (const ContentKind& kind : game.content) {
            if (kind.recognises(file))
                return {game, kind};
        }
    }
    refuseKindOfFile(file);
}

const FileFormat& identifyFormat(const FileFacts& file) {
    requireFile(file.path());
    for (const FileFormat& format : fileFormats()) {
        if (format.recognises(file))
            return format;
    }
    refuseKindOfFile(file);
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

bool isProjectPath(const QString& path) {
    return QFileInfo(path).isDir() || extensionOf(path) == "tricade";
}

SessionFactory sessionFor(const PlayRequest& request) {
    const FileFacts file(request.content);
    if (file.isReplay()) {
        const Replay replay = readReplay(request.content);
        return gameOf(replay).watch(replay);
    }
    const Content content = identifyContent(file);
    if (!content.kind.playable)
        throw FileError(request.content, Tr::tr("can be edited, but is not a song, level or map to play"));
    return content.game.play(request);
}

} // namespace tricade
