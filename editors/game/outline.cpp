#include "editors/game/outline.h"

namespace tricade::game {
namespace {

using Kind = Place::Kind;

int countOf(const Manifest& game, int chapter) {
    return static_cast<int>(game.chapters[chapter].stages.size());
}

int lastChapter(const Manifest& game) {
    return static_cast<int>(game.chapters.size()) - 1;
}

Place moveChapter(Manifest& game, int from, const Place& to, bool isAfter) {
    const bool isInChapter = to.kind == Kind::Chapter || to.kind == Kind::Stage;
    const int gap = to.kind == Kind::Title ? 0
                    : !isInChapter         ? lastChapter(game) + 1
                                           : to.chapter + (isAfter || to.kind == Kind::Stage ? 1 : 0);
    const int index = gap > from ? gap - 1 : gap;
    game.chapters.move(from, index);
    return {Kind::Chapter, index};
}

/// Where a stage that is dropped there goes.
Place gapAt(const Manifest& game, const Place& to, bool isAfter) {
    switch (to.kind) {
    case Kind::Stage: return {Kind::Stage, to.chapter, to.stage + (isAfter ? 1 : 0)};
    case Kind::Chapter: return {Kind::Stage, to.chapter, isAfter ? countOf(game, to.chapter) : 0};
    case Kind::Title: return {Kind::Stage, 0, 0};
    default: return {Kind::Stage, lastChapter(game), countOf(game, lastChapter(game))};
    }
}

} // namespace

Place placeOfFile(const Manifest& game, const QString& file) {
    for (int chapter = 0; chapter <= lastChapter(game); ++chapter) {
        for (int stage = 0; stage < countOf(game, chapter); ++stage) {
            if (game.chapters[chapter].stages[stage].file == file)
                return {Kind::Stage, chapter, stage};
        }
    }
    return {.kind = Kind::Spare, .file = file};
}

Place moveTo(Manifest& game, const Place& from, const Place& to, bool isAfter) {
    if (from.kind == Kind::Chapter)
        return moveChapter(game, from.chapter, to, isAfter);
    if (to.kind == Kind::Spare || to.kind == Kind::SpareHeading)
        return removeFromGame(game, from);
    if (from.kind != Kind::Stage && from.kind != Kind::Spare)
        return from;
    if (game.chapters.isEmpty())
        game.chapters.emplace_back();
    Place gap = gapAt(game, to, isAfter);
    const GameStage stage = from.kind == Kind::Spare ? GameStage{from.file}
                                                     : game.chapters[from.chapter].stages.takeAt(from.stage);
    if (from.kind == Kind::Stage && from.chapter == gap.chapter && from.stage < gap.stage)
        --gap.stage;
    game.chapters[gap.chapter].stages.insert(gap.stage, stage);
    return gap;
}

Place moveBy(Manifest& game, const Place& from, int rows) {
    const int chapter = from.chapter + rows;
    const bool hasNeighbour = chapter >= 0 && chapter <= lastChapter(game);
    if (from.kind == Kind::Chapter && hasNeighbour)
        return moveTo(game, from, {Kind::Chapter, chapter}, rows > 0);
    if (from.kind != Kind::Stage)
        return from;
    if (const int stage = from.stage + rows; stage >= 0 && stage < countOf(game, from.chapter))
        return moveTo(game, from, {Kind::Stage, from.chapter, stage}, rows > 0);
    return hasNeighbour ? moveTo(game, from, {Kind::Chapter, chapter}, rows < 0) : from;
}

Place removeFromGame(Manifest& game, const Place& place) {
    if (place.kind == Kind::Stage)
        return {.kind = Kind::Spare, .file = game.chapters[place.chapter].stages.takeAt(place.stage).file};
    if (place.kind != Kind::Chapter)
        return place;
    game.chapters.removeAt(place.chapter);
    return {};
}

Place addToGame(Manifest& game, const QString& file) {
    return moveTo(game, {.kind = Kind::Spare, .file = file}, {Kind::Ending}, false);
}

} // namespace tricade::game
