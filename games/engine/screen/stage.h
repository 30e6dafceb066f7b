#pragma once

#include "games/engine/draw/raster_cache.h"

#include <QTimer>
#include <QWidget>

namespace tricade {

class GameView;

/// Where a game's frames appear.
///
/// Live frames are drawn by a GameView, whose window covers the stage. The stage's other children still take
/// the pointer, and the view shows pictures of them. While a card is up the view is hidden, and the stage
/// paints the same list itself. It does so too where there is no OpenGL.
class Stage : public QWidget {
    Q_OBJECT
public:
    Stage(std::function<const DrawList&()> frame, QWidget* parent);
    ~Stage() override;

    bool usesOpenGl() const { return m_view != nullptr; }
    /// For a child that is to be seen over the game, once it has all its own children.
    void showOverGame(QWidget& child);

    void setLive(bool live);
    void requestFrame();
    /// Frees the last game's art and rasterises the next frame's, so that the game does not start with a
    /// stall.
    void prepareArt();

signals:
    void framePresented();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void picturesToView();

    std::function<const DrawList&()> m_frame;
    RasterCache m_rasters;
    /// It owns the view.
    QWidget* m_container = nullptr;
    GameView* m_view = nullptr;
    QList<QWidget*> m_overGame;
    QTimer m_pictureTimer;
    bool m_live = false;
};

} // namespace tricade
