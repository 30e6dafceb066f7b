#pragma once

#include "games/interloper/menu/chapters.h"

class QWidget;

namespace tricade::interloper {

/// A row of buttons, one for each chapter with its stars.
QWidget* createChapterBar(const std::vector<MapChapter>& chapters, int chosen,
                          const std::function<void(int)>& choose);

} // namespace tricade::interloper
