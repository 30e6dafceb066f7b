#pragma once

#include "games/engine/draw/raster_cache.h"

#include <QPointer>
#include <QWidget>

namespace tricade {

class GameView;

/// Where a game's frames appear.
///
/// One OpenGL widget makes its whole window composite through OpenGL, which would slow every editor. So the
/// live view has a window of its own, embedded here. Nothing can lie over that window, so while a card is up
/// it is hidden and the stage paints the same list itself. It does so too where there is no OpenGL.
class Stage : public QWidget {
    Q_OBJECT
public:
    /// Pointer events, and keys that reach the embedded window, pass through `inputFilter`.
    Stage(std::function<const DrawList&()> frame, QObject* inputFilter, QWidget* parent);
    ~Stage() override;

    /// The widget that takes the pointer during play, and holds the buttons that lie over the game.
    QWidget* liveWidget();
    bool usesOpenGl() const { return m_view != nullptr; }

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
    QPointer<QWidget> m_viewWindow;
    QWidget* m_container = nullptr;
    GameView* m_view = nullptr;
    bool m_live = false;
};

} // namespace tricade
