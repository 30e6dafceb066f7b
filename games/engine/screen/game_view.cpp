#include "games/engine/screen/game_view.h"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>

namespace tricade {
namespace {

bool tryOpenGl() {
    // These platforms claim a context and then crash when a widget uses it.
    if (QStringList{"offscreen", "minimal", "vnc", "linuxfb"}.contains(QGuiApplication::platformName()))
        return false;
    QOpenGLContext context;
    if (!context.create())
        return false;
    QOffscreenSurface surface;
    surface.setFormat(context.format());
    surface.create();
    RasterCache rasters;
    return context.makeCurrent(&surface) && GlRenderer(rasters).isUsable();
}

} // namespace

GameView::GameView(RasterCache& rasters, std::function<const DrawList&()> frame, QWidget* parent)
    : QOpenGLWidget(parent), m_rasters(rasters), m_frame(std::move(frame)) {}

GameView::~GameView() {
    if (context())
        context()->disconnect(this);
    releaseRenderer();
}

bool GameView::isAvailable() {
    static const bool available = tryOpenGl();
    return available;
}

void GameView::forgetArt() {
    if (!m_renderer)
        return;
    makeCurrent();
    m_renderer->forgetArt();
    doneCurrent();
}

void GameView::initializeGL() {
    m_renderer = std::make_unique<GlRenderer>(m_rasters);
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &GameView::releaseRenderer);
}

void GameView::paintGL() {
    m_renderer->render(m_frame(), size() * devicePixelRatioF());
}

void GameView::releaseRenderer() {
    makeCurrent();
    m_renderer.reset();
    doneCurrent();
}

} // namespace tricade
