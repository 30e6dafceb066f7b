#pragma once

#include "games/engine/draw/gl_renderer.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLTextureBlitter>
#include <QTimer>
#include <QWindow>

namespace tricade {

/// Shows a draw list through OpenGL. It draws straight into a window of its own: a QOpenGLWidget would copy
/// each frame twice, which without a GPU costs more than the scene. Input goes to what lies under it.
class GameView : public QWindow {
    Q_OBJECT
public:
    /// A picture that lies over the game.
    struct Layer {
        QImage picture;
        /// In the window's units.
        QPoint corner;
    };

    /// Null unless this machine can make a context and run our shaders. `frame` is asked for the list just
    /// before it is drawn.
    static std::unique_ptr<GameView> create(RasterCache& rasters, std::function<const DrawList&()> frame);
    ~GameView() override;

    void setLayers(std::vector<Layer> layers);
    void requestFrame();
    void forgetArt();
    int lastDrawCalls() const { return m_renderer->lastDrawCalls(); }

signals:
    void frameSwapped();

protected:
    bool event(QEvent* event) override;

private:
    GameView(RasterCache& rasters, std::function<const DrawList&()> frame);

    void drawFrame();
    void drawLayers(QSize pixels);

    std::function<const DrawList&()> m_frame;
    QOpenGLContext m_context;
    /// For while the window is not on the screen.
    QOffscreenSurface m_spareSurface;
    std::unique_ptr<GlRenderer> m_renderer;
    QOpenGLTextureBlitter m_blitter;
    std::vector<Layer> m_layers;
    /// One for each layer, from when they are first drawn.
    std::vector<std::unique_ptr<QOpenGLTexture>> m_layerTextures;
    bool m_layersChanged = false;
    QTimer m_frameTimer;
};

} // namespace tricade
