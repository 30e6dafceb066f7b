#include "editors/tiling/panels/minimap.h"

#include "games/engine/look/theme.h"
#include "games/tilemap/images/picture_export.h"

#include <QMouseEvent>
#include <QPainter>

namespace tricade::tiling {

Minimap::Minimap(EditState& state, TileImages& images, MapCanvas& canvas, QWidget* parent)
    : QWidget(parent), m_state(state), m_canvas(canvas), m_painter(images) {
    setAccessibleName(tr("Minimap"));
    setMinimumSize(60, 40);
    m_delay.setSingleShot(true);
    m_delay.setInterval(200);
    connect(&state.document(), &MapDocument::mapChanged, &m_delay, qOverload<>(&QTimer::start));
    connect(&m_delay, &QTimer::timeout, this, [this] {
        m_picture = {};
        update();
    });
    connect(&canvas, &MapCanvas::redrawn, this, [this] {
        m_layers.invalidate();
        m_delay.start();
    });
    connect(&canvas, &MapCanvas::viewChanged, this, qOverload<>(&QWidget::update));
}

void Minimap::render() {
    const Map& map = m_state.map();
    const QRectF area = pictureArea(map);
    m_picture = QImage(size(), QImage::Format_ARGB32_Premultiplied);
    m_picture.fill(theme::night);
    if (area.isEmpty() || width() <= 8 || height() <= 8)
        return;
    const double scale = std::min((width() - 8) / area.width(), (height() - 8) / area.height());
    m_view = {scale, (QRectF(rect()).center() - area.center() * scale).toPoint(), rect()};
    QPainter painter(&m_picture);
    painter.fillRect(m_view.transform().mapRect(area),
                     map.background ? QColor::fromRgba(*map.background) : theme::raised);
    painter.drawImage(0, 0,
                      m_layers.update(map, m_view, {.shapes = false, .drawObject = m_canvas.drawObject}));
}

void Minimap::paintEvent(QPaintEvent* /*event*/) {
    if (m_picture.size() != size())
        render();
    QPainter painter(this);
    painter.drawImage(0, 0, m_picture);
    painter.setPen(QPen(theme::icterine, 1));
    painter.drawRect(m_view.transform().mapRect(m_canvas.visibleArea()) &
                     QRectF(rect()).adjusted(0, 0, -1, -1));
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    m_canvas.centreOn(m_view.transform().inverted().map(event->position()));
}

} // namespace tricade::tiling
