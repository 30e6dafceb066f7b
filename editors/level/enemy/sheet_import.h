#pragma once

#include "games/knight/content/figure.h"

class QImage;
class QWidget;

namespace tricade::knight {

/// Cuts a sheet into frames, an animation to each row, and bakes their masks. Empty frames at the end of a
/// row are left out.
Figure figureFromSheet(const QImage& sheet, QSize frameSize, int framesPerSecond);

/// By the gaps between the figures on it.
QSize guessFrameSize(const QImage& sheet);

/// Asks how the sheet at `path` is divided. Nothing if the user cancels. Throws FileError.
std::optional<Figure> askAboutSheet(QWidget* parent, const QString& path);

} // namespace tricade::knight
