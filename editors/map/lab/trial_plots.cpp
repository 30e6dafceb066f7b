#include "editors/map/lab/trial_plots.h"

#include "games/engine/look/theme.h"

#include <QPainter>

#include <cmath>

namespace tricade::interloper {
namespace {

constexpr double lineHeight = 17;

QPen penOf(const Series& series) {
    return {setColours[series.set], 2, series.bot == BotKind::Careful ? Qt::SolidLine : Qt::DotLine};
}

/// Paints the panel and its title, and returns the room left in it.
QRectF paintPanel(QPainter& painter, const QRectF& area, const QString& title) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::night);
    painter.drawRoundedRect(area, 6, 6);
    painter.setPen(theme::text);
    painter.setFont(theme::font(Typeface::Bold, 13));
    painter.drawText(area.adjusted(10, 6, -10, 0), 0,
                     painter.fontMetrics().elidedText(title, Qt::ElideRight, int(area.width()) - 20));
    painter.setFont(theme::font(Typeface::Body, 12));
    return area.adjusted(10, 30, -10, -8);
}

/// 1, 2 or 5 times a power of ten, so that about four of them cover the span.
double tickStep(double span) {
    const double rough = std::max(span / 4, 1.0);
    const double power = std::pow(10, std::floor(std::log10(rough)));
    return power * (rough <= power ? 1 : rough <= 2 * power ? 2 : rough <= 5 * power ? 5 : 10);
}

/// Wilson's 95% interval.
std::pair<double, double> likelyRange(int wins, int games) {
    constexpr double z = 1.96;
    const double spread = z * std::sqrt(double(wins) * (games - wins) / games + z * z / 4);
    return {(wins + z * z / 2 - spread) / (games + z * z), (wins + z * z / 2 + spread) / (games + z * z)};
}

/// A pixel for each cell, brighter where more games ended. A tall board is laid on its side, top to the left.
QImage deathMap(const Series& series, bool isTurned) {
    const Tally& tally = series.tally;
    QImage image(isTurned ? tally.boardSize.transposed() : tally.boardSize, QImage::Format_ARGB32);
    image.fill(0);
    QHash<QPoint, int> counts;
    int most = 1;
    for (const QPoint cell : tally.deaths)
        most = std::max(most, ++counts[isTurned ? cell.transposed() : cell]);
    for (auto count = counts.begin(); count != counts.end(); ++count) {
        QColor colour = setColours[series.set];
        colour.setAlphaF(static_cast<float>(0.25 + 0.75 * std::sqrt(double(count.value()) / most)));
        image.setPixelColor(count.key(), colour);
    }
    return image;
}

} // namespace

QString nameOfBot(BotKind bot) {
    return bot == BotKind::Careful ? Tr::tr("Careful bot") : Tr::tr("Random bot");
}

void TrialPlots::setSeries(std::vector<Series> series, const std::array<QString, 2>& setTitles) {
    m_series = std::move(series);
    m_setTitles = setTitles;
    QStringList lines;
    for (const auto& [set, bot, tally] : m_series)
        lines << tr("%1, %2: %3 wins and %4 deaths in %5 games; the median game takes %6 turns.")
                     .arg(m_setTitles[set], nameOfBot(bot), QString::number(tally.wins),
                          QString::number(tally.deaths.size()), QString::number(tally.games),
                          QString::number(tally.medianLength()));
    setAccessibleDescription(lines.join('\n'));
    update();
}

void TrialPlots::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (m_series.empty()) {
        painter.setPen(theme::dimText);
        painter.drawText(
            rect().adjusted(60, 0, -60, 0), Qt::AlignCenter | Qt::TextWordWrap,
            tr("A random bot and a careful one each play 1,000 games under both rule sets. The plots show "
               "how often they win, how long they last, where they die and what becomes of the energy."));
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    const auto panel = [&](int column, int row, const QString& title) {
        const QSizeF half(width() / 2.0, height() / 2.0);
        return paintPanel(
            painter, QRectF(QPointF(column * half.width(), row * half.height()), half).adjusted(3, 3, -3, -3),
            title);
    };
    paintWins(painter, panel(0, 0, tr("Win rate, with its 95% range")));
    paintCurves(painter, panel(1, 0, tr("Game length: % still playing, by turn")),
                [](const Tally& tally, int turn) { return 100.0 * tally.gamesReaching(turn) / tally.games; });
    paintDeaths(painter, panel(0, 1, tr("Where deaths happen")));
    paintCurves(painter, panel(1, 1, tr("Mean energy gained, by turn")), [](const Tally& tally, int turn) {
        return double(tally.energyGained[turn]) / tally.gamesReaching(turn);
    });
}

void TrialPlots::paintWins(QPainter& painter, const QRectF& area) const {
    const double pitch = area.height() / double(m_series.size());
    for (double top = area.top(); const Series& series : m_series) {
        const Tally& tally = series.tally;
        const QRectF words(area.left() + 28, top, area.width() - 28, lineHeight);
        painter.setPen(penOf(series));
        painter.drawLine(QPointF(area.left(), words.center().y()),
                         QPointF(area.left() + 22, words.center().y()));
        painter.drawText(
            words, Qt::AlignVCenter,
            painter.fontMetrics().elidedText(nameOfBot(series.bot) + " · " + m_setTitles[series.set],
                                             Qt::ElideRight, int(words.width()) - 50));
        painter.setPen(theme::text);
        painter.drawText(words, Qt::AlignRight | Qt::AlignVCenter,
                         tr("%1%").arg(locale().toString(100.0 * tally.wins / tally.games, 'f', 1)));
        const QRectF bar(area.left(), words.bottom() + 2, area.width(),
                         std::clamp(pitch - lineHeight - 8, 3.0, 16.0));
        painter.fillRect(bar, theme::raised);
        painter.fillRect(QRectF(bar.topLeft(), QSizeF(bar.width() * tally.wins / tally.games, bar.height())),
                         setColours[series.set]);
        const auto [low, high] = likelyRange(tally.wins, tally.games);
        painter.setPen(QPen(Qt::white, 2));
        painter.drawLine(QPointF(bar.left() + bar.width() * low, bar.center().y()),
                         QPointF(bar.left() + bar.width() * high, bar.center().y()));
        top += pitch;
    }
}

void TrialPlots::paintDeaths(QPainter& painter, const QRectF& area) const {
    const auto isLong = [](const Series& series) {
        return series.tally.boardSize.height() > 3 * series.tally.boardSize.width();
    };
    const bool isTurned = std::ranges::any_of(m_series, isLong);
    const int columns = isTurned ? 1 : 2;
    int mostRows = 1;
    for (const Series& series : m_series)
        mostRows = std::max(mostRows, series.tally.boardSize.height());
    // Boards on their side share one axis, under them all.
    const QRectF plots = area.adjusted(0, 0, 0, isTurned ? -lineHeight : 0);
    const QSizeF room(plots.width() / columns, plots.height() * columns / double(m_series.size()));
    const double rowWidth = (room.width() - 4) / mostRows;
    const auto rowText = [](int row) { return tr("Row %1").arg(row); };
    for (int index = 0; const Series& series : m_series) {
        const auto [row, column] = std::div(index++, columns);
        const QRectF slot = QRectF(area.topLeft() + QPointF(column * room.width(), row * room.height()), room)
                                .adjusted(0, 0, -4, -3);
        painter.setPen(setColours[series.set]);
        const QString caption = tr("%1: %2").arg(nameOfBot(series.bot) + " · " + m_setTitles[series.set],
                                                 QString::number(series.tally.deaths.size()));
        painter.drawText(slot, 0,
                         painter.fontMetrics().elidedText(caption, Qt::ElideMiddle, int(slot.width())));
        const QImage image = deathMap(series, isTurned);
        const QRectF below = slot.adjusted(0, lineHeight, 0, 0);
        const int rows = series.tally.boardSize.height();
        const QRectF board(
            below.topLeft(),
            isTurned ? QSizeF(rows * rowWidth, below.height())
                     : QSizeF(image.size()).scaled(below.size() - QSizeF(50, 0), Qt::KeepAspectRatio));
        painter.fillRect(board, theme::raised);
        painter.drawImage(board, image);
        if (!isTurned) {
            const QRectF axis(board.topRight() + QPointF(4, 0),
                              QPointF(slot.right(), board.top() + std::max(board.height(), 2 * lineHeight)));
            painter.setPen(theme::dimText);
            painter.drawText(axis, Qt::AlignTop, rowText(0));
            painter.drawText(axis, Qt::AlignBottom, rowText(rows - 1));
        }
    }
    painter.setPen(theme::dimText);
    for (int row = 0; isTurned && row < mostRows; row += static_cast<int>(tickStep(mostRows))) {
        const double x = area.left() + (row + 0.5) * rowWidth;
        painter.drawLine(QPointF(x, plots.bottom() - 3), QPointF(x, plots.bottom() + 1));
        painter.drawText(QRectF(row == 0 ? x : x - 30, plots.bottom() + 2, 60, lineHeight),
                         row == 0 ? Qt::AlignLeft : Qt::AlignHCenter,
                         row == 0 ? rowText(0) : QString::number(row));
    }
}

void TrialPlots::paintCurves(QPainter& painter, const QRectF& area,
                             const std::function<double(const Tally&, int)>& value) const {
    std::vector<QPolygonF> curves;
    QPolygonF all{{0, 0}, {1, 1}};
    for (const Series& series : m_series) {
        QPolygonF& curve = curves.emplace_back();
        // The mean of the last few games is noise.
        for (int turn = 0;
             turn <= longestBotGame && 100 * series.tally.gamesReaching(turn) >= series.tally.games; ++turn)
            curve << QPointF(turn, value(series.tally, turn));
        all << curve;
    }
    const QRectF range = all.boundingRect();
    const QRectF plot = area.adjusted(32, 4, -8, -lineHeight);
    const QTransform toPlot = QTransform::fromTranslate(plot.left(), plot.bottom())
                                  .scale(plot.width() / range.width(), -plot.height() / range.height())
                                  .translate(0, -range.top());
    const double rise = tickStep(range.height());
    for (auto tick = static_cast<int>(std::ceil(range.top() / rise)); tick * rise <= range.bottom(); ++tick) {
        const double y = toPlot.map(QPointF(0, tick * rise)).y();
        painter.setPen(tick == 0 ? theme::teal : theme::raised);
        painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y));
        painter.setPen(theme::dimText);
        painter.drawText(QRectF(area.left() - 8, y - 9, 36, 18), Qt::AlignRight | Qt::AlignVCenter,
                         QString::number(tick * rise));
    }
    for (int turn = 0; turn <= range.right(); turn += static_cast<int>(tickStep(range.width())))
        painter.drawText(QRectF(toPlot.map(QPointF(turn, 0)).x() - 20, plot.bottom() + 2, 40, lineHeight),
                         Qt::AlignHCenter, QString::number(turn));
    // The first set goes on top, and thinner, so that equal curves both show.
    for (std::size_t index = curves.size(); index-- > 0;) {
        QPen pen = penOf(m_series[index]);
        pen.setWidthF(m_series[index].set == 0 ? 1.8 : 3.2);
        painter.setPen(pen);
        painter.drawPolyline(toPlot.map(curves[index]));
    }
}

} // namespace tricade::interloper
