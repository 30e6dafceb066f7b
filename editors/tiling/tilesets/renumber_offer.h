#pragma once

#include "editors/common/notice_bar.h"
#include "editors/tiling/map_document.h"

namespace tricade::tiling {

/// Shows for as long as a tileset of the map is numbered by columns that its image no longer has, and offers
/// to renumber in one undo step.
class RenumberOffer : public NoticeBar {
    Q_OBJECT
public:
    explicit RenumberOffer(MapDocument& document);

private:
    void followMap();
    void renumber();

    MapDocument& m_document;
    /// What was last posted, so that a notice that is closed stays closed.
    QStringList m_changes;
};

} // namespace tricade::tiling
