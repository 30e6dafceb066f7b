#include "games/taptap/scene/results.h"

#include "games/engine/look/plain_text.h"
#include "games/taptap/scene/error_graphs.h"
#include "games/taptap/scene/hud.h"

#include <QBoxLayout>
#include <QPushButton>

namespace tricade::taptap {
namespace {

QString gradeOf(const Match& match, int player) {
    const Tally& tally = match.rules(player).tally();
    if (tally.outcome != Outcome::Won)
        return tally.outcome == Outcome::Lost ? "F" : "–";
    if (match.options().scoring == Scoring::Precision)
        return gradeFor(match.percent(player));
    return gradeFor(100.0 * tally.hits / std::max(1, tally.hits + tally.misses));
}

QString headlineOf(const Match& match) {
    if (match.playerCount() > 1) {
        const double lead = shownScore(match, 0) - shownScore(match, 1);
        return lead == 0  ? Tr::tr("A Draw")
               : lead > 0 ? Tr::tr("The Left Player Wins")
                          : Tr::tr("The Right Player Wins");
    }
    const Tally& tally = match.rules(0).tally();
    if (tally.outcome != Outcome::Won)
        return tally.outcome == Outcome::Lost ? Tr::tr("Game Over") : Tr::tr("Game Ended");
    if (match.options().until)
        return Tr::tr("Practice Ended");
    const bool unbroken = tally.hits > 0 && tally.maxCombo == tally.hits && tally.misses == 0;
    return (unbroken ? Tr::tr("Full Combo! Grade %1") : Tr::tr("Cleared with Grade %1"))
        .arg(gradeOf(match, 0));
}

/// Null if the mean is too small to matter.
QPushButton* createAdoptButton(UserSettings& settings, Micros soundOffset, Micros meanError) {
    const Micros adopted =
        std::clamp<Micros>(soundOffset + std::chrono::round<std::chrono::milliseconds>(meanError),
                           -largestOffset, largestOffset);
    if (adopted == soundOffset)
        return nullptr;
    auto* button = new QPushButton(Tr::tr("Set Offset to %1").arg(signedMillis(adopted)));
    button->setObjectName("adoptOffset");
    QObject::connect(button, &QPushButton::clicked, button, [button, adopted, &settings] {
        Preferences preferences = Preferences::load(settings);
        preferences.soundOffset = adopted;
        preferences.save(settings);
        button->setText(Tr::tr("Offset Is Now %1").arg(signedMillis(adopted)));
    });
    return button;
}

} // namespace

QString signedMillis(Micros time) {
    const double millis = std::round(toMillis(time) * 10) / 10;
    return Tr::tr("%1 ms").arg((millis > 0   ? "+"
                                : millis < 0 ? "−"
                                             : "") +
                               QLocale().toString(std::abs(millis)));
}

Ending endingOf(const Match& match) {
    Ending ending{.outcome = match.outcome(), .headline = headlineOf(match)};
    const auto add = [&](const QString& name, const std::function<QString(int player)>& figureOf) {
        ending.figures.push_back(
            {name, match.playerCount() > 1 ? figureOf(0) + "  |  " + figureOf(1) : figureOf(0)});
    };
    if (match.playerCount() > 1)
        add(Tr::tr("Player"), [](int player) { return player == 0 ? Tr::tr("Left") : Tr::tr("Right"); });
    const auto addCount = [&](const QString& name, const std::function<int(const Tally&)>& countOf) {
        add(name, [&](int player) { return QString::number(countOf(match.rules(player).tally())); });
    };
    const Scoring scoring = match.options().scoring;
    if (scoring == Scoring::Precision) {
        for (const Judgement judgement : rowJudgements)
            addCount(displayName(judgement),
                     [judgement](const Tally& tally) { return tally.count(judgement); });
    }
    ending.score = std::max(shownScore(match, 0), shownScore(match, match.playerCount() - 1));
    if (match.playerCount() > 1)
        add(Tr::tr("Score"),
            [&](int player) { return scoreText(shownScore(match, player), scoreUnit(scoring)); });
    if (!match.isClassic())
        add(Tr::tr("Grade"), [&](int player) { return gradeOf(match, player); });
    addCount(Tr::tr("Longest combo"), &Tally::maxCombo);
    if (scoring == Scoring::Arcade) {
        addCount(Tr::tr("Hits"), &Tally::hits);
        addCount(Tr::tr("Misses"), &Tally::misses);
        return ending;
    }
    add(Tr::tr("Holds kept"), [&](int player) {
        return Tr::tr("%1 of %2")
            .arg(match.rules(player).tally().count(Judgement::Held))
            .arg(match.chart(player).holds);
    });
    addCount(Tr::tr("Mines hit"), [](const Tally& tally) { return tally.count(Judgement::Mine); });
    addCount(Tr::tr("Points"), &Tally::score);
    return ending;
}

QWidget* createTimingReport(const Match& match, UserSettings& settings, std::optional<Micros> soundOffset) {
    auto report = std::make_unique<QWidget>();
    auto* layout = new QVBoxLayout(report.get());
    layout->setContentsMargins({});
    for (int player = 0; player < match.playerCount(); ++player) {
        const std::vector<Verdict>& verdicts = match.rules(player).verdicts();
        const auto spread = errorSpreadOf(verdicts);
        if (!spread)
            continue;
        auto* graphs = new ErrorGraphs(verdicts);
        graphs->setFixedHeight(120 / match.playerCount() + 10);
        layout->addWidget(graphs);
        auto* row = new QHBoxLayout;
        layout->addLayout(row);
        if (match.playerCount() > 1)
            row->addWidget(plainLabel(player == 0 ? Tr::tr("Left player:") : Tr::tr("Right player:")));
        row->addWidget(plainLabel(Tr::tr("Mean error %1, spread %2 ms")
                                      .arg(signedMillis(spread->mean))
                                      .arg(qRound(toMillis(spread->deviation)))),
                       1);
        if (QPushButton* adopt = soundOffset && match.playerCount() == 1
                                     ? createAdoptButton(settings, *soundOffset, spread->mean)
                                     : nullptr)
            row->addWidget(adopt);
    }
    return layout->isEmpty() ? nullptr : report.release();
}

} // namespace tricade::taptap
