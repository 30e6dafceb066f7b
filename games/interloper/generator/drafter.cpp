#include "games/interloper/generator/drafter.h"

namespace tricade::interloper {
namespace {

/// A door, plate or portal is of no use without its fellow, so it is moved about but never painted over.
bool isLinked(const CellContent& content) {
    return content.device && content.device->link > 0;
}

} // namespace

Drafter::Drafter(const PuzzleRequest& request, Random& random) : m_request(request), m_random(random) {
    for (int y = 0; y < request.size.height(); ++y) {
        for (int x = 0; x < request.size.width(); ++x) {
            if (!isLocked({x, y}))
                m_freeCells.emplace_back(x, y);
        }
    }
}

int Drafter::anyAmount() {
    constexpr std::array amounts{1, 1, 1, 1, 2, 2, 2, 3, 3, 4};
    return amounts[m_random.below(amounts.size())];
}

CellContent Drafter::anyContent() {
    if (needs("gates") && m_random.percent(6))
        return {.device = Device{{}, DeviceKind::Gate, anyColour()}};
    if (needs("one-ways") && m_random.percent(8))
        return {.device = Device{{}, DeviceKind::OneWay, Colour::None, directions[m_random.below(4)]}};
    if (needs("pushing") && m_random.percent(6))
        return {.hasBlock = true};
    const int draw = m_random.below(100);
    if (draw < 10)
        return {{anyColour(), false, anyAmount()}};
    if (draw < 19)
        return {.mob = Mob{{}, anyColour(), anyAmount()}};
    return {draw < 50 ? wallTile : Tile()};
}

void Drafter::copyLockedCells(Puzzle& puzzle) const {
    const Puzzle& base = m_request.base;
    for (const QPoint cell : m_request.locked)
        setContent(puzzle.board, cell, contentAt(base.board, cell));
    if (base.board.player && isLocked(base.board.player->cell))
        puzzle.board.player = base.board.player;
    const auto isCellLocked = [this](QPoint cell) { return isLocked(cell); };
    if (puzzle.goal.kind == GoalKind::Cell)
        std::ranges::copy_if(base.goal.cells, std::back_inserter(puzzle.goal.cells), isCellLocked);
    if (puzzle.goal.kind == GoalKind::Pattern)
        std::ranges::copy_if(base.goal.pattern, std::back_inserter(puzzle.goal.pattern), isCellLocked,
                             &WantedTile::cell);
    std::ranges::copy_if(base.intent.stops, std::back_inserter(puzzle.intent.stops), isCellLocked);
}

void Drafter::placeLinkedPieces(Board& board) {
    const auto supply = [&](DeviceKind kind, int wanted) {
        const auto present = std::ranges::find(board.devices, kind, &Device::kind);
        const auto fellow = std::ranges::find_if(board.devices, [&](const Device& device) {
            return device.link > 0 && (device.kind == DeviceKind::Portal) == (kind == DeviceKind::Portal);
        });
        const int link = (present != board.devices.end()  ? present->link
                          : fellow != board.devices.end() ? fellow->link
                                                          : 1);
        for (auto count = std::ranges::count(board.devices, kind, &Device::kind); count < wanted; ++count)
            setContent(board, anyFreeCell(), {.device = Device{.kind = kind, .link = link}});
    };
    if (needs("portals"))
        supply(DeviceKind::Portal, 2);
    if (needs("plates")) {
        supply(DeviceKind::Door, 1);
        supply(DeviceKind::Plate, 1);
    }
}

void Drafter::moveStart(Board& board) {
    if (board.player && isLocked(board.player->cell))
        return;
    const QPoint cell = anyFreeCell();
    if (!board.player || !isLinked(contentAt(board, cell))) {
        setContent(board, cell, {});
        board.player =
            m_random.percent(75) ? Player{cell} : Player{cell, anyColour(), m_random.between(1, 3)};
    }
}

void Drafter::changeGoal(Puzzle& puzzle) {
    constexpr int mostWantedTiles = 3;
    Goal& goal = puzzle.goal;
    if (goal.kind == GoalKind::Cell && (goal.cells.empty() || !isLocked(goal.cells.front())))
        goal.cells = {anyFreeCell()};
    if (goal.kind != GoalKind::Pattern)
        return;
    const QPoint cell = anyFreeCell();
    const bool startsAfresh = std::ssize(goal.pattern) >= mostWantedTiles || m_random.percent(40);
    std::erase_if(goal.pattern, [&](const WantedTile& tile) {
        return !isLocked(tile.cell) && (tile.cell == cell || (startsAfresh && m_random.percent(50)));
    });
    goal.pattern.push_back({cell, puzzle.board.at(cell).colour == Colour::None ? anyColour() : Colour::None});
}

std::optional<Puzzle> Drafter::firstDraft() {
    if (m_freeCells.empty())
        return std::nullopt;
    constexpr std::array usualGoals{GoalKind::Cell, GoalKind::Cell, GoalKind::Clear, GoalKind::Pattern};
    Puzzle puzzle{.board = Board(m_request.size),
                  .goal = {m_request.goal.value_or(usualGoals[m_random.below(usualGoals.size())])},
                  .mix = m_request.mix,
                  .par = m_request.par,
                  .intent = {.needs = m_request.needs, .oneSolution = true}};
    for (const QPoint cell : m_freeCells)
        setContent(puzzle.board, cell, anyContent());
    copyLockedCells(puzzle);
    moveStart(puzzle.board);
    placeLinkedPieces(puzzle.board);
    if (puzzle.goal.pattern.empty())
        changeGoal(puzzle);
    return puzzle;
}

Puzzle Drafter::changed(Puzzle puzzle) {
    Board& board = puzzle.board;
    const int draw = m_random.below(100);
    const QPoint cell = anyFreeCell();
    const CellContent old = contentAt(board, cell);
    if (draw < 8) {
        moveStart(board);
    } else if (draw < 16 && (puzzle.goal.kind == GoalKind::Cell || puzzle.goal.kind == GoalKind::Pattern)) {
        changeGoal(puzzle);
    } else if (draw < 36 || isLinked(old)) {
        const QPoint other = anyFreeCell();
        setContent(board, cell, contentAt(board, other));
        setContent(board, other, old);
    } else {
        setContent(board, cell, anyContent());
    }
    return puzzle;
}

} // namespace tricade::interloper
