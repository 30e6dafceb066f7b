#include "editors/tiling/view/map_canvas.h"

#include "editors/tiling/tools/tool.h"
#include "editors/tiling/view/canvas_marks.h"
#include "editors/tiling/view/region_painter.h"
#include "games/engine/look/theme.h"

#include <QPainter>
#include <QScrollBar>
#include <QtMath>

#include <algorithm>

namespace tricade::tiling {
namespace {

constexpr std::array zoomLadder{1 / 512.0, 1 / 256.0, 1 / 128.0, 1 / 64.0, 1 / 32.0, 1 / 16.0, 0.125,
                                0.1875,    0.25,      0.375,     0.5,      0.75,     1.0,      1.5,
                                2.0,       3.0,       4.0,       6.0,      8.0,      16.0};
constexpr std::chrono::milliseconds animationStep{50};
constexpr int fitMargin = 16;

bool hasAnimations(const Map& map) {
    return std::ranges::any_of(map.tilesets, [](const Tileset& tileset) {
        return std::ranges::any_of(tileset.tiles, [](const Tile& tile) { return !tile.animation.isEmpty(); });
    });
}

bool showsOtherFrames(const Map& map, std::chrono::milliseconds before, std::chrono::milliseconds after) {
    return std::ranges::any_of(map.tilesets, [&](const Tileset& tileset) {
        return std::any_of(tileset.tiles.keyBegin(), tileset.tiles.keyEnd(),
                           [&](int id) { return tileset.frameAt(id, before) != tileset.frameAt(id, after); });
    });
}

} // namespace

MapCanvas::MapCanvas(EditState& state, TileImages& images, QWidget* parent)
    : QAbstractScrollArea(parent), m_state(state), m_painter(images), m_input(*this, state) {
    setObjectName("mapCanvas");
    setAccessibleName(tr("Map"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&state.document(), &MapDocument::mapChanged, this, &MapCanvas::followMap);
    for (const auto signal :
         {&EditState::layerChanged, &EditState::brushChanged, &EditState::selectionChanged})
        connect(&state, signal, viewport(), qOverload<>(&QWidget::update));
    m_animation.setInterval(animationStep);
    connect(&m_animation, &QTimer::timeout, this, [this, clock = std::chrono::milliseconds(0)]() mutable {
        clock += animationStep;
        if (isVisible() && m_time && showsOtherFrames(map(), *m_time, clock)) {
            m_time = clock;
            viewport()->update();
        }
    });
    followMap();
}

void MapCanvas::followMap() {
    if (const bool animates = m_animates && hasAnimations(map()); animates != m_time.has_value()) {
        m_time = animates ? std::optional(std::chrono::milliseconds(0)) : std::nullopt;
        animates ? m_animation.start() : m_animation.stop();
    }
    setOrigin(m_origin);
    viewport()->update();
}

QRectF MapCanvas::contentArea() const {
    QRect cells({0, 0}, map().size);
    if (map().infinite) {
        QRect used;
        for (const Layer& layer : map().layers)
            used |= layer.cells.roughBounds();
        cells = used.isEmpty() ? cells : used;
    }
    return QTransform::fromScale(map().tileSize.width(), map().tileSize.height()).mapRect(QRectF(cells));
}

void MapCanvas::setOrigin(QPointF origin) {
    const QRectF content = QTransform::fromScale(m_zoom, m_zoom).mapRect(contentArea());
    const auto place = [&](QScrollBar* bar, double wanted, double start, double end, int length) {
        // Any corner can be brought to the middle, and an infinite map has room to grow.
        const double slack = map().infinite ? 2.0 * length : length / 2.0;
        const auto whole = [](double value) { return qRound(std::clamp(value, -1e9, 1e9)); };
        bar->setRange(whole(start - slack), whole(end - length + slack));
        bar->setPageStep(length);
        bar->setSingleStep(24);
        bar->setValue(whole(-wanted));
        return -bar->value();
    };
    m_isPlacingBars = true;
    const QPoint placed(
        place(horizontalScrollBar(), origin.x(), content.left(), content.right(), viewport()->width()),
        place(verticalScrollBar(), origin.y(), content.top(), content.bottom(), viewport()->height()));
    m_isPlacingBars = false;
    if (std::exchange(m_origin, placed) != placed) {
        viewport()->update();
        emit viewChanged();
    }
}

void MapCanvas::scrollContentsBy(int /*dx*/, int /*dy*/) {
    if (m_isPlacingBars)
        return;
    m_isFirstView = false;
    m_origin = -QPoint(horizontalScrollBar()->value(), verticalScrollBar()->value());
    viewport()->update();
    emit viewChanged();
}

void MapCanvas::setZoom(double zoom, std::optional<QPointF> anchor) {
    const QPointF fixed = anchor.value_or(QRectF(viewport()->rect()).center());
    const QPointF under = toMap(fixed);
    m_isFirstView = false;
    m_zoom =
        std::clamp(zoom, std::max(zoomLadder.front(), 1.0 / 16 / map().tileSize.width()), zoomLadder.back());
    setOrigin(fixed - under * m_zoom);
    viewport()->update();
    emit viewChanged();
}

void MapCanvas::zoomBy(int steps, std::optional<QPointF> anchor) {
    const auto rung = steps > 0 ? std::ranges::upper_bound(zoomLadder, m_zoom) - 1
                                : std::ranges::lower_bound(zoomLadder, m_zoom);
    const auto index = std::clamp<qsizetype>(rung - zoomLadder.begin() + steps, 0, zoomLadder.size() - 1);
    if (steps != 0)
        setZoom(zoomLadder[index], anchor);
}

void MapCanvas::zoomToFit() {
    const QRectF content = contentArea();
    const QSizeF room =
        viewport()->size().shrunkBy({fitMargin, fitMargin, fitMargin, fitMargin}).expandedTo({1, 1});
    const double cell =
        map().tileSize.width() * std::min(room.width() / content.width(), room.height() / content.height());
    // Whole pixels to a cell keep the grid even.
    setZoom(std::min(cell >= 4 ? std::floor(cell) : cell, 64.0) / map().tileSize.width());
    centreOn(content.center());
}

void MapCanvas::showFirst(QPointF centre, double zoom) {
    m_firstView = {centre, zoom};
    showFirstView();
}

void MapCanvas::showFirstView() {
    if (m_firstView) {
        setZoom(m_firstView->second);
        centreOn(m_firstView->first);
        m_isFirstView = true;
        return;
    }
    zoomToFit();
    const QRectF content = contentArea();
    const double cell = map().tileSize.width();
    if (constexpr double workable = 16; m_zoom * cell < workable && !content.isEmpty()) {
        // A long map opens at its start, fitted across its short side.
        const double across = std::max((viewport()->width() - 2 * fitMargin) / content.width(),
                                       (viewport()->height() - 2 * fitMargin) / content.height());
        if (const double pixels = std::floor(std::min(across * cell, 40.0)); pixels >= workable) {
            setZoom(pixels / cell);
            const QSizeF spare = viewport()->size() - content.size() * m_zoom;
            setOrigin(QPointF(std::max<double>(fitMargin, spare.width() / 2),
                              std::max<double>(fitMargin, spare.height() / 2)) -
                      content.topLeft() * m_zoom);
        }
    }
    m_isFirstView = true;
}

void MapCanvas::centreOn(QPointF mapPixels) {
    m_isFirstView = false;
    setOrigin(QRectF(viewport()->rect()).center() - mapPixels * m_zoom);
}

void MapCanvas::panBy(QPoint pixels) {
    m_isFirstView = false;
    setOrigin(m_origin + pixels);
}

void MapCanvas::resizeEvent(QResizeEvent* /*event*/) {
    if (m_isFirstView)
        showFirstView();
    else
        setOrigin(m_origin);
    emit viewChanged();
}

QPoint MapCanvas::centreOfCell(QPoint cell) const {
    return fromMap({(cell.x() + 0.5) * map().tileSize.width(), (cell.y() + 0.5) * map().tileSize.height()})
        .toPoint();
}

QRectF MapCanvas::visibleArea() const {
    return {toMap({0, 0}), QSizeF(viewport()->size()) / m_zoom};
}

PaintOptions MapCanvas::paintOptions() const {
    return {m_showsParallax ? std::optional(visibleArea().center()) : std::nullopt, true, drawObject};
}

QPointF MapCanvas::shiftOf(const Layer& layer) const {
    return tilemap::shiftOf(map(), layer, paintOptions().viewCentre);
}

void MapCanvas::setShowsGrid(bool on) {
    m_showsGrid = on;
    viewport()->update();
}

void MapCanvas::setShowsParallax(bool on) {
    m_showsParallax = on;
    redraw();
}

void MapCanvas::setAnimates(bool on) {
    m_animates = on;
    followMap();
}

void MapCanvas::redraw() {
    m_picture.invalidate();
    viewport()->update();
    emit redrawn();
}

void MapCanvas::pointOut(std::optional<QPoint> cell) {
    m_pointedOut = cell;
    if (cell && !viewport()->rect().contains(centreOfCell(*cell)))
        centreOn(toMap(centreOfCell(*cell)));
    viewport()->update();
}

std::optional<QPointF> MapCanvas::pointer() const {
    return m_input.hasPointer() ? std::optional(toMap(m_input.position())) : std::nullopt;
}

QPoint MapCanvas::pointerCell() const {
    return cellAt(toMap(m_input.position()), map().tileSize);
}

bool MapCanvas::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave)
        m_input.mouseLeft();
    return QAbstractScrollArea::viewportEvent(event);
}

void MapCanvas::keyPressEvent(QKeyEvent* event) {
    if (!m_input.keyPressed(event))
        QAbstractScrollArea::keyPressEvent(event);
}

void MapCanvas::focusOutEvent(QFocusEvent* event) {
    m_input.focusLost();
    QAbstractScrollArea::focusOutEvent(event);
}

void MapCanvas::decorate(QPainter& painter, const Decorator& decorator) const {
    if (!decorator)
        return;
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setTransform(Viewport{m_zoom, m_origin}.transform(), true);
    decorator(painter, visibleArea());
    painter.restore();
}

void MapCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    const Viewport view{m_zoom, m_origin, viewport()->rect(), m_time};
    const QRectF sheet = map().infinite ? QRectF(view.area) : view.transform().mapRect(contentArea());
    painter.fillRect(view.area, theme::night.darker(130));
    painter.fillRect(sheet & QRectF(view.area),
                     map().background ? QColor::fromRgba(*map().background) : theme::panel);
    decorate(painter, drawBackdrop);

    const double density = devicePixelRatioF();
    const Viewport dense{m_zoom * density, m_origin * density, QRect({0, 0}, view.area.size() * density),
                         m_time};
    painter.drawImage(QRectF({0, 0}, QSizeF(dense.area.size()) / density),
                      m_picture.update(map(), dense, paintOptions()));

    const Viewport onLayer = view.shifted(m_state.layer() ? shiftOf(*m_state.layer()) : QPointF());
    if (m_showsGrid)
        paintGrid(painter, map(), onLayer);
    painter.setPen(theme::teal);
    painter.drawRect(sheet.adjusted(-1, -1, 0, 0) & QRectF(view.area).adjusted(-2, -2, 2, 2));
    decorate(painter, drawOverlay);
    paintRegion(painter, m_state.selectedCells(), map().tileSize, onLayer, QColor(0x29, 0xAD, 0xFF));
    decorate(painter, [this](QPainter& inMap, const QRectF&) {
        paintMirrorLines(inMap, m_state, *this);
        paintSelectedObjects(inMap, m_state, *this);
        if (m_pointedOut)
            paintRingAround(inMap, *m_pointedOut, map(), *this);
    });
    if (tool())
        tool()->paint(painter, onLayer);
}

} // namespace tricade::tiling
