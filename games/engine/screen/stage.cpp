#include "games/engine/screen/stage.h"

#include "games/engine/draw/software_renderer.h"
#include "games/engine/screen/game_view.h"

#include <QEvent>
#include <QPainter>

namespace tricade {

Stage::Stage(std::function<const DrawList&()> frame, QWidget* parent)
    : QWidget(parent), m_frame(std::move(frame)), m_view(GameView::create(m_rasters, m_frame).release()) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAttribute(Qt::WA_AcceptTouchEvents);
    setMouseTracking(true);
    if (!m_view)
        return;
    m_container = createWindowContainer(m_view, this);
    m_container->setFocusPolicy(Qt::NoFocus);
    m_container->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_container->hide();
    connect(m_view, &GameView::frameSwapped, this, &Stage::framePresented);
    m_pictureTimer.setSingleShot(true);
    connect(&m_pictureTimer, &QTimer::timeout, this, &Stage::picturesToView);
}

Stage::~Stage() {
    // The view uses the rasters, which as a member would otherwise go first.
    m_view = nullptr;
    delete m_container;
}

void Stage::showOverGame(QWidget& child) {
    m_overGame << &child;
    for (QWidget* part : child.findChildren<QWidget*>() + QList{&child})
        part->installEventFilter(this);
}

bool Stage::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (m_view && (event->type() == QEvent::Paint || event->type() == QEvent::Hide))
        m_pictureTimer.start(0);
    return false;
}

void Stage::picturesToView() {
    std::vector<GameView::Layer> layers;
    for (QWidget* child : std::as_const(m_overGame)) {
        if (!child->isVisible())
            continue;
        QImage picture(child->size() * devicePixelRatioF(), QImage::Format_ARGB32_Premultiplied);
        picture.setDevicePixelRatio(devicePixelRatioF());
        picture.fill(Qt::transparent);
        child->render(&picture, {}, {}, DrawChildren);
        layers.push_back({picture, child->pos()});
    }
    // Rendering them was painting too.
    m_pictureTimer.stop();
    m_view->setLayers(std::move(layers));
}

void Stage::setLive(bool live) {
    m_live = live;
    if (m_view)
        m_container->setVisible(live);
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
        m_container->setGeometry(rect());
}

} // namespace tricade
