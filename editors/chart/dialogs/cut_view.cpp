#include "editors/chart/dialogs/cut_view.h"

#include "games/engine/look/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace tricade::taptap {
namespace {

/// Room for a handle at either end of the music.
constexpr double cutMargin = 8;

} // namespace

CutView::CutView(const ChartCursor& cursor, const Listener& listener, const CutPlayer& player,
                 double musicSeconds)
    : m_cursor(cursor), m_listener(listener), m_player(player),
      m_musicSeconds(std::max(0.001, musicSeconds)) {
    setAccessibleName(tr("The part that is kept"));
    setToolTip(tr("Drag either end. It snaps to the measures."));
    setCursor(Qt::SplitHCursor);
    connect(&listener, &Listener::changed, this, qOverload<>(&QWidget::update));
    for (const auto signal : {&CutPlayer::changed, &CutPlayer::moved})
        connect(&player, signal, this, qOverload<>(&QWidget::update));
}

void CutView::setCut(const MusicCut& cut) {
    m_cut = cut;
    update();
}

double CutView::xOf(double seconds) const {
    return cutMargin + seconds / m_musicSeconds * (width() - 2 * cutMargin);
}

double CutView::secondsAt(double x) const {
    return (x - cutMargin) / (width() - 2 * cutMargin) * m_musicSeconds;
}

double CutView::secondsOf(CutEnd end) const {
    return toSeconds(end == CutEnd::Start ? m_cut.from : m_cut.until.value_or(fromSeconds(m_musicSeconds)));
}

void CutView::paintSound(QPainter& painter, const QRectF& area) const {
    const AudioFeatures* features = m_listener.features();
    if (!features)
        return;
    const auto gainAfter = [](double seconds, Micros fade) {
        return std::clamp(seconds / std::max(1e-6, toSeconds(fade)), 0.0, 1.0);
    };
    for (int x = qRound(area.left()); x < area.right(); ++x) {
        const double seconds = secondsAt(x + 0.5);
        const auto [peak, mean] = features->waveform.between(secondsAt(x), secondsAt(x + 1));
        const double gain = gainAfter(seconds - secondsOf(CutEnd::Start), m_cut.fadeIn) *
                            gainAfter(secondsOf(CutEnd::End) - seconds, m_cut.fadeOut);
        const auto line = [&](double share, const QColor& color) {
            const double length = share * area.height();
            painter.fillRect(QRectF(x, area.center().y() - length / 2, 1, length), color);
        };
        line(peak, theme::raised);
        line(mean, theme::slate);
        line(peak * gain, QColor(0x3A, 0x86, 0xA0));
        line(mean * gain, QColor(0x8F, 0xD8, 0xE6));
    }
}

void CutView::paintEnd(QPainter& painter, const QRectF& area, CutEnd end) const {
    const double x = xOf(secondsOf(end));
    painter.fillRect(QRectF(x - 1, area.top(), 2, area.height()), theme::amber);
    painter.fillRect(QRectF(x - 4, area.center().y() - 12, 8, 24), theme::amber);
    // A millisecond later, since the fields round a measure's time.
    const Ticks tick = std::max(0, toTicks(m_cursor.timing().beatAt(secondsOf(end) + 0.001)));
    const QString text = tr("Measure %1").arg(tick / ticksPerMeasure);
    // The start's label is above and the end's below, so that they never meet.
    QRectF place(0, end == CutEnd::Start ? 0 : area.bottom(), fontMetrics().horizontalAdvance(text) + 8,
                 area.top());
    place.moveLeft(std::max(0.0, std::min(x - place.width() / 2, width() - place.width())));
    painter.setPen(theme::amber);
    painter.drawText(place, Qt::AlignCenter, text);
}

void CutView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme::night);
    const double labelHeight = fontMetrics().height() + 4;
    const QRectF area = QRectF(rect()).adjusted(cutMargin, labelHeight, -cutMargin, -labelHeight);
    paintSound(painter, area);
    for (const CutEnd end : {CutEnd::Start, CutEnd::End})
        paintEnd(painter, area, end);
    if (const auto seconds = m_player.seconds())
        painter.fillRect(QRectF(xOf(*seconds) - 1, area.top(), 2, area.height()), theme::text);
}

void CutView::mousePressEvent(QMouseEvent* event) {
    const double middle = (secondsOf(CutEnd::Start) + secondsOf(CutEnd::End)) / 2;
    m_heldEnd = secondsAt(event->position().x()) < middle ? CutEnd::Start : CutEnd::End;
    mouseMoveEvent(event);
}

void CutView::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton))
        return;
    const Timing& timing = m_cursor.timing();
    double seconds = secondsAt(event->position().x());
    if (seconds > 0 && seconds < m_musicSeconds) {
        const double beatsPerMeasure = toBeats(ticksPerMeasure);
        seconds =
            timing.secondsAt(toTicks(std::round(timing.beatAt(seconds) / beatsPerMeasure) * beatsPerMeasure));
    }
    emit dragged(m_heldEnd, m_heldEnd == CutEnd::Start ? std::min(seconds, secondsOf(CutEnd::End))
                                                       : std::max(seconds, secondsOf(CutEnd::Start)));
}

} // namespace tricade::taptap
