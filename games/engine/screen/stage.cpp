#include "games/engine/screen/stage.h"

#include "games/engine/draw/software_renderer.h"
#include "games/engine/screen/game_view.h"

#include <QPainter>
#include <QVBoxLayout>

namespace tricade {

Stage::Stage(std::function<const DrawList&()> frame, QObject* inputFilter, QWidget* parent)
    : QWidget(parent), m_frame(std::move(frame)) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    if (GameView::isAvailable()) {
        m_viewWindow = new QWidget(nullptr, Qt::FramelessWindowHint | Qt::WindowDoesNotAcceptFocus);
        m_viewWindow->setAttribute(Qt::WA_ShowWithoutActivating);
        m_viewWindow->setAttribute(Qt::WA_QuitOnClose, false);
        m_viewWindow->setWindowTitle(tr("Game view"));
        m_viewWindow->installEventFilter(inputFilter);
        m_view = new GameView(m_rasters, m_frame, m_viewWindow);
        auto* layout = new QVBoxLayout(m_viewWindow);
        layout->setContentsMargins({});
        layout->addWidget(m_view);
        m_viewWindow->winId();
        m_container = createWindowContainer(m_viewWindow->windowHandle(), this);
        m_container->setFocusPolicy(Qt::NoFocus);
        m_container->hide();
        connect(m_view, &GameView::frameSwapped, this, &Stage::framePresented);
    }
    for (QWidget* widget : {static_cast<QWidget*>(this), liveWidget()}) {
        widget->setAttribute(Qt::WA_AcceptTouchEvents);
        widget->setMouseTracking(true);
        widget->installEventFilter(inputFilter);
    }
}

Stage::~Stage() {
    delete m_viewWindow;
}

QWidget* Stage::liveWidget() {
    return m_view ? static_cast<QWidget*>(m_view) : this;
}

void Stage::setLive(bool live) {
    m_live = live;
    if (m_view) {
        m_container->setVisible(live);
        m_viewWindow->setVisible(live);
    }
    requestFrame();
}

void Stage::requestFrame() {
    (m_live ? liveWidget() : this)->update();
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
    if (m_view) {
        m_container->setGeometry(rect());
        m_viewWindow->resize(size());
    }
}

} // namespace tricade
