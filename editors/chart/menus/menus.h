#pragma once

#include "editors/chart/chart_editor.h"

#include <QMenu>
#include <QToolBar>

// The chart editor's menus, in their order. Each also puts its part on the tool bar.
namespace tricade::taptap {

void addPlayMenu(ChartEditor& editor, QToolBar& bar);
void addChartMenu(ChartEditor& editor, QToolBar& bar);
void addNotesMenu(ChartEditor& editor, QToolBar& bar);
void addTimingMenu(ChartEditor& editor);
void addGoMenu(ChartEditor& editor, QToolBar& bar);
void addViewMenu(ChartEditor& editor, QToolBar& bar);
void addDraftMenu(ChartEditor& editor, QToolBar& bar);

} // namespace tricade::taptap
