#include "games/taptap/scene/result_graphs.h"

#include "games/core/tr.h"

#include "games/taptap/scene/hud.h"
#include "games/taptap/scene/lettering.h"

#include <QPainter>

namespace tricade::taptap {
namespace {

/// Gives what is left of the area.
QRectF beginPlot(QPainter& painter, const QRectF& area, const QString& heading, const QString& figure = {}) {
    paintPlate(painter, area, resultsPlate);
    const QRectF line(area.left() + 12, area.top() + 6, area.width() - 24, 20);
    const double taken = letter(painter, line, figure, {Typeface::Bold, 13, theme::text, Qt::AlignRight});
    letter(painter, line.adjusted(0, 0, -taken - 6, 0), heading, {Typeface::Body, 13, theme::dimText});
    return area.adjusted(12, 32, -12, -10);
}

/// The narrowest window that holds every error, and no narrower than Excellent's.
double errorRangeOf(const Performance& performance) {
    Micros widest = precisionWindows[1];
    for (const Verdict& verdict : performance.verdicts)
        widest = std::max(widest, abs(verdict.error.value_or(Micros())));
    const auto* window = std::ranges::lower_bound(precisionWindows, widest);
    return toMillis(window == precisionWindows.end() ? widest : *window);
}

QColor colorOfError(double millis) {
    const auto* window = std::ranges::lower_bound(precisionWindows, fromMillis(std::abs(millis)));
    return colorOf(static_cast<Judgement>(std::min<std::ptrdiff_t>(window - precisionWindows.begin(), 4)));
}

} // namespace

void paintTimeline(QPainter& painter, const QRectF& area, const Performance& performance) {
    const QRectF plot = beginPlot(painter, area, Tr::tr("Timing and life along the song"),
                                  minutesText(performance.untilSeconds - performance.fromSeconds));
    const auto xOf = [&](double seconds) {
        return plot.left() +
               plot.width() * std::clamp((seconds - performance.fromSeconds) /
                                             (performance.untilSeconds - performance.fromSeconds),
                                         0.0, 1.0);
    };
    const float peak =
        performance.density.empty() ? 1 : std::max(1.0F, std::ranges::max(performance.density));
    QPolygonF hills{plot.bottomLeft()};
    for (double slice = 0.5; const float density : performance.density)
        hills << QPointF(
            xOf(slice++ * performance.untilSeconds / static_cast<double>(performance.density.size())),
            plot.bottom() - 0.8 * plot.height() * density / peak);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0x6A, 0x5C, 0xE0, 60));
    painter.drawPolygon(hills << plot.bottomRight());
    painter.fillRect(QRectF(plot.left(), plot.center().y(), plot.width(), 1), QColor(255, 255, 255, 70));

    const double range = errorRangeOf(performance);
    const double dot = performance.verdicts.size() > 600 ? 2 : 3;
    for (const Verdict& verdict : performance.verdicts) {
        const double x = xOf(toSeconds(verdict.time));
        if (verdict.judgement == Judgement::Miss)
            painter.fillRect(QRectF(x - 0.6, plot.top(), 1.2, plot.height()), QColor(255, 80, 80, 110));
        else if (verdict.error)
            painter.fillRect(
                QRectF(x - dot / 2,
                       plot.center().y() + toMillis(*verdict.error) / range * plot.height() / 2 - dot / 2,
                       dot, dot),
                colorOfError(toMillis(*verdict.error)));
    }
    QPolygonF life;
    for (const QPointF point : performance.life)
        life << QPointF(xOf(point.x()), plot.bottom() - point.y() * plot.height());
    painter.setPen(QPen(Qt::white, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(life);
    letter(painter, {plot.left() + 2, plot.top() + 2, 200, 16}, Tr::tr("%1 ms early").arg(qRound(range)),
           {Typeface::Body, 11, theme::dimText});
    letter(painter, {plot.left() + 2, plot.bottom() - 18, 200, 16}, Tr::tr("%1 ms late").arg(qRound(range)),
           {Typeface::Body, 11, theme::dimText});
}

void paintHistogram(QPainter& painter, const QRectF& area, const Performance& performance) {
    constexpr int bins = 41;
    const ErrorSpread& spread = performance.spread;
    const QRectF whole =
        beginPlot(painter, area, Tr::tr("Mean error"),
                  spread.hits == 0
                      ? "–"
                      : signedMillis(spread.mean) + QString(" ± %1").arg(qRound(toMillis(spread.deviation))));
    const QRectF plot = whole.adjusted(0, 0, 0, -16);
    const double range = errorRangeOf(performance);
    std::array<int, bins> counts{};
    for (const Verdict& verdict : performance.verdicts) {
        if (verdict.error)
            ++counts[std::clamp(static_cast<int>((toMillis(*verdict.error) / range + 1) / 2 * bins), 0,
                                bins - 1)];
    }
    painter.fillRect(QRectF(plot.center().x() - 0.9, plot.top(), 1, plot.height() + 4), Qt::white);
    const double width = plot.width() / bins;
    for (int bin = 0; bin < bins; ++bin) {
        const double height =
            std::max(1.0, plot.height() * counts[bin] / std::max(1, std::ranges::max(counts)));
        painter.fillRect(QRectF(plot.left() + bin * width, plot.bottom() - height, width * 0.85, height),
                         colorOfError(((bin + 0.5) / bins * 2 - 1) * range));
    }

    const QRectF below(whole.left(), plot.bottom() + 2, whole.width(), 16);
    letter(painter, below, Tr::tr("early"), {Typeface::Body, 11, earlyColor});
    letter(painter, below, Tr::tr("late"), {Typeface::Body, 11, theme::pumpkin, Qt::AlignRight});
}

void paintLaneErrors(QPainter& painter, const QRectF& area, const Performance& performance) {
    const QRectF plot = beginPlot(painter, area, Tr::tr("By arrow: mean ms, misses"));
    const auto count = static_cast<int>(performance.lanes.size());
    const int rows = count / padLanes;
    const QSizeF cell(plot.width() / padLanes, plot.height() / rows);
    for (int lane = 0; lane < count; ++lane) {
        const LaneTally& tally = performance.lanes[lane];
        const int row = lane / padLanes;
        const QRectF place(plot.topLeft() + QPointF(lane % padLanes * cell.width(), row * cell.height()),
                           cell);
        const double millis = toMillis(tally.meanError());
        const QColor color = tally.hits == 0        ? theme::slate
                             : std::abs(millis) < 5 ? theme::text
                             : millis < 0           ? earlyColor
                                                    : theme::pumpkin;
        const double side = std::min(cell.width() * 0.8, cell.height() * 0.44);
        const double line = std::min(30.0, (cell.height() - side) / 2 - 1);
        painter.save();
        painter.translate(place.center().x(), place.top() + (cell.height() - 2 * line) / 2);
        painter.rotate(laneRotation(lane));
        painter.scale(side / arrowSize, side / arrowSize);
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        painter.drawPolygon(QPolygonF{
            {0, -40}, {38, -2}, {26, 12}, {14, 2}, {14, 38}, {-14, 38}, {-14, 2}, {-26, 12}, {-38, -2}});
        painter.restore();
        const QString sign = qRound(millis) > 0 ? "+" : qRound(millis) < 0 ? "−" : "";
        letter(painter, {place.left(), place.bottom() - 2 * line, cell.width(), line},
               tally.hits == 0 ? "–" : sign + QString::number(std::abs(qRound(millis))),
               {Typeface::Bold, std::clamp(line * 0.8, 11.0, 19.0), color, Qt::AlignHCenter});
        letter(painter, {place.left(), place.bottom() - line, cell.width(), line},
               QString::number(tally.misses),
               {Typeface::Bold, std::clamp(line * 0.7, 11.0, 16.0),
                tally.misses > 0 ? theme::danger : theme::teal, Qt::AlignHCenter});
    }
}

void paintHistory(QPainter& painter, const QRectF& area, const Results::Player& player) {
    const std::vector<double>& scores = player.history;
    const QRectF whole = beginPlot(painter, area, Tr::tr("This chart's history"));
    if (scores.size() < 2)
        return letterParagraph(painter, whole,
                               scores.empty() ? Tr::tr("This game is not scored.")
                                              : Tr::tr("The first game on this chart"),
                               {Typeface::Body, 13, theme::dimText, Qt::AlignCenter});
    const QRectF plot = whole.adjusted(5, 20, -5, -20);
    const auto [low, high] = std::ranges::minmax(scores);
    QPolygonF line;
    for (const double score : scores)
        line << QPointF(plot.left() + plot.width() * static_cast<double>(line.size()) /
                                          static_cast<double>(scores.size() - 1),
                        plot.bottom() - plot.height() * (high > low ? (score - low) / (high - low) : 0.5));
    painter.setPen(QPen(theme::teal.lighter(140), 2));
    painter.drawPolyline(line);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::text);
    for (const QPointF point : line)
        painter.drawEllipse(point, 2.5, 2.5);
    painter.setBrush(theme::icterine);
    painter.drawEllipse(line.last(), 5, 5);
    const ScoreUnit unit = scoreUnit(player.performance.scoring);
    letter(painter, {whole.left(), whole.top() - 2, whole.width(), 16}, scoreText(high, unit),
           {Typeface::Body, 11, theme::dimText});
    letter(painter, {whole.left(), whole.bottom() - 14, whole.width(), 16}, scoreText(low, unit),
           {Typeface::Body, 11, theme::dimText});
}

} // namespace tricade::taptap
