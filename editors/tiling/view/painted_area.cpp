#include "editors/tiling/view/painted_area.h"

#include <QImage>
#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>

namespace tricade::tiling {
namespace {

/// QPaintEngine turns every other shape, and text, into one of the calls below.
class MeasuringEngine : public QPaintEngine {
public:
    MeasuringEngine() : QPaintEngine(AllFeatures) {}

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    Type type() const override { return User; }

    void drawPath(const QPainterPath& path) override { addStroked(path.controlPointRect()); }
    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode /*mode*/) override {
        addStroked(QPolygonF(QList<QPointF>(points, points + count)).boundingRect());
    }
    void drawPixmap(const QRectF& place, const QPixmap& /*pixmap*/, const QRectF& /*part*/) override {
        add(place, 0);
    }
    void drawImage(const QRectF& place, const QImage& /*image*/, const QRectF& /*part*/,
                   Qt::ImageConversionFlags /*flags*/) override {
        add(place, 0);
    }

    QRectF area;

private:
    /// A pen reaches half its width beyond a line, but as far as twice its width at a mitred corner.
    void addStroked(const QRectF& shape) {
        const QPen pen = painter()->pen();
        const double reach = pen.style() == Qt::NoPen ? 0 : 2 * pen.widthF();
        if (pen.isCosmetic())
            add(shape, reach);
        else
            add(shape.adjusted(-reach, -reach, reach, reach), 0);
    }

    void add(const QRectF& shape, double devicePixels) {
        // Smoothing spills into the pixels around.
        const double margin = devicePixels + 2;
        area |= painter()->transform().mapRect(shape.normalized()).adjusted(-margin, -margin, margin, margin);
    }
};

/// An image, so that fonts have the size that they have on one.
class MeasuringDevice : public QImage {
public:
    MeasuringDevice() : QImage(1, 1, Format_ARGB32_Premultiplied) {}

    int devType() const override { return QInternal::UnknownDevice; }
    QPaintEngine* paintEngine() const override { return &engine; }

    mutable MeasuringEngine engine;

protected:
    /// As large as any view, so that nothing is left out for lying beyond it.
    int metric(PaintDeviceMetric which) const override {
        return which == PdmWidth || which == PdmHeight ? 1 << 15 : QImage::metric(which);
    }
};

} // namespace

QRectF paintedArea(const std::function<void(QPainter&)>& paint) {
    MeasuringDevice device;
    QPainter painter(&device);
    paint(painter);
    return device.engine.area;
}

} // namespace tricade::tiling
