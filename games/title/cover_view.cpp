#include "games/title/cover_view.h"

#include "games/engine/look/theme.h"

#include <QLinearGradient>
#include <QPainter>

namespace tricade {

QImage coverImage(const QImage& picture, QSize size) {
    QImage cover(size.expandedTo({1, 1}), QImage::Format_RGB32);
    QPainter painter(&cover);
    QLinearGradient dusk(0, 0, size.width(), size.height());
    dusk.setStops({{0, theme::night}, {1, theme::teal}});
    painter.fillRect(cover.rect(), dusk);
    const QSize part = size.scaled(picture.size(), Qt::KeepAspectRatio);
    // A portrait would lose most of itself by filling the screen.
    if (2 * part.height() < picture.height() && !size.isEmpty()) {
        const QSize whole = picture.size().scaled(size * 0.72, Qt::KeepAspectRatio).expandedTo({1, 1});
        painter.drawImage((size.width() - whole.width()) / 2, size.height() / 25,
                          picture.scaled(whole, Qt::IgnoreAspectRatio,
                                         whole.width() >= 2 * picture.width() ? Qt::FastTransformation
                                                                              : Qt::SmoothTransformation));
    } else if (!picture.isNull() && !part.isEmpty()) {
        const QPoint corner((picture.width() - part.width()) / 2, (picture.height() - part.height()) / 2);
        painter.drawImage(0, 0,
                          picture.copy({corner, part})
                              .scaled(size, Qt::IgnoreAspectRatio,
                                      size.width() >= 2 * part.width() ? Qt::FastTransformation
                                                                       : Qt::SmoothTransformation));
    }
    painter.end();
    return cover;
}

CoverView::CoverView(QImage picture, Shade shade) : m_picture(std::move(picture)), m_shade(shade) {
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void CoverView::paintEvent(QPaintEvent* /*event*/) {
    if (const QSize pixels = size() * devicePixelRatioF(); m_shaded.size() != pixels) {
        m_shaded = coverImage(m_picture, pixels);
        const auto dark = [](int alpha) { return QColor(6, 18, 26, alpha); };
        QLinearGradient shade(0, 0, m_shade == Shade::Left ? pixels.width() : 0,
                              m_shade == Shade::Left ? 0 : pixels.height());
        if (m_shade == Shade::Left)
            shade.setStops({{0, dark(225)}, {0.36, dark(195)}, {0.58, dark(0)}});
        else if (m_shade == Shade::Bottom)
            shade.setStops({{0.55, dark(0)}, {1, dark(150)}});
        else
            shade.setStops({{0, dark(205)}, {1, dark(225)}});
        QPainter(&m_shaded).fillRect(m_shaded.rect(), shade);
    }
    QPainter(this).drawImage(rect(), m_shaded);
}

} // namespace tricade
