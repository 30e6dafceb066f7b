#include "editors/map/module.h"

#include "editors/map/board_editor.h"
#include "editors/map/lab/rule_lab.h"
#include "editors/tiling/view/map_difference.h"
#include "games/interloper/commands.h"
#include "games/interloper/content/folders.h"
#include "games/interloper/content/map_puzzle.h"
#include "games/interloper/file_types.h"
#include "games/interloper/module.h"
#include "games/interloper/scene/look.h"

namespace tricade::interloper {
namespace {

/// Playable at once, and small enough to see whole.
tilemap::Map newBoardMap() {
    Puzzle puzzle{Board({12, 12})};
    puzzle.board.player = Player{{2, 1}};
    return mapOfPuzzle(puzzle);
}

DocumentPointer newBoardDocument(const EditorContext& context) {
    return std::make_shared<BoardDocument>(
        unusedPath(context.project().folder(mapsFolder), Tr::tr("New Map"), "tmx"), newBoardMap(),
        &context.documents);
}

DocumentPointer loadBoardDocument(const EditorContext& context, const SourceFile& file) {
    const auto map = tiling::parseWithProgress(file.bytes(), [&] { return anyMapOf(file); });
    return map ? std::make_shared<BoardDocument>(file.path(), *map, &context.documents) : nullptr;
}

VersionDifference compareBoards(const SourceFile& earlier, const SourceFile& present) {
    PiecePainter pieces;
    return tiling::compareMaps(anyMapOf(earlier), anyMapOf(present),
                               std::bind_front(&PiecePainter::paint, &pieces));
}

DocumentPointer newRules(const EditorContext& context) {
    const QString title = Tr::tr("New Rules");
    return std::make_shared<RulesDocument>(unusedPath(context.project().folder(rulesFolder), title, "json"),
                                           RuleFile{title});
}

} // namespace

EditorKind boardEditorKind() {
    return {.type = mapType(),
            .create = newBoardDocument,
            .load = loadBoardDocument,
            .edit = editorOn<BoardEditor, BoardDocument>,
            .compare = compareBoards,
            .manualPage = "map-editor"};
}

EditorKind ruleLabKind() {
    return {.type = rulesType(),
            .create = newRules,
            .load =
                [](const EditorContext&, const SourceFile& file) {
                    return std::make_shared<RulesDocument>(file.path(), rulesOf(file));
                },
            .edit = editorOn<RuleLab, RulesDocument>,
            .manualPage = "map-editor#the-rule-lab"};
}

QList<tiling::TileMark> tileMarks() {
    const auto mark = [](Colour colour, const QString& label, const QColor& shown) {
        return tiling::TileMark{keys::colour, nameOf(colourNames, colour), label, shown,
                                QList<QPointF>{{0.5, 0.1}, {0.9, 0.5}, {0.5, 0.9}, {0.1, 0.5}}};
    };
    return {mark(Colour::Red, Tr::tr("Interloper: red"), QColor(0xFF, 0x00, 0x4D)),
            mark(Colour::Green, Tr::tr("Interloper: green"), QColor(0x00, 0xE4, 0x36)),
            mark(Colour::None, Tr::tr("Interloper: blank"), Qt::white)};
}

Module createModule() {
    return {.game = gameModule(),
            .editors = {boardEditorKind(), ruleLabKind()},
            .commands = {generateCommand()},
            .manualPages = {{"interloper", Tr::tr("Interloper")},
                            {"map-editor", Tr::tr("The map editor"), ManualPage::Part::Making}}};
}

} // namespace tricade::interloper
