#include "games/taptap/scene/error_graphs.h"

#include "games/taptap/scene/skin.h"

#include <QPainter>

namespace tricade::taptap {
namespace {

QColor colorOfError(double millis) {
    const auto* window = std::ranges::lower_bound(precisionWindows, fromMillis(std::abs(millis)));
    return colorOf(rowJudgements[window - precisionWindows.begin()]);
}

void paintGraphGround(QPainter& painter, const QRectF& area) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(3, 12, 18));
    painter.drawRoundedRect(area, 6, 6);
}

} // namespace

std::optional<ErrorSpread> errorSpreadOf(const std::vector<Verdict>& verdicts) {
    double sum = 0;
    double squares = 0;
    int count = 0;
    for (const Verdict& verdict : verdicts) {
        const double error = toMillis(verdict.error.value_or(Micros::zero()));
        sum += error;
        squares += error * error;
        count += verdict.error ? 1 : 0;
    }
    if (count == 0)
        return std::nullopt;
    const double mean = sum / count;
    return ErrorSpread{fromMillis(mean), fromMillis(std::sqrt(std::max(0.0, squares / count - mean * mean)))};
}

ErrorGraphs::ErrorGraphs(std::vector<Verdict> verdicts)
    : m_verdicts(std::move(verdicts)), m_rangeMs(toMillis(precisionWindows[1])) {
    for (const Verdict& verdict : m_verdicts)
        m_rangeMs = std::max(m_rangeMs, std::abs(toMillis(verdict.error.value_or(Micros::zero()))));
    m_rangeMs = std::ceil(m_rangeMs / 25) * 25;
    setMinimumWidth(640);
    setAccessibleName(Tr::tr("Timing errors"));
}

void ErrorGraphs::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(theme::font(Typeface::Body, 11));
    const QRectF histogram(0, 0, width() * 0.36, height());
    const QRectF timeline(histogram.right() + 10, 0, width() - histogram.right() - 10, height());
    paintGraphGround(painter, histogram);
    paintGraphGround(painter, timeline);
    paintHistogram(painter, histogram.adjusted(6, 20, -6, -4));
    paintTimeline(painter, timeline.adjusted(8, 5, -8, -5));

    painter.setPen(theme::dimText);
    const QString early = Tr::tr("%1 ms early").arg(m_rangeMs);
    const QString late = Tr::tr("%1 ms late").arg(m_rangeMs);
    const QMarginsF margins(6, 3, 6, 3);
    painter.drawText(histogram - margins, Qt::AlignLeft | Qt::AlignTop, early);
    painter.drawText(histogram - margins, Qt::AlignRight | Qt::AlignTop, late);
    painter.drawText(timeline - margins, Qt::AlignLeft | Qt::AlignTop, early);
    painter.drawText(timeline - margins, Qt::AlignLeft | Qt::AlignBottom, late);
}

void ErrorGraphs::paintHistogram(QPainter& painter, const QRectF& area) const {
    constexpr int half = 20;
    std::array<int, 2 * half + 1> counts{};
    for (const Verdict& verdict : m_verdicts) {
        if (verdict.error)
            ++counts[half + qRound(toMillis(*verdict.error) / m_rangeMs * half)];
    }
    const double tallest = std::max(1, std::ranges::max(counts));
    const double barWidth = area.width() / counts.size();
    painter.fillRect(QRectF(area.center().x() - 0.5, area.top() - 14, 1, area.height() + 14), theme::teal);
    for (int bar = 0; bar < std::ssize(counts); ++bar) {
        const double barHeight = area.height() * counts[bar] / tallest;
        painter.fillRect(
            QRectF(area.left() + bar * barWidth + 0.5, area.bottom() - barHeight, barWidth - 1, barHeight),
            colorOfError((bar - half) * m_rangeMs / half));
    }
}

void ErrorGraphs::paintTimeline(QPainter& painter, const QRectF& area) const {
    painter.fillRect(QRectF(area.left(), area.center().y() - 0.5, area.width(), 1), theme::teal);
    const double length = std::max(1.0, toSeconds(m_verdicts.back().time - m_verdicts.front().time));
    for (const Verdict& verdict : m_verdicts) {
        const double x =
            area.left() + area.width() * toSeconds(verdict.time - m_verdicts.front().time) / length;
        if (verdict.error) {
            const double error = toMillis(*verdict.error);
            painter.setBrush(colorOfError(error));
            painter.drawEllipse(QPointF(x, area.center().y() + error / m_rangeMs * area.height() / 2), 1.7,
                                1.7);
        } else if (verdict.judgement != Judgement::Held) {
            painter.fillRect(QRectF(x - 0.5, area.top(), 1, area.height()), QColor(0xFF, 0x6B, 0x6B, 90));
        }
    }
}

} // namespace tricade::taptap
