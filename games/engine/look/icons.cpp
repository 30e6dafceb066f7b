#include "games/engine/look/icons.h"

#include "games/engine/draw/art.h"

#include <QHash>
#include <QIconEngine>
#include <QPainter>

namespace tricade {
namespace {

class TintedIcon : public QIconEngine {
public:
    TintedIcon(QString name, const QColor& color) : m_name(std::move(name)), m_color(color) {}

    QIconEngine* clone() const override { return new TintedIcon(m_name, m_color); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const bool disabled = mode == QIcon::Disabled;
        QPixmap& cached = m_pixmaps[{size, disabled}];
        if (cached.isNull() && !size.isEmpty()) {
            QImage image = Art::svg(":/icons/" + m_name + ".svg").fitted(size);
            QPainter painter(&image);
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(image.rect(), disabled ? theme::teal : m_color);
            painter.end();
            cached = QPixmap::fromImage(image);
        }
        return cached;
    }

private:
    QString m_name;
    QColor m_color;
    QHash<std::pair<QSize, bool>, QPixmap> m_pixmaps;
};

} // namespace

QIcon severityIcon(Severity severity) {
    return severity == Severity::Error     ? themeIcon("x-octagon-fill", theme::danger)
           : severity == Severity::Warning ? themeIcon("exclamation-triangle-fill", theme::amber)
                                           : themeIcon("lightbulb", theme::dimText);
}

QIcon themeIcon(const QString& name, const QColor& color) {
    return QIcon(new TintedIcon(name, color));
}

} // namespace tricade
