#include "games/taptap/scene/feedback.h"

#include "games/core/tr.h"
#include "games/engine/draw/steady_text.h"

namespace tricade::taptap {
namespace {

constexpr double wordSeconds = 0.6;
constexpr double errorMarkSeconds = 2.5;
constexpr int mostErrorMarks = 24;
constexpr int leastComboShown = 4;

QString praiseFor(const Match& match, const Verdict& verdict, int combo) {
    if (match.options().scoring == Scoring::Precision || verdict.judgement != Judgement::Hit)
        return displayName(verdict.judgement);
    if (combo >= 50)
        return Tr::tr("Unstoppable!");
    if (combo >= 20)
        return Tr::tr("On fire!");
    return abs(*verdict.error) <= precisionWindows[1] ? Tr::tr("Perfect!") : Tr::tr("Nice!");
}

/// `aside` is where "early" or "late" goes.
void drawWord(DrawList& list, const Match& match, int player, QPointF at, QPointF aside, double size,
              Micros now) {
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
               .size = size,
               .color = colorOf(last->judgement).lighter(135),
               .bottomColor = colorOf(last->judgement),
               .align = Qt::AlignCenter,
               .opacity = opacity,
               .scale = list.settings().reducedMotion ? 1 : 1 + 0.2 * std::max(0.0, 1 - age / 0.09),
               .shadow = true,
               .maxWidth = 5.6 * size});
    if (last->error && last->judgement != Judgement::Hit && last->judgement != Judgement::Fantastic) {
        const bool early = *last->error < Micros::zero();
        list.text(early ? Tr::tr("early") : Tr::tr("late"), aside,
                  {.face = Typeface::Bold,
                   .size = 20,
                   .color = early ? earlyColor : theme::pumpkin,
                   .align = Qt::AlignCenter,
                   .opacity = opacity,
                   .shadow = true});
    }
}

void drawErrorBar(DrawList& list, const Match& match, int player, QPointF centre, double width, Micros now) {
    const double pixelsPerMs = width / 2 / toMillis(precisionWindows.back());
    for (int window = precisionWindows.size() - 1; window >= 0; --window) {
        const double half = toMillis(precisionWindows[window]) * pixelsPerMs;
        list.fill({centre.x() - half, centre.y() - 2, 2 * half, 4},
                  colorOf(static_cast<Judgement>(window)).darker(135));
    }
    const std::vector<Verdict>& verdicts = match.rules(player).verdicts();
    for (auto index = std::max<qsizetype>(0, std::ssize(verdicts) - mostErrorMarks);
         index < std::ssize(verdicts); ++index) {
        const Verdict& verdict = verdicts[index];
        const double fade = 1 - secondsSince(match, verdict.time, now) / errorMarkSeconds;
        if (verdict.error)
            list.draw({}, {centre.x() + toMillis(*verdict.error) * pixelsPerMs - 1.5, centre.y() - 7, 3, 14},
                      {.tint = colorOf(verdict.judgement).lighter(130), .opacity = fade});
    }
    list.fill({centre.x() - 1, centre.y() - 9, 2, 18}, Qt::white);
}

} // namespace

void drawFeedback(DrawList& list, const Match& match, int player, const FieldPlace& place,
                  const Preferences& preferences, FeedbackLayer layer, Micros now) {
    using enum FeedbackPlace;
    const auto shows = [layer](FeedbackPlace chosen) {
        return chosen != Hidden && (chosen == BeyondTargets) == (layer == FeedbackLayer::OverArrows);
    };
    // Beyond the targets there is room for one line and the bar. In the lanes they lie one under another.
    const auto pointOf = [&](FeedbackPlace chosen, QPointF beyond, double below) {
        const double distance = chosen == Near ? 130 : chosen == Middle ? 280 : 470;
        return chosen == BeyondTargets ? QPointF(place.centreX + beyond.x(), place.y(beyond.y()))
                                       : QPointF(place.centreX, place.y(distance) + below);
    };
    constexpr double line = -87;
    const double size = std::clamp(place.width() / (padLanes * laneWidth), 0.7, 1.0);
    const double side = 140 * size;
    const Tally& tally = match.rules(player).tally();
    const Scoring scoring = match.options().scoring;
    if (const FeedbackPlace chosen = preferences.judgementPlace; shows(chosen))
        drawWord(list, match, player, pointOf(chosen, {0, line}, -20), pointOf(chosen, {-side, line}, -56),
                 size * (chosen == BeyondTargets ? 34 : 42), now);
    if (shows(preferences.errorBarPlace) && scoring == Scoring::Precision)
        drawErrorBar(list, match, player, pointOf(preferences.errorBarPlace, {0, -58}, 18),
                     std::min(320.0, place.width() - 16), now);
    if (shows(preferences.comboPlace) && tally.combo >= leastComboShown) {
        const QColor color = colorOf(comboLampOf(tally, scoring));
        list.text(steadyNumber(tally.combo), pointOf(preferences.comboPlace, {side, line}, 58),
                  {.face = Typeface::Bold,
                   .size = size * (preferences.comboPlace == BeyondTargets ? 32 : 44),
                   .color = color.lighter(130),
                   .bottomColor = color,
                   .align = Qt::AlignCenter,
                   .shadow = true});
    }
}

} // namespace tricade::taptap
