#include "app/common/game_catalog.h"

#include "games/core/zip/packed_path.h"
#include "games/project/shared_types.h"

#include <QFileInfo>

namespace tricade {
namespace {

std::vector<FileTypePointer> typesOf(const std::vector<GameModule>& games,
                                     const std::vector<FileTypePointer>& others) {
    std::vector<FileTypePointer> types;
    for (const GameModule& game : games)
        std::ranges::copy(game.fileTypes, std::back_inserter(types));
    std::ranges::copy(others, std::back_inserter(types));
    return types;
}

} // namespace

GameCatalog::GameCatalog(std::vector<GameModule> games, const std::vector<FileTypePointer>& otherTypes,
                         std::vector<Command> commands)
    : m_games(std::move(games)), m_types(typesOf(m_games, otherTypes)), m_commands(std::move(commands)) {}

const GameModule* GameCatalog::gameWithId(const QString& id) const {
    const auto found = std::ranges::find(m_games, id, &GameModule::id);
    return found == m_games.end() ? nullptr : &*found;
}

const GameModule* GameCatalog::gameOf(const FileType& type) const {
    const auto found = std::ranges::find_if(m_games, [&](const GameModule& game) {
        return std::ranges::count(game.fileTypes, type.id(), &FileType::id) > 0;
    });
    return found == m_games.end() ? nullptr : &*found;
}

const GameModule& GameCatalog::gameOf(const Replay& replay) const {
    if (const GameModule* game = gameWithId(replay.game))
        return *game;
    QStringList ids;
    for (const GameModule& game : m_games)
        ids << game.id;
    throw FileError(replay.path, "game", Tr::tr("\"%1\" is not one of: %2").arg(replay.game, ids.join(", ")));
}

SessionFactory GameCatalog::sessionFor(PlayRequest request) const {
    request.source = std::make_shared<const SourceFile>(request.content);
    const FileType& type = m_types.identify(*request.source);
    if (type.id() == replayTypeId) {
        const Replay replay = readReplay(request.content);
        return gameOf(replay).watch(replay);
    }
    const GameModule* game = gameOf(type);
    if (!game || type.description().role != FileType::Role::Playable)
        throw FileError(request.content,
                        Tr::tr("is a kind of file that cannot be played (%1)").arg(type.description().noun));
    return game->play(request);
}

bool isGameFilePath(const QString& path) {
    return extensionOf(path) == gameFileExtension && !QFileInfo(path).isDir();
}

bool isProjectPath(const QString& path) {
    return QFileInfo(path).isDir() || extensionOf(path) == extensionOf(Project::manifestName);
}

} // namespace tricade
