#include "games/taptap/menu/coach_page.h"

#include "games/core/file_error.h"
#include "games/taptap/scene/lettering.h"
#include "games/taptap/scene/option_row.h"
#include "games/taptap/scene/skin.h"

#include <QPainter>

namespace tricade::taptap {
namespace {

constexpr int mostGamesStudied = 10;
constexpr double firstPracticeRate = 0.7;

/// Newest first: whole games at the song's own rate, under either scoring.
std::vector<ScoreKeeper::Run> lastRunsOn(const ChartSummary& chart, const ScoreKeeper& scores) {
    std::vector<ScoreKeeper::Run> runs;
    for (const auto& scoring : scoringNames) {
        for (const bool noFail : {false, true})
            std::ranges::move(scores.runs(scoreTableOf(chart.stepsHash, chart.hash,
                                                       {.scoring = scoring.value, .noFail = noFail}),
                                          mostGamesStudied),
                              std::back_inserter(runs));
    }
    std::ranges::stable_sort(runs, std::greater(), &ScoreKeeper::Run::playedAt);
    return runs;
}

QString shareText(double share) {
    return QString("%1%").arg(qRound(100 * share));
}

} // namespace

CoachPage::CoachPage(const PlayChoices& choices, const ScoreKeeper& scores)
    : SubPage(tr("Coach")), m_setup(choices.setup(true)),
      m_coach(*m_setup.song, *m_setup.newMatch().options().chart) {
    setObjectName("coachPage");
    std::vector<ScoreKeeper::Run> runs = lastRunsOn(*choices.chart(), scores);
    // A game that was left to run says nothing about the player.
    const auto wasLeft = [](const ScoreKeeper::Run& run) {
        return run.result["misses"].toInt() > run.result["hits"].toInt();
    };
    if (!std::ranges::all_of(runs, wasLeft))
        std::erase_if(runs, wasLeft);
    for (const ScoreKeeper::Run& run : runs) {
        try {
            const Replay replay = readReplay(run.replayPath);
            // If its own file is gone, the song that is chosen may still be the one that it was played on.
            SessionSetup played = m_setup;
            if (replay.contentHash == choices.chart()->hash) {
                played.options = readOptions(replay);
                played.options.chart = m_setup.options.chart;
            } else {
                played = loadSetup(replay);
            }
            Match match = played.newMatch();
            runMatch(match, inputsOf(replay, match), replay.end);
            if (m_coach.study(match) && m_coach.games() == mostGamesStudied)
                break;
        } catch (const FileError& error) {
            qWarning("%s", error.what());
        }
    }
    setSubtitle(m_setup.title() + " · " + m_setup.song->listedLabel(*m_setup.options.chart));
    setAccessibleDescription(advice());
    const auto worst = m_coach.worstSection();
    if (!worst) {
        setFocusProxy(findChild<QWidget*>("back"));
        return;
    }
    m_setup.raisesRate = true;
    m_setup.options = {.chart = m_setup.options.chart,
                       .scoring = Scoring::Precision,
                       .turn = m_setup.options.turn,
                       .shuffleSeed = m_setup.options.shuffleSeed,
                       .noFail = true,
                       .rate = firstPracticeRate,
                       .from = worst->from,
                       .until = worst->until};
    const QString label = tr("Loop %1 to %2, from %3× and faster each time you pass")
                              .arg(minutesText(toSeconds(worst->from)), minutesText(toSeconds(worst->until)),
                                   QLocale().toString(firstPracticeRate));
    setFocusProxy(
        place(new OptionRow(
                  {.name = "loopWorst", .label = label, .run = [this] { emit practiceRequested(m_setup); }}),
              {38, 640, 800, 56}));
    focusProxy()->setProperty("primary", true);
}

QString CoachPage::nameOfKind(StepKind kind) const {
    switch (kind) {
    case StepKind::Jump: return tr("Jumps");
    case StepKind::Crossover: return tr("Crossovers");
    case StepKind::Stream: return tr("Streams");
    case StepKind::LeftFoot: return m_coach.isDouble() ? tr("Left pad") : tr("Left foot");
    default: return m_coach.isDouble() ? tr("Right pad") : tr("Right foot");
    }
}

QString CoachPage::advice() const {
    const Coach::Loss all = m_coach.loss();
    if (all.rows == 0)
        return tr("Play this chart once, and the coach will have something to go by.");
    if (all.points == 0)
        return tr("You lost no point on any step. There is nothing to mend.");
    QStringList sentences;
    if (const auto kind = m_coach.weakness())
        sentences << tr("%1: you lose %2 of the points there, against %3 on the other steps.")
                         .arg(nameOfKind(*kind), shareText(m_coach.lossOn(*kind).share()),
                              shareText(m_coach.lossBeside(*kind).share()));
    else
        sentences
            << tr("You lose %1 of the points, and no kind of step stands out.").arg(shareText(all.share()));
    if (m_coach.lostToMisses() > all.points / 2)
        sentences << tr("Missed arrows cost the most.");
    else if (m_coach.lostEarly() > 2 * m_coach.lostLate())
        sentences << tr("You tend to be early.");
    else if (m_coach.lostLate() > 2 * m_coach.lostEarly())
        sentences << tr("You tend to be late.");
    return sentences.join(' ');
}

void CoachPage::paintMeasures(QPainter& painter, const QRectF& area) const {
    paintPlate(painter, area);
    const QRectF heading(area.left() + 16, area.top() + 8, area.width() - 32, 24);
    letter(painter, heading, tr("Points lost in each measure"), {Typeface::Body, 15, theme::dimText});
    letter(painter, heading, tr("From your last %n game(s)", nullptr, m_coach.games()),
           {Typeface::Body, 15, theme::dimText, Qt::AlignRight});
    const QRectF plot = area.adjusted(60, 46, -16, -30);
    const std::vector<Coach::Section> measures = m_coach.measures();
    const auto worst = m_coach.worstSection();
    const double length = std::max({1.0, toSeconds(m_coach.end()), toSeconds(measures.back().until)});
    const double top =
        std::max(0.1, std::ceil(std::ranges::max(measures, {}, &Coach::Section::share).share * 10) / 10);
    const auto spanOf = [&](const Coach::Section& section, double share) {
        const auto xOf = [&](Micros time) {
            return plot.left() + plot.width() * std::clamp(toSeconds(time) / length, 0.0, 1.0);
        };
        return QRectF(QPointF(xOf(section.from), plot.bottom() - std::max(1.0, plot.height() * share / top)),
                      QPointF(xOf(section.until), plot.bottom()));
    };
    if (worst)
        paintPlate(painter, spanOf(*worst, top).adjusted(-2, -6, 2, 4), QColor(0xFB, 0xB4, 0x35, 50), 5);
    for (const Coach::Section& measure : measures) {
        const QRectF bar = spanOf(measure, measure.share);
        const bool isWorst = worst && measure.from >= worst->from && measure.until <= worst->until;
        painter.fillRect(bar.adjusted(0, 0, -std::min(2.0, bar.width() / 5), 0),
                         isWorst ? theme::amber : graphColor);
    }
    letter(painter, {area.left(), plot.top() - 9, 52, 18}, shareText(top),
           {Typeface::Body, 13, theme::dimText, Qt::AlignRight});
    letter(painter, {area.left(), plot.bottom() - 12, 52, 18}, shareText(0),
           {Typeface::Body, 13, theme::dimText, Qt::AlignRight});
    for (int quarter = 0; quarter < 4; ++quarter)
        letter(painter, {plot.left() + plot.width() * quarter / 4, plot.bottom() + 6, 80, 18},
               minutesText(length * quarter / 4), {Typeface::Body, 13, theme::dimText});
}

void CoachPage::paintBars(QPainter& painter, const QRectF& area, const QString& heading,
                          const QList<std::tuple<QString, std::optional<double>, bool>>& bars) const {
    paintPlate(painter, area);
    QRectF line(area.left() + 16, area.top() + 8, area.width() - 32, 24);
    letter(painter, line, heading, {Typeface::Body, 15, theme::dimText});
    double longest = 0.1;
    for (const auto& bar : bars)
        longest = std::max(longest, std::get<1>(bar).value_or(0));
    line.translate(0, 3);
    for (const auto& [name, share, standsOut] : bars) {
        line.translate(0, 30);
        const QColor ink = standsOut ? theme::amber : share ? theme::text : theme::teal;
        letter(painter, line.adjusted(0, 0, 150 - line.width(), 0), name, {Typeface::Body, 17, ink});
        letter(painter, line, share ? shareText(*share) : "–", {Typeface::Bold, 17, ink, Qt::AlignRight});
        paintPlate(
            painter,
            {line.left() + 160, line.top() + 5, (line.width() - 224) * share.value_or(0) / longest, 14},
            standsOut ? theme::amber : graphColor, 4);
    }
}

void CoachPage::paintPage(QPainter& painter) {
    SubPage::paintPage(painter);
    letterParagraph(painter, {40, 86, 1200, 62}, advice(), {Typeface::Bold, 22, theme::text});
    const Coach::Loss all = m_coach.loss();
    if (all.rows == 0)
        return;
    paintMeasures(painter, {40, 148, 1200, 246});
    QList<std::tuple<QString, std::optional<double>, bool>> kinds{{tr("All steps"), all.share(), false}};
    for (const StepKind kind : stepKinds)
        kinds.emplace_back(nameOfKind(kind),
                           m_coach.lossOn(kind).rows > 0 ? std::optional(m_coach.lossOn(kind).share())
                                                         : std::nullopt,
                           m_coach.weakness() == kind);
    paintBars(painter, {40, 404, 595, 226}, tr("Points lost on each kind of step"), kinds);
    QList<std::tuple<QString, std::optional<double>, bool>> causes;
    for (const auto& [name, points] : {std::pair(tr("Early"), m_coach.lostEarly()),
                                       {tr("Late"), m_coach.lostLate()},
                                       {tr("Missed"), m_coach.lostToMisses()}})
        causes.emplace_back(name, points / std::max(1.0, all.points), points > all.points / 2);
    paintBars(painter, {645, 404, 595, 226}, tr("How they were lost"), causes);
}

} // namespace tricade::taptap
