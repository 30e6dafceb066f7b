// The game view on Linux.
#include "games/engine/draw/gl_renderer.h"
#include "games/engine/platform/game_view.h"

#include <QGuiApplication>
#include <QMatrix4x4>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLTextureBlitter>
#include <QTimer>
#include <QWidget>
#include <QWindow>

namespace tricade {
namespace {

/// A picture that lies over the game.
struct ViewLayer {
    QImage picture;
    /// In the window's units.
    QPoint corner;
};

/// Draws straight into a window of its own. A QOpenGLWidget would copy each frame twice, which without a GPU
/// costs more than the scene, and would make the editors' window draw through OpenGL too.
class GlWindow final : public QWindow {
public:
    GlWindow(RasterCache& rasters, GameView::FrameSource frame, GameView& view)
        : m_frame(std::move(frame)), m_view(view) {
        setSurfaceType(OpenGLSurface);
        setFlags(Qt::FramelessWindowHint | Qt::WindowTransparentForInput | Qt::WindowDoesNotAcceptFocus);
        // Qt's own requestUpdate() would wait 5 ms first.
        m_frameTimer.setSingleShot(true);
        connect(&m_frameTimer, &QTimer::timeout, this, &GlWindow::drawFrame);
        if (!m_context.create())
            return;
        m_spareSurface.setFormat(m_context.format());
        m_spareSurface.create();
        if (m_context.makeCurrent(&m_spareSurface) && m_blitter.create())
            m_renderer = std::make_unique<GlRenderer>(rasters);
    }

    ~GlWindow() override {
        if (!m_renderer)
            return;
        m_context.makeCurrent(&m_spareSurface);
        m_layerTextures.clear();
        m_blitter.destroy();
        m_renderer.reset();
        m_context.doneCurrent();
    }

    bool isUsable() const { return m_renderer && m_renderer->isUsable(); }
    int lastDrawCalls() const { return m_renderer->lastDrawCalls(); }

    void setLayers(std::vector<ViewLayer> layers) {
        m_layers = std::move(layers);
        m_layersChanged = true;
        requestFrame();
    }

    void requestFrame() {
        if (!m_frameTimer.isActive())
            m_frameTimer.start(0);
    }

    void forgetArt() {
        if (m_context.makeCurrent(&m_spareSurface))
            m_renderer->forgetArt();
    }

protected:
    void exposeEvent(QExposeEvent* /*event*/) override { requestFrame(); }
    void resizeEvent(QResizeEvent* /*event*/) override { requestFrame(); }

private:
    void drawFrame() {
        if (!isExposed() || !m_context.makeCurrent(this))
            return;
        const QSize pixels = size() * devicePixelRatio();
        m_renderer->render(m_frame(), pixels);
        drawLayers(pixels);
        m_context.swapBuffers(this);
        emit m_view.frameSwapped();
    }

    void drawLayers(QSize pixels) {
        if (std::exchange(m_layersChanged, false)) {
            m_layerTextures.clear();
            for (const ViewLayer& layer : m_layers)
                m_layerTextures.push_back(
                    std::make_unique<QOpenGLTexture>(layer.picture, QOpenGLTexture::DontGenerateMipMaps));
        }
        QOpenGLFunctions& gl = *m_context.functions();
        gl.glEnable(GL_BLEND);
        // The window's own alpha must stay whole, or a compositor would show what is behind it.
        gl.glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
        m_blitter.bind();
        for (std::size_t index = 0; index < m_layers.size(); ++index) {
            const QRect place(m_layers[index].corner * devicePixelRatio(), m_layers[index].picture.size());
            m_blitter.blit(m_layerTextures[index]->textureId(),
                           QOpenGLTextureBlitter::targetTransform(place, QRect({}, pixels)),
                           QOpenGLTextureBlitter::OriginTopLeft);
        }
        m_blitter.release();
    }

    GameView::FrameSource m_frame;
    GameView& m_view;
    QOpenGLContext m_context;
    /// For while the window is not on the screen.
    QOffscreenSurface m_spareSurface;
    std::unique_ptr<GlRenderer> m_renderer;
    QOpenGLTextureBlitter m_blitter;
    std::vector<ViewLayer> m_layers;
    /// One for each layer, from when they are first drawn.
    std::vector<std::unique_ptr<QOpenGLTexture>> m_layerTextures;
    bool m_layersChanged = false;
    QTimer m_frameTimer;
};

/// The window hides the widgets that belong over the game, so it is given pictures of them.
class WindowView final : public GameView {
public:
    WindowView(RasterCache& rasters, FrameSource frame)
        : m_window(new GlWindow(rasters, std::move(frame), *this)),
          m_container(QWidget::createWindowContainer(m_window)) {
        m_pictureTimer.setSingleShot(true);
        connect(&m_pictureTimer, &QTimer::timeout, this, &WindowView::takePictures);
    }

    bool isUsable() const { return m_window->isUsable(); }
    QWidget& widget() override { return *m_container; }
    void requestFrame() override { m_window->requestFrame(); }
    void forgetArt() override { m_window->forgetArt(); }
    int lastDrawCalls() const override { return m_window->lastDrawCalls(); }

    void showOver(QWidget& sibling) override {
        m_over << &sibling;
        for (QWidget* part : sibling.findChildren<QWidget*>() + QList{&sibling})
            part->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Paint || event->type() == QEvent::Hide)
            m_pictureTimer.start(0);
        return false;
    }

private:
    void takePictures() {
        std::vector<ViewLayer> layers;
        for (QWidget* widget : std::as_const(m_over)) {
            if (!widget->isVisible())
                continue;
            QImage picture(widget->size() * widget->devicePixelRatioF(), QImage::Format_ARGB32_Premultiplied);
            picture.setDevicePixelRatio(widget->devicePixelRatioF());
            picture.fill(Qt::transparent);
            widget->render(&picture, {}, {}, QWidget::DrawChildren);
            layers.push_back({picture, widget->pos()});
        }
        // Rendering them was painting too.
        m_pictureTimer.stop();
        m_window->setLayers(std::move(layers));
    }

    GlWindow* m_window;
    /// It owns the window.
    std::unique_ptr<QWidget> m_container;
    QList<QWidget*> m_over;
    QTimer m_pictureTimer;
};

} // namespace

std::unique_ptr<GameView> GameView::create(RasterCache& rasters, FrameSource frame) {
    // These platforms claim a context, and have no window to draw it in.
    if (QStringList{"offscreen", "minimal", "vnc", "linuxfb"}.contains(QGuiApplication::platformName()))
        return nullptr;
    auto view = std::make_unique<WindowView>(rasters, std::move(frame));
    return view->isUsable() ? std::move(view) : nullptr;
}

} // namespace tricade
