#include "games/taptap/scene/lettering.h"

#include "games/engine/draw/draw_list.h"

#include <QPainter>

namespace tricade::taptap {
namespace {

void applyLettering(QPainter& painter, const Lettering& style, double size) {
    QFont font = theme::font(style.face, std::max(1, qRound(size)));
    // Hinting is for one size, and the page may be scaled.
    font.setHintingPreference(QFont::PreferVerticalHinting);
    painter.setFont(font);
    painter.setPen(style.color);
}

} // namespace

double letter(QPainter& painter, const QRectF& area, const QString& text, const Lettering& style) {
    constexpr double leastShare = 0.78;
    if (text.isEmpty())
        return 0;
    // No line has room for more, and a stranger's title may be a megabyte.
    QString line = text.left(400);
    applyLettering(painter, style, style.size);
    if (const double whole = QFontMetricsF(painter.font()).horizontalAdvance(line); whole > area.width()) {
        applyLettering(painter, style, std::floor(style.size * std::max(leastShare, area.width() / whole)));
        line = QFontMetricsF(painter.font()).elidedText(line, Qt::ElideRight, area.width());
    }
    QRectF covered;
    painter.drawText(area,
                     static_cast<int>(style.align | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
                     line, &covered);
    return covered.width();
}

void letterParagraph(QPainter& painter, const QRectF& area, const QString& text, const Lettering& style) {
    applyLettering(painter, style, style.size);
    painter.drawText(area, static_cast<int>(style.align) | Qt::TextWordWrap, text.left(2000));
}

void paintPlate(QPainter& painter, const QRectF& area, const QColor& color, double radius) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawRoundedRect(area, radius, radius);
}

void fitPage(QPainter& painter, QSizeF page, QSizeF window) {
    const QRectF place = fitView(page, window);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.translate(place.topLeft());
    painter.scale(place.height() / page.height(), place.height() / page.height());
}

QString minutesText(double seconds) {
    const auto whole = std::llround(std::clamp(seconds, 0.0, 1e9));
    return QString("%1:%2").arg(whole / 60).arg(whole % 60, 2, 10, QChar('0'));
}

} // namespace tricade::taptap
