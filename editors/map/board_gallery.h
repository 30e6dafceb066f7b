#pragma once

#include "games/engine/draw/raster_cache.h"
#include "games/interloper/content/puzzle.h"
#include "games/interloper/scene/look.h"

#include <QListWidget>

namespace tricade::interloper {

/// The whole board at rest, with cells of that many pixels.
QImage boardImage(const Puzzle& puzzle, int side, const Look& look, RasterCache& rasters,
                  std::optional<QPoint> marked = {});

/// Pictures of boards to choose one from, which keep their order as more arrive.
class BoardGallery : public QListWidget {
    Q_OBJECT
public:
    explicit BoardGallery(ColourPair colours, QWidget* parent = nullptr);

    /// `number` is the caller's for it. A lower `rank` comes first.
    void addBoard(int number, const Puzzle& puzzle, const QString& caption, double rank,
                  std::optional<QPoint> marked = {});
    std::optional<int> chosenNumber() const;

private:
    Look m_look;
    RasterCache m_rasters;
};

} // namespace tricade::interloper
