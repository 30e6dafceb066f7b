#pragma once

#include "games/core/random.h"
#include "games/interloper/content/cell_content.h"
#include "games/interloper/generator/puzzle_request.h"

namespace tricade::interloper {

/// Draws random boards for a request, and random changes to them, without a thought for how they play.
class Drafter {
public:
    /// Both must outlive it.
    Drafter(const PuzzleRequest& request, Random& random);

    /// Nothing if the locked cells leave no room.
    std::optional<Puzzle> firstDraft();
    Puzzle changed(Puzzle puzzle);
    bool isLocked(QPoint cell) const { return std::ranges::count(m_request.locked, cell) > 0; }

private:
    bool needs(const char* id) const { return m_request.needs.contains(QLatin1String(id)); }
    QPoint anyFreeCell() { return m_freeCells[m_random.below(static_cast<int>(m_freeCells.size()))]; }
    Colour anyColour() { return m_random.percent(50) ? Colour::Red : Colour::Green; }
    int anyAmount();
    CellContent anyContent();
    void copyLockedCells(Puzzle& puzzle) const;
    void placeLinkedPieces(Board& board);
    void moveStart(Board& board);
    void changeGoal(Puzzle& puzzle);

    const PuzzleRequest& m_request;
    Random& m_random;
    std::vector<QPoint> m_freeCells;
};

} // namespace tricade::interloper
