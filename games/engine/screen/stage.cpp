#include "games/engine/screen/stage.h"

#include "games/engine/draw/software_renderer.h"
#include "games/engine/platform/game_view.h"

#include <QPainter>

namespace tricade {

Stage::Stage(std::function<const DrawList&()> frame, QWidget* parent)
    : QWidget(parent), m_frame(std::move(frame)), m_view(GameView::create(m_rasters, m_frame)) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAttribute(Qt::WA_AcceptTouchEvents);
    setMouseTracking(true);
    if (!m_view)
        return;
    QWidget& widget = m_view->widget();
    widget.setParent(this);
    widget.setFocusPolicy(Qt::NoFocus);
    widget.setAttribute(Qt::WA_TransparentForMouseEvents);
    widget.hide();
    connect(m_view.get(), &GameView::frameSwapped, this, &Stage::framePresented);
}

Stage::~Stage() = default;

int Stage::lastDrawCalls() const {
    return m_view ? m_view->lastDrawCalls() : 0;
}

void Stage::showOverGame(QWidget& child) {
    if (m_view)
        m_view->showOver(child);
}

void Stage::setLive(bool live) {
    m_live = live;
    if (m_view)
        m_view->widget().setVisible(live);
    requestFrame();
}

void Stage::requestFrame() {
    if (m_live && m_view)
        m_view->requestFrame();
    else
        update();
}

void Stage::prepareArt() {
    if (m_view)
        m_view->forgetArt();
    RasterCache::clearAll();
    const DrawList& list = m_frame();
    const double scale =
        fitView(list.viewSize(), size() * devicePixelRatioF()).height() / list.viewSize().height();
    for (const Sprite& sprite : list.sprites())
        m_rasters.image(RasterKey::of(sprite, scale));
}

void Stage::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (m_live && m_view) {
        painter.fillRect(rect(), theme::night);
        return;
    }
    paintView(painter, m_frame(), rect(), m_rasters);
    if (!m_live)
        painter.fillRect(rect(), QColor(4, 14, 20, 130));
    emit framePresented();
}

void Stage::resizeEvent(QResizeEvent* /*event*/) {
    if (m_view)
        m_view->widget().setGeometry(rect());
}

} // namespace tricade
