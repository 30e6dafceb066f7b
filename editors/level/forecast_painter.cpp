#include "editors/level/forecast_painter.h"

#include "editors/level/findings_panel.h"
#include "games/engine/draw/software_renderer.h"
#include "games/knight/scene/cast.h"
#include "games/knight/scene/props.h"
#include "games/knight/scene/thing_painter.h"
#include "games/knight/scene/toys.h"

namespace tricade::knight {
namespace {

constexpr QColor dashColour{0x6F, 0xD0, 0xFF};
constexpr QColor moveColour{0x7D, 0xFF, 0xB0};

void paintTrail(QPainter& painter, const Trail& trail, Ticks upTo) {
    const std::vector<Trail::Point>& points = trail.points();
    const QPointF waist(0, -toUnits(standingSize.y) / 2);
    std::array<QList<QLineF>, 2> pastAndFuture;
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::danger);
    for (std::size_t index = 1; index < points.size(); ++index) {
        const QLineF step(inUnits(points[index - 1].feet) + waist, inUnits(points[index].feet) + waist);
        // A longer step is her being set back after a fall.
        if (step.length() < 3 * cellUnits)
            pastAndFuture[static_cast<Ticks>(index) * Trail::ticksBetweenPoints >
                          upTo + Trail::ticksBetweenPoints]
                << step;
        if (points[index].hurt)
            painter.drawEllipse(step.p1(), 7, 7);
    }
    painter.setPen(screenPen(theme::amber, 2));
    painter.drawLines(pastAndFuture[0]);
    painter.setPen(screenPen(theme::dimText, 1));
    painter.drawLines(pastAndFuture[1]);
}

} // namespace

void ForecastPainter::paintArcs(QPainter& painter, QPointF pointer) {
    if (const auto level = m_document.recentLevel(); std::exchange(m_arcLevel, level).lock() != level)
        m_arcs.emplace(*level);
    const std::vector<Arc> arcs = m_arcs->arcsFrom(MapScale(m_document.map()).toLevel(pointer));
    painter.save();
    useLevelUnits(painter, m_document.map());
    for (const Arc& arc : arcs) {
        QPolygonF line;
        for (const Vec feet : arc.feet)
            line << inUnits(feet);
        const QColor colour = seeThrough(arc.usesMoves ? moveColour
                                         : arc.dashes  ? dashColour
                                                       : theme::icterine,
                                         190);
        painter.setPen(screenPen(colour, 1.5, arc.dashes ? Qt::DashLine : Qt::SolidLine));
        painter.setBrush(colour);
        painter.drawPolyline(line);
        painter.drawEllipse(line.last(), 3, 3);
    }
    painter.restore();
}

void ForecastPainter::paintForecast(QPainter& painter, const ForecastPanel& forecast, const QRectF& visible) {
    painter.save();
    useLevelUnits(painter, m_document.map());
    if (!forecast.visited().empty()) {
        const QSize size = m_document.level()->terrain.size();
        const QRect cells = MapScale(m_document.map()).cellsIn(visible) & QRect({}, size);
        for (int row = cells.top(); row <= cells.bottom(); ++row) {
            for (int column = cells.left(); column <= cells.right(); ++column) {
                if (forecast.visited()[static_cast<std::size_t>(row) * size.width() + column])
                    painter.fillRect(inUnits(boxOfCell(column, row)).adjusted(1, 1, -1, -1),
                                     QColor(110, 255, 170, 48));
            }
        }
    }
    if (forecast.trail()) {
        paintTrail(painter, *forecast.trail(), forecast.scrubbed()->state().tick);
        paintMoment(painter, *forecast.scrubbed());
    }
    painter.restore();
}

void ForecastPainter::paintMoment(QPainter& painter, const Run& run) {
    const Snapshot snapshot{run.state(), run.level()};
    const Cast cast(run.level());
    m_list.begin(viewUnits);
    for (const Thing& thing : run.level().things) {
        if (thing.kind == ThingKind::Platform)
            drawPlatform(m_list, inUnits(platformBox(run.state(), thing)), cast.skin());
        if (thing.kind == ThingKind::Crate && run.state().crates[thing.slot].feet != feetOf(thing.box))
            m_list.draw(iconOf(thing), inUnits(run.state().crates[thing.slot].box()));
    }
    cast.draw(m_list, snapshot);
    // Faint and ringed, so that it is not taken for what is placed.
    painter.setOpacity(0.55);
    paintSprites(painter, m_list, {}, m_rasters);
    painter.setOpacity(1);
    painter.setPen(screenPen(theme::amber, 1, Qt::DotLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(snapshot.view());
    for (const Sprite& sprite : m_list.sprites())
        painter.drawRoundedRect(sprite.placement.mapRect(QRectF(0, 0, 1, 1)), 4, 4);
}

void ForecastPainter::paintLabel(QPainter& painter, QPointF at, const QString& text, const QColor& colour) {
    constexpr int mostLifts = 4;
    const QPointF onScreen = painter.transform().map(at);
    const QFont font = theme::font(Typeface::Bold, 11);
    QRectF box({}, QFontMetrics(font).size(Qt::TextSingleLine, text) + QSize(10, 3));
    box.moveCenter(onScreen - QPointF(0, box.height() / 2));
    const auto isTaken = [&] {
        return std::ranges::any_of(m_labels, [&](const QRectF& other) { return other.intersects(box); });
    };
    if (!box.intersects(painter.viewport()))
        return;
    for (int lifts = 0; isTaken(); ++lifts) {
        if (lifts == mostLifts)
            return;
        box.translate(0, -box.height() - 1);
    }
    m_labels.push_back(box);
    painter.save();
    painter.resetTransform();
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawLine(onScreen, QPointF(onScreen.x(), box.bottom()));
    painter.setBrush(seeThrough(theme::night, 225));
    painter.drawRoundedRect(box, 4, 4);
    painter.drawText(box, Qt::AlignCenter, text);
    painter.restore();
}

void ForecastPainter::paintFindings(QPainter& painter, const SkipHunt& hunt, const BotTrial& trial) {
    m_labels.clear();
    paintMarks(painter, hunt);
    paintTrial(painter, trial);
}

void ForecastPainter::paintMarks(QPainter& painter, const SkipHunt& hunt) {
    painter.save();
    useLevelUnits(painter, m_document.map());
    const auto level = m_document.recentLevel();
    for (const Mark& mark : level->marks) {
        if (mark.ability)
            continue;
        const bool isRequired = mark.intent == Intent::Required;
        const bool isSkipped =
            isRequired && std::ranges::any_of(hunt.findings(), [&](const Finding& finding) {
                return finding.holds && finding.mark && finding.mark->isSameAs(mark);
            });
        paintLabel(painter, inUnits(Vec{centreOf(mark.box).x, mark.box.top - 2 * unit}),
                   isSkipped    ? Tr::tr("can be skipped")
                   : isRequired ? Tr::tr("required")
                                : Tr::tr("optional"),
                   isSkipped    ? theme::danger
                   : isRequired ? moveColour
                                : dashColour);
    }
    for (const Finding& finding : hunt.findings()) {
        if (!finding.mark && finding.holds)
            paintLabel(painter, inUnits(finding.place - Vec{0, standingSize.y}), Tr::tr("dead end"),
                       theme::danger);
    }
    painter.restore();
}

void ForecastPainter::paintTrial(QPainter& painter, const BotTrial& trial) {
    const std::optional<PlaytestReport>& report = trial.report();
    if (!report)
        return;
    painter.save();
    useLevelUnits(painter, m_document.map());
    painter.setOpacity(trial.isStale() ? 0.5 : 1);
    painter.setPen(Qt::NoPen);
    const double runs = std::max(1, report->runs());
    for (const auto& [cell, failures] : report->failures) {
        const double share = std::min(1.0, std::sqrt(4 * failures / runs));
        painter.setBrush(seeThrough(theme::danger, 70 + qRound(130 * share)));
        painter.drawEllipse(inUnits(centreOf(boxOfCell(cell.first, cell.second))), 5 + 15 * share,
                            5 + 15 * share);
    }
    // Further out the labels would cover each other, so only the tight ones stay.
    const bool showsAll = painter.transform().m11() > 0.3;
    for (const TimedJump& jump : report->jumps) {
        if (!showsAll && jump.window >= longestWindow / 2)
            continue;
        const QPointF foot = inUnits(jump.takeOff);
        const QPointF top = foot - QPointF(0, 2.5 * cellUnits);
        painter.setPen(screenPen(colourOfWindow(jump.window), 1.5));
        painter.drawLine(foot, top);
        paintLabel(painter, top, windowText(jump), colourOfWindow(jump.window));
    }
    for (const HardSpot& spot : report->hardSpots()) {
        if (spot.failures * 50 >= report->runs())
            paintLabel(painter, inUnits(centreOf(boxOfCell(spot.cell.x(), spot.cell.y() - 1))),
                       u'×' + QString::number(spot.failures), theme::danger);
    }
    painter.restore();
}

} // namespace tricade::knight
