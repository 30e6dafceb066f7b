// The game view on Windows: an ordinary widget, since Wine shows nothing of an OpenGL child window.
#include "games/engine/draw/gl_renderer.h"
#include "games/engine/platform/game_view.h"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLWidget>

namespace tricade {
namespace {

bool runsOurShaders(RasterCache& rasters) {
    QOpenGLContext context;
    if (QGuiApplication::platformName() != u"windows" || !context.create())
        return false;
    QOffscreenSurface surface;
    surface.setFormat(context.format());
    surface.create();
    return context.makeCurrent(&surface) && GlRenderer(rasters).isUsable();
}

class GlWidget final : public QOpenGLWidget {
public:
    GlWidget(RasterCache& rasters, GameView::FrameSource frame)
        : m_rasters(rasters), m_frame(std::move(frame)) {}

    ~GlWidget() override {
        if (context())
            context()->disconnect(this);
        releaseRenderer();
    }

    int lastDrawCalls() const { return m_renderer ? m_renderer->lastDrawCalls() : 0; }

    void forgetArt() {
        if (!m_renderer)
            return;
        makeCurrent();
        m_renderer->forgetArt();
        doneCurrent();
    }

protected:
    void initializeGL() override {
        m_renderer = std::make_unique<GlRenderer>(m_rasters);
        connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &GlWidget::releaseRenderer);
    }

    void paintGL() override { m_renderer->render(m_frame(), size() * devicePixelRatioF()); }

private:
    void releaseRenderer() {
        makeCurrent();
        m_renderer.reset();
        doneCurrent();
    }

    RasterCache& m_rasters;
    GameView::FrameSource m_frame;
    std::unique_ptr<GlRenderer> m_renderer;
};

class WidgetView final : public GameView {
public:
    WidgetView(RasterCache& rasters, FrameSource frame) : m_widget(rasters, std::move(frame)) {
        connect(&m_widget, &QOpenGLWidget::frameSwapped, this, &GameView::frameSwapped);
    }

    QWidget& widget() override { return m_widget; }
    void showOver(QWidget& sibling) override { sibling.raise(); }
    void requestFrame() override { m_widget.update(); }
    void forgetArt() override { m_widget.forgetArt(); }
    int lastDrawCalls() const override { return m_widget.lastDrawCalls(); }

private:
    GlWidget m_widget;
};

} // namespace

std::unique_ptr<GameView> GameView::create(RasterCache& rasters, FrameSource frame) {
    return runsOurShaders(rasters) ? std::make_unique<WidgetView>(rasters, std::move(frame)) : nullptr;
}

} // namespace tricade
