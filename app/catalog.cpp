#include "app/catalog.h"

#include "games/core/zip/packed_path.h"
#include "games/project/shared_types.h"

#include <QFileInfo>

namespace tricade {
namespace {

std::vector<FileTypePointer> fileTypesOf(const std::vector<Module>& modules) {
    std::vector<FileTypePointer> types;
    for (const Module& each : modules) {
        if (each.game)
            std::ranges::copy(each.game->fileTypes, std::back_inserter(types));
        std::ranges::copy(each.fileTypes, std::back_inserter(types));
        std::ranges::transform(each.editors, std::back_inserter(types), &EditorKind::type);
    }
    return types;
}

template <class List, class Predicate>
const typename List::value_type* findIn(const List& list, Predicate predicate) {
    const auto found = std::ranges::find_if(list, predicate);
    return found == list.end() ? nullptr : &*found;
}

} // namespace

Catalog::Catalog(const std::vector<Module>& modules) : m_types(fileTypesOf(modules)) {
    for (const Module& each : modules) {
        if (each.game)
            m_games.push_back(*each.game);
        std::ranges::copy(each.editors, std::back_inserter(m_editors));
        std::ranges::copy(each.commands, std::back_inserter(m_commands));
        std::ranges::copy(each.manualPages, std::back_inserter(m_manualPages));
    }
}

const GameModule* Catalog::gameWithId(const QString& id) const {
    return findIn(m_games, [&](const GameModule& game) { return game.id == id; });
}

const GameModule* Catalog::gameOf(const FileType& type) const {
    return findIn(m_games, [&](const GameModule& game) {
        return std::ranges::count(game.fileTypes, type.id(), &FileType::id) > 0;
    });
}

const EditorKind& Catalog::requireEditorFor(const FileType& type, const QString& path) const {
    const EditorKind* found = findIn(m_editors, [&](const EditorKind& kind) {
        return kind.id() == type.id() || (kind.importer && kind.importer->type->id() == type.id());
    });
    if (!found)
        throw FileError(path,
                        Tr::tr("is a kind of file that cannot be edited (%1)").arg(type.description().noun));
    return *found;
}

const EditorKind* Catalog::firstEditorOf(const GameModule& game) const {
    return findIn(m_editors,
                  [&](const EditorKind& kind) { return kind.create && gameOf(*kind.type) == &game; });
}

const GameModule& Catalog::gameOf(const Replay& replay) const {
    if (const GameModule* game = gameWithId(replay.game))
        return *game;
    QStringList ids;
    for (const GameModule& game : m_games)
        ids << game.id;
    throw FileError(replay.path, "game", Tr::tr("\"%1\" is not one of: %2").arg(replay.game, ids.join(", ")));
}

SessionFactory Catalog::sessionFor(PlayRequest request) const {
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
