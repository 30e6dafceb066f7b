#pragma once

#include "games/interloper/content/puzzle.h"
#include "games/interloper/scene/look.h"

#include <QTableWidget>

namespace tricade::interloper {

/// The top left part of a map, on which cells are locked by selecting them.
class LockGrid : public QTableWidget {
    Q_OBJECT
public:
    LockGrid(const Puzzle& puzzle, ColourPair colours, QWidget* parent = nullptr);

    /// Shows no more of the map than that.
    void setBoardSize(QSize size);
    /// In reading order.
    std::vector<QPoint> lockedCells() const;

private:
    QSize m_mapSize;
};

} // namespace tricade::interloper
