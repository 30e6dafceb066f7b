#pragma once

#include "games/engine/look/theme.h"

#include <QRectF>

class QPainter;

// For the pages that are painted in units of their own, and scaled to the window.
namespace tricade::taptap {

struct Lettering {
    Typeface face = Typeface::Body;
    double size = 15;
    QColor color = theme::text;
    Qt::Alignment align = Qt::AlignLeft;
};

/// One line of plain text, midway up the area. What is too long is made a little smaller, and then elided.
/// Gives its width.
double letter(QPainter& painter, const QRectF& area, const QString& text, const Lettering& style = {});
/// As many lines as it takes, from the top of the area.
void letterParagraph(QPainter& painter, const QRectF& area, const QString& text, const Lettering& style = {});

void paintPlate(QPainter& painter, const QRectF& area, const QColor& color = theme::panel,
                double radius = 10);

/// Makes the painter's coordinates those of a page of that size, as large as fits in the middle of `window`.
void fitPage(QPainter& painter, QSizeF page, QSizeF window);

/// "1:18"
QString minutesText(double seconds);

} // namespace tricade::taptap
