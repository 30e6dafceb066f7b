#pragma once

#include "games/engine/draw/raster_cache.h"

#include <QWidget>

namespace tricade {

class GameView;

/// Where a game's frames appear.
///
/// Live frames are drawn by a GameView, which covers the stage and lets the pointer through. While a card is
/// up the view is hidden, and the stage paints the same list itself. It does so too where there is no OpenGL.
class Stage : public QWidget {
    Q_OBJECT
public:
    Stage(std::function<const DrawList&()> frame, QWidget* parent);
    ~Stage() override;

    bool usesOpenGl() const { return m_view != nullptr; }
    /// Of the last frame that OpenGL drew.
    int lastDrawCalls() const;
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
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    std::function<const DrawList&()> m_frame;
    RasterCache m_rasters;
    std::unique_ptr<GameView> m_view;
    bool m_live = false;
};

} // namespace tricade
