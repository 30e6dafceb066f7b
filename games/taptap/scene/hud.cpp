#include "games/taptap/scene/hud.h"

#include "games/engine/draw/steady_text.h"
#include "games/taptap/scene/dance_floor.h"

namespace tricade::taptap {
namespace {

constexpr double meterTop = 150;

void drawLifeBar(DrawList& list, const Tally& tally, double x) {
    static const Art meter = stageArt("meter");
    static const Art segment = stageArt("segment");
    constexpr int segments = 36;
    list.drawAt(meter, {x, meterTop + meter.size().height() / 2});
    const double filled = static_cast<double>(segments) * tally.life / fullLife;
    const QColor color = tally.life == fullLife       ? theme::icterine
                         : tally.life <= fullLife / 4 ? theme::danger
                                                      : colorOf(Judgement::Fantastic);
    for (int index = 0; index < segments; ++index)
        list.drawAt(segment, {x, meterTop + 403 - index * 11},
                    {.tint = color, .opacity = std::clamp(filled - index, 0.1, 1.0)});
}

void drawMissesLeft(DrawList& list, const Tally& tally, double x) {
    static const Art pip = stageArt("pip");
    for (int index = 0; index < missesToLose; ++index)
        list.drawAt(pip, {x, meterTop + 10 + index * 21},
                    {.tint = index < tally.misses ? QColor(0x2A, 0x31, 0x50) : heartColor});
}

QString pointsText(double points, bool isPercent) {
    return steadyText(
        [](double value, bool percent) {
            return QLocale().toString(value, 'f', percent ? 2 : 0) + (percent ? "%" : "");
        },
        points, isPercent);
}

/// Lines of a name and a figure, one under another.
struct FigureColumn {
    DrawList& list;
    QPointF next;
    double width;

    void add(const QString& name, const QString& figure, const QColor& color = theme::text) {
        const double size = width < 200 ? 16 : 19;
        list.text(name, next,
                  {.size = size,
                   .color = color,
                   .shadow = true,
                   .maxWidth = width - 8 - list.widthOf(figure, {.face = Typeface::Bold, .size = size})});
        list.text(figure, next + QPointF(width, 0),
                  {.face = Typeface::Bold,
                   .size = size,
                   .color = theme::text,
                   .align = Qt::AlignRight | Qt::AlignTop,
                   .shadow = true});
        next.ry() += 30;
    }
};

} // namespace

ScoreUnit scoreUnit(Scoring scoring) {
    return scoring == Scoring::Precision ? ScoreUnit::Percent : ScoreUnit::None;
}

QRectF panelBeside(const FieldPlace& place, int side, double gap) {
    constexpr double widest = 250;
    constexpr double margin = 18;
    const double near = side < 0 ? place.strip().left() - gap : place.strip().right() + gap;
    const double far = std::clamp(near + side * widest, margin, stageSize.width() - margin);
    return {std::min(near, far), meterTop - 8, std::abs(far - near), 430};
}

Scoreboard::Scoreboard(const Match& match, int player, const FieldPlace& place) : m_player(player) {
    const int side = place.centreX < stageSize.width() / 2 ? -1 : 1;
    m_lifeX = place.centreX + side * (place.strip().width() / 2 + 26);
    m_panel = panelBeside(place, side, 50);
    if (match.isClassic())
        return;
    const TimedChart& chart = match.chart(player);
    m_density =
        chart.density(static_cast<int>(std::clamp(toSeconds(chart.end) / 1.5, 1.0, m_panel.width() / 5)));
    const float peak = std::max(1.0F, std::ranges::max(m_density));
    std::ranges::transform(m_density, m_density.begin(), [peak](float each) { return each / peak; });
}

QRectF Scoreboard::area() const {
    return (m_panel | QRectF(m_lifeX - 8, meterTop, 16, 1)).adjusted(-10, -10, 10, 10);
}

void Scoreboard::drawGraph(DrawList& list, const Match& match, Micros now) const {
    const QRectF graph(m_panel.left(), m_panel.bottom() - 96, m_panel.width(), 90);
    const double length = std::max(1.0, toSeconds(match.chart(m_player).end));
    const double step = graph.width() / static_cast<double>(m_density.size());
    const double reached = graph.left() + graph.width() * std::clamp(toSeconds(now) / length, 0.0, 1.0);
    list.fill(graph, QColor(8, 11, 28));
    for (double x = graph.left(); const float share : m_density) {
        const double height = share * graph.height() * 0.85;
        list.fill({x, graph.bottom() - height, step, height},
                  x < reached ? QColor(0x30, 0x3A, 0x70) : graphColor);
        x += step;
    }
    const std::vector<Verdict>& verdicts = match.rules(m_player).verdicts();
    const auto pointAt = [&](double x) {
        const auto next = std::ranges::upper_bound(
            verdicts, fromSeconds((x - graph.left()) / graph.width() * length), {}, &Verdict::time);
        const int life =
            next == verdicts.begin() ? Tally().lifeUnder(match.options().scoring) : (next - 1)->lifeAfter;
        return QPointF(x, graph.bottom() - 1 - (graph.height() - 2) * life / fullLife);
    };
    for (int slice = 0; graph.left() + slice * step < reached; ++slice)
        list.line(pointAt(graph.left() + slice * step),
                  pointAt(std::min(reached, graph.left() + (slice + 1) * step)), Qt::white, 2);
    list.fill({reached - 0.5, graph.top(), 1, graph.height()}, theme::icterine);
}

void Scoreboard::draw(DrawList& list, const Match& match, const Record& record, Micros now) const {
    const Tally& tally = match.rules(m_player).tally();
    const bool precision = match.options().scoring == Scoring::Precision;
    (precision ? drawLifeBar : drawMissesLeft)(list, tally, m_lifeX);
    if (!m_density.empty())
        drawGraph(list, match, now);
    const ScoreUnit unit = scoreUnit(match.options().scoring);
    list.text(pointsText(shownScore(match, m_player), precision), m_panel.topRight(),
              {.face = Typeface::Bold,
               .size = std::min(48.0, std::floor(m_panel.width() / 4.4)),
               .color = theme::icterine,
               .bottomColor = theme::amber,
               .align = Qt::AlignRight | Qt::AlignTop,
               .shadow = true});
    FigureColumn column{list, m_panel.topLeft() + QPointF(0, 68), m_panel.width()};
    if (record.scores.best)
        column.add(Tr::tr("Best"), steadyScore(record.scores.best, unit));
    if (record.pace) {
        const int lead = record.pace->leadOf(match.rules(m_player));
        const double shown =
            precision ? 100.0 * lead / std::max(1, match.chart(m_player).mostPoints()) : lead;
        column.add(lead >= 0 ? Tr::tr("Ahead by") : Tr::tr("Behind by"),
                   pointsText(std::abs(shown), precision),
                   colorOf(lead >= 0 ? Judgement::Great : Judgement::Miss));
    }
    if (!precision) {
        column.add(Tr::tr("Hits"), steadyNumber(tally.hits));
        column.add(
            Tr::tr("Misses"),
            match.options().noFail
                ? steadyNumber(tally.misses)
                : steadyText([](int misses) { return QString("%1 / %2").arg(misses).arg(missesToLose); },
                             tally.misses));
    } else {
        for (const Judgement judgement : rowJudgements)
            column.add(displayName(judgement), steadyNumber(tally.count(judgement)), colorOf(judgement));
    }
}

} // namespace tricade::taptap
