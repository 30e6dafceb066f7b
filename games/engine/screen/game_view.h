#pragma once

#include "games/engine/draw/gl_renderer.h"

#include <QOpenGLWidget>

namespace tricade {

/// Shows a draw list through OpenGL.
class GameView : public QOpenGLWidget {
    Q_OBJECT
public:
    /// `frame` is asked for the list just before it is drawn.
    GameView(RasterCache& rasters, std::function<const DrawList&()> frame, QWidget* parent);
    ~GameView() override;

    /// Whether this machine can make a context and run our shaders. Tried once.
    static bool isAvailable();

    void forgetArt();
    int lastDrawCalls() const { return m_renderer ? m_renderer->lastDrawCalls() : 0; }

protected:
    void initializeGL() override;
    void paintGL() override;

private:
    void releaseRenderer();

    RasterCache& m_rasters;
    std::function<const DrawList&()> m_frame;
    std::unique_ptr<GlRenderer> m_renderer;
};

} // namespace tricade
