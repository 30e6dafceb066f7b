#include "app/catalog.h"

namespace tricade {
namespace {

GameCatalog gamesOf(const std::vector<Module>& modules) {
    std::vector<GameModule> games;
    std::vector<FileTypePointer> types;
    std::vector<Command> commands;
    for (const Module& each : modules) {
        if (each.game)
            games.push_back(*each.game);
        std::ranges::copy(each.fileTypes, std::back_inserter(types));
        std::ranges::transform(each.editors, std::back_inserter(types), &EditorKind::type);
        std::ranges::copy(each.commands, std::back_inserter(commands));
    }
    return {std::move(games), types, std::move(commands)};
}

} // namespace

Catalog::Catalog(const std::vector<Module>& modules) : GameCatalog(gamesOf(modules)) {
    for (const Module& each : modules) {
        std::ranges::copy(each.editors, std::back_inserter(m_editors));
        std::ranges::copy(each.manualPages, std::back_inserter(m_manualPages));
    }
}

const EditorKind& Catalog::requireEditorFor(const FileType& type, const QString& path) const {
    const auto found = std::ranges::find_if(m_editors, [&](const EditorKind& kind) {
        return kind.id() == type.id() || (kind.importer && kind.importer->type->id() == type.id());
    });
    if (found == m_editors.end())
        throw FileError(path,
                        Tr::tr("is a kind of file that cannot be edited (%1)").arg(type.description().noun));
    return *found;
}

const EditorKind* Catalog::firstEditorOf(const GameModule& game) const {
    const auto found = std::ranges::find_if(
        m_editors, [&](const EditorKind& kind) { return kind.create && gameOf(*kind.type) == &game; });
    return found == m_editors.end() ? nullptr : &*found;
}

} // namespace tricade
