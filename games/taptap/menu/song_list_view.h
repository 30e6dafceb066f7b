#pragma once

#include "games/taptap/menu/banner_cache.h"
#include "games/taptap/menu/play_choices.h"
#include "games/taptap/menu/song_list.h"

#include <QListView>

namespace tricade::taptap {

/// The list's rows, with their banners, meters, grades and lamps. It grows with the window, and goes round at
/// its ends.
class SongListView : public QListView {
public:
    SongListView(SongListModel& model, const PlayChoices& choices, BannerCache& banners);

    /// 1 in a window of 1280 × 720.
    void setScale(double scale);
    /// With the rows on either side of it in view.
    void goTo(int row);

protected:
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    class RowPainter;

    RowPainter* m_painter;
};

} // namespace tricade::taptap
