#include "games/interloper/file_types.h"

#include "games/interloper/content/board_text.h"
#include "games/interloper/content/content.h"
#include "games/interloper/content/folders.h"
#include "games/interloper/content/map_puzzle.h"
#include "games/interloper/content/rule_table.h"
#include "games/interloper/solver/shortcuts.h"
#include "games/tilemap/map_report.h"
#include "games/tilemap/types/tiled_types.h"

namespace tricade::interloper {
namespace {

class BoardMapType : public tilemap::MapType {
public:
    BoardMapType()
        : MapType({.id = mapTypeId,
                   .role = Role::Playable,
                   .noun = Tr::tr("Interloper Map"),
                   .plural = Tr::tr("Maps"),
                   .icon = "grid-3x3-gap-fill",
                   .extensions = {"tmx", "tmj", "board", "json"},
                   .folder = mapsFolder},
                  gameId) {}

    const tilemap::Map& read(const SourceFile& file) const override { return anyMapOf(file); }

    Match match(const SourceFile& file) const override {
        return isBoardText(file.path()) ? Match::Yes : MapType::match(file);
    }

    Problems check(const SourceFile& file) const override {
        const tilemap::Map& map = read(file);
        if (tilemap::gameOf(map) != gameId)
            return MapType::check(file);
        Problems problems = checkMap(map);
        if (!hasError(problems))
            std::ranges::move(searchedProblems(puzzleOfMap(map, file.path())), std::back_inserter(problems));
        return problems;
    }

    Conversion convert(const SourceFile& file, const QString& to) const override {
        if (!isBoardText(to))
            return MapType::convert(file, to);
        // What keeps a map from becoming a board is the map's fault, so the message should name it.
        const tilemap::Map& map = read(file);
        const QByteArray text = boardText(puzzleOfMap(map, file.path())).toUtf8();
        return {description().family, lossesAt(map, to), [text] { return QByteArray(text); }};
    }

    std::optional<QByteArray> relink(const SourceFile& file, LinkRewriter& links) const override {
        // A board holds its rules as text, as every map does, and names no file.
        return isBoardText(file.path()) ? std::nullopt : MapType::relink(file, links);
    }
};

class RulesType : public FileType {
public:
    RulesType()
        : FileType({.id = rulesTypeId,
                    .role = Role::Editable,
                    .noun = Tr::tr("Interloper Rule Mix"),
                    .plural = Tr::tr("Rules"),
                    .icon = "sliders",
                    .extensions = {"json"},
                    .jsonFormat = rulesFormat.name,
                    .folder = rulesFolder}) {}

    Problems check(const SourceFile& file) const override { return ruleProblems(rulesOf(file).mix.rules); }
};

} // namespace

FileTypePointer mapType() {
    return std::make_shared<BoardMapType>();
}

FileTypePointer rulesType() {
    return std::make_shared<RulesType>();
}

const tilemap::Map& anyMapOf(const SourceFile& file) {
    if (!isBoardText(file.path()))
        return tilemap::MapType::mapOf(file);
    return file.parsed([&] { return parseAnyMap(file.bytes(largestBoardFile), file.path()); });
}

const tilemap::Map* parsedMapOf(const PlayRequest& request) {
    return request.source && !isBoardText(request.content) ? &anyMapOf(*request.source) : nullptr;
}

const RuleFile& rulesOf(const SourceFile& file) {
    return file.parsed([&] { return parseRuleFile(file.bytes(), file.path()); });
}

} // namespace tricade::interloper
