#pragma once

#include "editors/chart/chart_cursor.h"
#include "editors/chart/drafter.h"
#include "games/engine/menu/inspector.h"

namespace tricade::taptap {

/// What drafts should be like, and the commands that write them.
class DraftPanel : public Inspector {
    Q_OBJECT
public:
    DraftPanel(ChartCursor& cursor, Drafter& drafter);

    void addCommand(QAction* command, const QString& explanation);
};

} // namespace tricade::taptap
