#include "editors/chart/chart_painter.h"

#include "editors/chart/minimap.h"
#include "editors/chart/sound_painter.h"
#include "games/engine/draw/software_renderer.h"
#include "games/taptap/scene/skin.h"
#include "games/taptap/solver/feet.h"

#include <QPainter>

namespace tricade::taptap {
namespace {

constexpr double closestGridLines = 5;
constexpr double chipHeight = 20;

QString chipText(const QPainter& painter, const QString& text) {
    return painter.fontMetrics().elidedText(text, Qt::ElideRight, 160);
}

double chipWidth(const QPainter& painter, const QString& text) {
    return painter.fontMetrics().horizontalAdvance(chipText(painter, text)) + 14;
}

/// A rounded tag that starts at `at`, or ends there.
void paintChip(QPainter& painter, QPointF at, const QString& text, const QColor& color,
               Qt::Alignment side = Qt::AlignLeft) {
    const double width = chipWidth(painter, text);
    const QRectF chip(at.x() - (side == Qt::AlignRight ? width : 0), at.y() - chipHeight / 2, width,
                      chipHeight);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawRoundedRect(chip, 5, 5);
    painter.setPen(theme::night);
    painter.drawText(chip, Qt::AlignCenter | Qt::TextSingleLine, chipText(painter, text));
}

} // namespace

QString snapName(int snap) {
    return (snap % 10 == 2 && snap != 12 ? Tr::tr("%1nd") : Tr::tr("%1th")).arg(snap);
}

std::optional<QRectF> freeChipPlace(QRectF chip, const std::vector<QRectF>& taken, double rightEdge) {
    constexpr double gap = 4;
    // One that is alone on its line is shown however narrow the window is.
    const double wantedLeft = chip.left();
    for (auto other = taken.begin(); other != taken.end();) {
        if (other->intersects(chip)) {
            chip.moveLeft(other->right() + gap);
            other = taken.begin();
        } else {
            ++other;
        }
    }
    if (chip.right() <= rightEdge || chip.left() == wantedLeft)
        return chip;
    chip.moveTo(wantedLeft, chip.bottom() + 1);
    return std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(chip); })
               ? std::nullopt
               : std::optional(chip);
}

void ChartPainter::paint(QPainter& painter, const ChartGeometry& geometry, const ChartLayers& layers,
                         const Notes& ghosts) {
    painter.fillRect(QRectF({}, geometry.size), theme::night);
    const double start = geometry.yOf(0) - geometry.direction() * (geometry.lanePixels / 2 + 4);
    const double height = geometry.size.height();
    painter.fillRect(
        QRectF(QPointF(geometry.left(), geometry.downscroll ? 0 : std::clamp(start, 0.0, geometry.cursorY())),
               QPointF(geometry.right(),
                       geometry.downscroll ? std::clamp(start, geometry.cursorY(), height) : height)),
        QColor(3, 9, 15));
    paintSound(painter, geometry, layers);
    if (const auto& selection = m_cursor.selection()) {
        const auto [upper, lower] =
            std::minmax({geometry.yOf(selection->start), geometry.yOf(selection->end - 1)});
        const double from = std::max(-10.0, upper - 8);
        const double to = std::min(height + 10, lower + 8);
        const LaneRange lanes = m_cursor.selectedLanes();
        painter.setPen(QColor(0x8F, 0xD0, 0xFF));
        painter.setBrush(QColor(0x39, 0x8C, 0xC1, 90));
        if (to > from)
            painter.drawRect(QRectF(geometry.left() + lanes.first * geometry.lanePixels, from,
                                    (lanes.last - lanes.first + 1) * geometry.lanePixels, to - from));
    }
    paintGrid(painter, geometry);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(theme::font(Typeface::Bold, 12));
    paintTiming(painter, geometry);
    paintTrialBeats(painter, geometry);
    paintCursor(painter, geometry);
    painter.setOpacity(layers.soundInFront ? 0.15 : 1);
    paintNotes(painter, geometry, ghosts);
    painter.setOpacity(1);
    if (layers.feet && geometry.laneCount == padLanes)
        paintFeet(painter, geometry);
    const auto& charts = m_cursor.document().song().charts;
    if (layers.beside && *layers.beside < std::ssize(charts) && charts[*layers.beside].isPlayable())
        paintBeside(painter, geometry, charts[*layers.beside]);
    if (const auto progress = m_listener.progress())
        paintChip(painter, {geometry.right() + 14, 20}, Tr::tr("Listening… %1%").arg(qRound(*progress * 100)),
                  theme::dimText);
}

QColor ChartPainter::colorOfDivision(int division) const {
    return taptap::colorOfDivision(division, m_list.settings().palette);
}

void ChartPainter::paintSound(QPainter& painter, const ChartGeometry& geometry,
                              const ChartLayers& layers) const {
    const AudioFeatures* features = m_listener.features();
    // Sound has no one place in a chart that may fold over itself.
    if (!features || geometry.spacing == Spacing::AsPlayed)
        return;
    if (layers.sound == ChartLayers::Sound::Waveform)
        paintWaveform(painter, geometry, features->waveform, layers.soundInFront);
    else if (layers.sound == ChartLayers::Sound::Spectrogram)
        paintSpectrogram(painter, geometry, features->spectrogram);
    if (layers.onsets)
        paintOnsets(painter, geometry, features->onsets);
}

void ChartPainter::paintFeet(QPainter& painter, const ChartGeometry& geometry) const {
    // The steps around the view settle the feet in it; the rest of a long chart need not be danced.
    constexpr Ticks context = 8 * ticksPerMeasure;
    const TickSpan view = geometry.ticksInView();
    const Notes around =
        notesIn(m_cursor.notes(), {(view.start / context - 1) * context, (view.end / context + 2) * context});
    painter.setFont(theme::font(Typeface::Bold, 11));
    for (const Footfall& fall : assignFeet(around, m_cursor.timing())) {
        if (fall.tick < view.start || fall.tick >= view.end)
            continue;
        const bool left = fall.foot == Foot::Left;
        const QRectF badge(geometry.centreOf(fall.lane, fall.tick) - QPointF(9, 9), QSizeF(18, 18));
        painter.setPen(Qt::NoPen);
        painter.setBrush(fall.doubleStep ? theme::icterine : left ? theme::text : theme::night);
        painter.drawEllipse(badge);
        painter.setPen(left || fall.doubleStep ? theme::night : theme::text);
        painter.drawText(badge, Qt::AlignCenter, left ? Tr::tr("L", "left foot") : Tr::tr("R", "right foot"));
    }
}

void ChartPainter::paintBeside(QPainter& painter, const ChartGeometry& geometry, const Chart& chart) {
    const int laneCount = chart.laneCount();
    const double lanePixels = 120.0 / laneCount;
    const double scale = lanePixels / laneWidth;
    const double left = std::max(0.0, geometry.left() - 124 - laneCount * lanePixels);
    painter.fillRect(QRectF(left, 0, laneCount * lanePixels, geometry.size.height()), QColor(3, 9, 15));
    painter.fillRect(QRectF(left, geometry.cursorY(), laneCount * lanePixels, 1), theme::icterine);
    // Charts with different timing are lined up by time.
    const TimingData& data = m_cursor.document().song().timingOf(chart);
    const auto other = data == m_cursor.timingData() ? std::nullopt : std::optional(Timing(data));
    const auto yOf = [&](Ticks tick) {
        return other ? geometry.yOfSeconds(other->secondsAt(tick)) : geometry.yOf(tick);
    };
    const auto theirTick = [&](Ticks ours) {
        return other ? toTicks(other->beatAt(m_cursor.timing().secondsAt(ours))) : ours;
    };
    const TickSpan inView = geometry.ticksInView();
    const TickSpan view{theirTick(inView.start), theirTick(inView.end)};
    m_list.begin(geometry.size / scale);
    for (auto note = chart.notes.begin(); note != chart.notes.end() && note->tick < view.end; ++note) {
        if (note->lastTick() < view.start)
            continue;
        const NoteLook look{note->type, note->lane, colorOfDivision(divisionOf(note->tick))};
        const QPointF centre = QPointF(left + (note->lane + 0.5) * lanePixels, yOf(note->tick)) / scale;
        if (note->end)
            drawTail(m_list, centre, yOf(*note->end) / scale, look);
        drawNote(m_list, centre, look);
    }
    paintSprites(painter, m_list, QTransform::fromScale(scale, scale), m_rasters);
    painter.setFont(theme::font(Typeface::Bold, 12));
    paintChip(painter, {left + 4, 16}, chart.label(), colorOf(chart.difficulty));
}

void ChartPainter::paintGrid(QPainter& painter, const ChartGeometry& geometry) const {
    const bool snapFits = toBeats(m_cursor.snapTicks()) * geometry.pixelsPerBeat >= closestGridLines;
    const Ticks step = snapFits ? m_cursor.snapTicks() : ticksPerBeat;
    const TickSpan view = geometry.ticksInView();
    painter.setFont(theme::font(Typeface::Bold, 14));
    painter.setPen(theme::dimText);
    double numberedY = -1e9;
    for (Ticks tick = view.start - view.start % step; tick < view.end; tick += step) {
        const double y = std::round(geometry.yOf(tick));
        const bool measure = tick % ticksPerMeasure == 0;
        QColor color = tick % ticksPerBeat == 0 ? theme::dimText : colorOfDivision(divisionOf(tick));
        color.setAlpha(measure ? 220 : tick % ticksPerBeat == 0 ? 100 : 55);
        painter.fillRect(QRectF(geometry.left(), y, geometry.right() - geometry.left(), measure ? 2 : 1),
                         color);
        if (measure && std::abs(y - numberedY) >= chipHeight) {
            numberedY = y;
            painter.drawText(QRectF(0, y - 10, geometry.left() - 24, 20), Qt::AlignRight | Qt::AlignVCenter,
                             QString::number(tick / ticksPerMeasure));
        }
    }
}

void ChartPainter::paintTiming(QPainter& painter, const ChartGeometry& geometry) const {
    const TickSpan view = geometry.ticksInView();
    const double edge = geometry.size.width() - Minimap::pixelsWide - 4;
    std::vector<QRectF> taken;
    // Those that find no room are counted at the edge, a line at a time.
    std::vector<std::pair<double, int>> leftOut;
    const auto chip = [&](double y, const QString& text, const QColor& color) {
        painter.fillRect(QRectF(geometry.right(), y - 1, 10, 2), color);
        const QRectF wanted(geometry.right() + 14, y - chipHeight / 2, chipWidth(painter, text), chipHeight);
        if (const auto place = freeChipPlace(wanted, taken, edge - chipWidth(painter, "+99"))) {
            paintChip(painter, {place->left(), place->center().y()}, text, color);
            taken.push_back(*place);
        } else if (leftOut.empty() || std::abs(leftOut.back().first - y) >= chipHeight) {
            leftOut.emplace_back(y, 1);
        } else {
            ++leftOut.back().second;
        }
    };
    const auto& events = m_cursor.events();
    for (auto event = std::ranges::lower_bound(events, view.start, {}, &TimingEvent::tick);
         event != events.end() && event->tick < view.end; ++event)
        chip(geometry.yOf(event->tick), event->text, event->color());
    if (const auto seconds = m_cursor.document().musicFacts().seconds)
        chip(geometry.yOfSeconds(*seconds), Tr::tr("The music ends"), theme::danger);
    for (const auto& [y, count] : leftOut)
        paintChip(painter, {edge, y}, '+' + QString::number(count), theme::text, Qt::AlignRight);
}

void ChartPainter::paintTrialBeats(QPainter& painter, const ChartGeometry& geometry) const {
    const std::optional<Timing>& trial = m_cursor.trialTiming();
    if (!trial)
        return;
    constexpr int mostLines = 500;
    const auto [from, until] = geometry.secondsInView();
    const int first = toTicks(trial->beatAt(from)) / ticksPerBeat;
    for (int beat = first; beat < first + mostLines && trial->secondsAt(beat * ticksPerBeat) <= until;
         ++beat) {
        const double y = geometry.yOfSeconds(trial->secondsAt(beat * ticksPerBeat));
        painter.setPen(QPen(QColor(0xFF, 0x7A, 0xE0), beat % 4 == 0 ? 4 : 2, Qt::DashLine, Qt::FlatCap));
        painter.drawLine(QPointF(geometry.left(), y), QPointF(geometry.right() + 10, y));
    }
}

void ChartPainter::paintCursor(QPainter& painter, const ChartGeometry& geometry) const {
    const double y = geometry.cursorY();
    painter.fillRect(QRectF(geometry.left() - 8, y - 1, geometry.right() - geometry.left() + 16, 2),
                     theme::icterine);
    paintChip(painter, {geometry.left() - 58, y}, snapName(m_cursor.snap()),
              colorOfDivision(m_cursor.snap()).lighter(125), Qt::AlignRight);
}

void ChartPainter::paintNotes(QPainter& painter, const ChartGeometry& geometry, const Notes& ghosts) {
    const double scale = geometry.lanePixels / laneWidth;
    m_list.begin(geometry.size / scale);
    for (int lane = 0; lane < geometry.laneCount; ++lane)
        drawReceptor(m_list, QPointF(geometry.centreOf(lane, 0).x(), geometry.cursorY()) / scale,
                     {.lane = lane, .color = QColor(0x70, 0x8C, 0x98)});
    const auto draw = [&](const Note& note, double opacity) {
        const bool played = isPlayed(note) && m_cursor.timing().isJudged(note.tick);
        const NoteLook look{note.type, note.lane, colorOfDivision(divisionOf(note.tick)),
                            played ? opacity : 0.3};
        const QPointF centre = geometry.centreOf(note.lane, note.tick) / scale;
        if (note.end)
            drawTail(m_list, centre, geometry.yOf(*note.end) / scale, look);
        drawNote(m_list, centre, look);
    };
    const TickSpan view = geometry.ticksInView();
    for (const Note& note : m_cursor.notes()) {
        if (note.tick >= view.end)
            break;
        if (note.lastTick() >= view.start)
            draw(note, 1);
    }
    for (const Note& ghost : ghosts)
        draw(ghost, 0.45);
    paintSprites(painter, m_list, QTransform::fromScale(scale, scale), m_rasters);
}

} // namespace tricade::taptap
