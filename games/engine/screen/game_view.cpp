#include "games/engine/screen/game_view.h"

#include <QGuiApplication>
#include <QMatrix4x4>

namespace tricade {

GameView::GameView(RasterCache& rasters, std::function<const DrawList&()> frame) : m_frame(std::move(frame)) {
    setSurfaceType(OpenGLSurface);
    setFlags(Qt::FramelessWindowHint | Qt::WindowTransparentForInput | Qt::WindowDoesNotAcceptFocus);
    // Qt's own requestUpdate() would wait 5 ms first.
    m_frameTimer.setSingleShot(true);
    connect(&m_frameTimer, &QTimer::timeout, this, &GameView::drawFrame);
    if (!m_context.create())
        return;
    m_spareSurface.setFormat(m_context.format());
    m_spareSurface.create();
    if (m_context.makeCurrent(&m_spareSurface))
        m_renderer = std::make_unique<GlRenderer>(rasters);
}

GameView::~GameView() {
    if (!m_renderer)
        return;
    m_context.makeCurrent(&m_spareSurface);
    m_layerTextures.clear();
    m_blitter.destroy();
    m_renderer.reset();
    m_context.doneCurrent();
}

std::unique_ptr<GameView> GameView::create(RasterCache& rasters, std::function<const DrawList&()> frame) {
    // These platforms claim a context, and have no window to draw it in.
    if (QStringList{"offscreen", "minimal", "vnc", "linuxfb"}.contains(QGuiApplication::platformName()))
        return nullptr;
    std::unique_ptr<GameView> view(new GameView(rasters, std::move(frame)));
    return view->m_renderer && view->m_renderer->isUsable() && view->m_blitter.create() ? std::move(view)
                                                                                        : nullptr;
}

void GameView::setLayers(std::vector<Layer> layers) {
    m_layers = std::move(layers);
    m_layersChanged = true;
    requestFrame();
}

void GameView::requestFrame() {
    if (!m_frameTimer.isActive())
        m_frameTimer.start(0);
}

void GameView::forgetArt() {
    if (m_context.makeCurrent(&m_spareSurface))
        m_renderer->forgetArt();
}

bool GameView::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::Expose:
    case QEvent::Resize: requestFrame(); return true;
    // Windows sends touches here, whatever the window's flags.
    case QEvent::TouchBegin:
    case QEvent::TouchUpdate:
    case QEvent::TouchEnd:
    case QEvent::TouchCancel: return parent() && QCoreApplication::sendEvent(parent(), event);
    default: return QWindow::event(event);
    }
}

void GameView::drawFrame() {
    if (!isExposed() || !m_context.makeCurrent(this))
        return;
    const QSize pixels = size() * devicePixelRatio();
    m_renderer->render(m_frame(), pixels);
    drawLayers(pixels);
    m_context.swapBuffers(this);
    emit frameSwapped();
}

void GameView::drawLayers(QSize pixels) {
    if (std::exchange(m_layersChanged, false)) {
        m_layerTextures.clear();
        for (const Layer& layer : m_layers)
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

} // namespace tricade
