#include "games/taptap/scene/hud.h"

#include "games/engine/draw/steady_text.h"
#include "games/taptap/scene/dance_floor.h"

namespace tricade::taptap {
namespace {

constexpr double wordSeconds = 0.6;
constexpr double errorMarkSeconds = 2.5;
constexpr int mostErrorMarks = 24;
constexpr int leastComboShown = 4;
constexpr double meterTop = 150;

QString praiseFor(const Match& match, const Verdict& verdict, int combo) {
    if (match.options().scoring == Scoring::Precision || verdict.judgement != Judgement::Hit)
        return displayName(verdict.judgement);
    if (combo >= 50)
        return Tr::tr("Unstoppable!");
    if (combo >= 20)
        return Tr::tr("On fire!");
    return abs(*verdict.error) <= precisionWindows[1] ? Tr::tr("Perfect!") : Tr::tr("Nice!");
}

void drawWord(DrawList& list, const Match& match, int player, QPointF at, Micros now) {
    const Rules& rules = match.rules(player);
    const auto last =
        std::find_if(rules.verdicts().rbegin(), rules.verdicts().rend(),
                     [](const Verdict& verdict) { return verdict.judgement != Judgement::Held; });
    const double age = last == rules.verdicts().rend() ? wordSeconds : secondsSince(match, last->time, now);
    if (age >= wordSeconds)
        return;
    const double opacity = std::min(1.0, (wordSeconds - age) / 0.15);
    list.text(praiseFor(match, *last, rules.tally().combo), at,
              {.face = Typeface::Bold,
               .size = 40,
               .color = colorOf(last->judgement).lighter(135),
               .bottomColor = colorOf(last->judgement),
               .align = Qt::AlignCenter,
               .opacity = opacity,
               .scale = list.settings().reducedMotion ? 1 : 1 + 0.25 * std::max(0.0, 1 - age / 0.09),
               .shadow = true});
    if (last->error && last->judgement != Judgement::Hit && last->judgement != Judgement::Fantastic) {
        const bool early = *last->error < Micros::zero();
        list.text(early ? Tr::tr("early") : Tr::tr("late"), at + QPointF(early ? -70 : 70, -36),
                  {.face = Typeface::Bold,
                   .size = 17,
                   .color = early ? QColor(0x7A, 0xB8, 0xFF) : theme::pumpkin,
                   .align = Qt::AlignCenter,
                   .opacity = opacity,
                   .shadow = true});
    }
}

void drawErrorBar(DrawList& list, const Match& match, int player, QPointF centre, Micros now) {
    constexpr double pixelsPerMs = 0.66;
    for (int window = precisionWindows.size() - 1; window >= 0; --window) {
        const double half = toMillis(precisionWindows[window]) * pixelsPerMs;
        list.fill({centre.x() - half, centre.y() - 1.5, 2 * half, 3},
                  colorOf(static_cast<Judgement>(window)).darker(220));
    }
    list.fill({centre.x() - 1, centre.y() - 9, 2, 18}, QColor(255, 255, 255, 150));
    const std::vector<Verdict>& verdicts = match.rules(player).verdicts();
    for (auto index = std::max<qsizetype>(0, std::ssize(verdicts) - mostErrorMarks);
         index < std::ssize(verdicts); ++index) {
        const Verdict& verdict = verdicts[index];
        const double fade = 1 - secondsSince(match, verdict.time, now) / errorMarkSeconds;
        if (verdict.error)
            list.draw({}, {centre.x() + toMillis(*verdict.error) * pixelsPerMs - 1.5, centre.y() - 7, 3, 14},
                      {.tint = colorOf(verdict.judgement), .opacity = fade});
    }
}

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
                    {.tint = index < tally.misses ? QColor(0x2A, 0x31, 0x50) : QColor(0xFF, 0x5C, 0x8A)});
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
    static constexpr double width = 150;

    void add(const QString& name, const QString& figure, const QColor& color = theme::dimText) {
        list.text(name, next,
                  {.size = 15,
                   .color = color,
                   .shadow = true,
                   .maxWidth = width - 8 - list.widthOf(figure, {.face = Typeface::Bold, .size = 15})});
        list.text(figure, next + QPointF(width, 0),
                  {.face = Typeface::Bold,
                   .size = 15,
                   .color = theme::text,
                   .align = Qt::AlignRight | Qt::AlignTop,
                   .shadow = true});
        next.ry() += 22;
    }
};

} // namespace

double shownScore(const Match& match, int player) {
    if (match.options().scoring == Scoring::Arcade)
        return match.rules(player).tally().score;
    return std::floor(std::max(0.0, match.percent(player)) * 100 + 1e-6) / 100;
}

ScoreUnit scoreUnit(Scoring scoring) {
    return scoring == Scoring::Precision ? ScoreUnit::Percent : ScoreUnit::None;
}

void drawFeedback(DrawList& list, const Match& match, int player, const FieldPlace& place, Micros now) {
    const QPointF centre(place.centreX, stageSize.height() / 2 - 30);
    drawWord(list, match, player, centre, now);
    if (match.options().scoring == Scoring::Precision)
        drawErrorBar(list, match, player, centre + QPointF(0, 38), now);
    if (const int combo = match.rules(player).tally().combo; combo >= leastComboShown) {
        list.text(
            steadyNumber(combo), centre + QPointF(0, 78),
            {.face = Typeface::Bold, .size = 36, .align = Qt::AlignCenter, .opacity = 0.85, .shadow = true});
        list.text(Tr::tr("combo"), centre + QPointF(0, 106),
                  {.size = 14, .color = theme::dimText, .align = Qt::AlignCenter, .shadow = true});
    }
}

void drawScoreboard(DrawList& list, const Match& match, int player, const FieldPlace& place,
                    const Record& record) {
    const Tally& tally = match.rules(player).tally();
    const bool precision = match.options().scoring == Scoring::Precision;
    const double side = place.centreX < stageSize.width() / 2 ? -1 : 1;
    (precision ? drawLifeBar : drawMissesLeft)(list, tally, place.centreX + side * (fieldWidth / 2 + 30));

    const double middle = place.centreX + side * (fieldWidth / 2 + 56 + FigureColumn::width / 2);
    const ScoreUnit unit = scoreUnit(match.options().scoring);
    list.text(pointsText(shownScore(match, player), precision),
              {middle + FigureColumn::width / 2, meterTop - 8},
              {.face = Typeface::Bold,
               .size = 36,
               .color = theme::icterine,
               .bottomColor = theme::amber,
               .align = Qt::AlignRight | Qt::AlignTop,
               .shadow = true});
    FigureColumn column{list, {middle - FigureColumn::width / 2, meterTop + 44}};
    if (record.scores.best)
        column.add(Tr::tr("Best"), steadyScore(record.scores.best, unit));
    if (record.pace) {
        const int lead = record.pace->leadOf(match.rules(player));
        const double shown = precision ? 100.0 * lead / std::max(1, match.chart(player).mostPoints()) : lead;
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
    if (tally.outcome == Outcome::Lost)
        list.text(Tr::tr("Game over"), {place.centreX, stageSize.height() / 2 + 130},
                  {.face = Typeface::Title,
                   .size = 56,
                   .color = theme::pumpkin,
                   .align = Qt::AlignCenter,
                   .shadow = true});
}

} // namespace tricade::taptap
