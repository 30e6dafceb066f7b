#include "editors/map/board_editor.h"

#include "editors/tiling/view/map_difference.h"
#include "games/core/files.h"
#include "games/interloper/content/content.h"
#include "games/interloper/content/folders.h"
#include "games/interloper/content/map_puzzle.h"

namespace tricade::interloper {
namespace {

/// Playable at once, and small enough to see whole.
tilemap::Map newBoardMap() {
    Puzzle puzzle{Board({12, 12})};
    puzzle.board.player = Player{{2, 1}};
    return mapOfPuzzle(puzzle);
}

std::unique_ptr<Editor> openBoardEditor(const EditorContext& context, const QString& path,
                                        const QByteArray& bytes) {
    const auto map = tiling::parseWithProgress(bytes, [&] { return parseAnyMap(bytes, path); });
    return map ? std::make_unique<BoardEditor>(context, path, *map) : nullptr;
}

VersionDifference compareBoards(const QString& path, const QByteArray& earlier, const QByteArray& present) {
    PiecePainter pieces;
    return tiling::compareMaps(parseAnyMap(earlier, path), parseAnyMap(present, path),
                               std::bind_front(&PiecePainter::paint, &pieces));
}

} // namespace

EditorKind boardEditorKind() {
    return {.id = "interloper-map",
            .noun = Tr::tr("Interloper Map"),
            .plural = Tr::tr("Maps"),
            .icon = "grid-3x3-gap-fill",
            .shelf = Shelf::Maps,
            .extensions = {"tmx", "tmj", "board", "json"},
            .create =
                [](const EditorContext& context, QWidget*) {
                    const QString path =
                        unusedPath(context.project().folder(mapsFolder), Tr::tr("New Map"), "tmx");
                    return std::make_unique<BoardEditor>(context, path, newBoardMap());
                },
            .open = openBoardEditor,
            .compare = compareBoards};
}

} // namespace tricade::interloper
