#include "games/knight/scene/records.h"

#include "games/core/built_in_text.h"
#include "games/core/file_error.h"
#include "games/engine/draw/software_renderer.h"
#include "games/engine/look/plain_text.h"
#include "games/knight/rules/run.h"
#include "games/knight/scene/knight_art.h"

#include <QGridLayout>
#include <QPainter>

#include <climits>

namespace tricade::knight {
namespace {

constexpr int medalCount = 3;

/// A result with no clock goes by its whole length, which is never less.
Ticks clockOf(const ScoreKeeper::Run& run) {
    return ticksIn(run.result["clock_ms"].toDouble(run.result["ms"].toDouble()) / 1000);
}

template <class Earns>
std::optional<int> bestMedal(const std::array<int, medalCount>& bounds, Earns earns) {
    for (int medal = medalCount - 1; medal >= 0; --medal) {
        if (bounds[medal] > 0 && earns(bounds[medal]))
            return medal;
    }
    return std::nullopt;
}

QString medalName(int medal) {
    return std::array{Tr::tr("Bronze"), Tr::tr("Silver"), Tr::tr("Gold")}[medal];
}

QPixmap medalPicture(int medal, bool won, double pixelRatio) {
    const QSize size(40, 56);
    QPixmap picture(size * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    DrawList list;
    list.begin(size);
    drawProp(list, Prop::Medal, {20, 55}, {.tint = medalColour(medal), .opacity = won ? 1 : 0.2});
    RasterCache rasters;
    QPainter painter(&picture);
    paintSprites(painter, list, {}, rasters);
    return picture;
}

void addMedalRow(QGridLayout& grid, const std::array<int, medalCount>& bounds, std::optional<int> won,
                 const std::function<QString(int)>& textOf) {
    const int row = grid.count() == 0 ? 0 : 1;
    for (int medal = 0; medal < medalCount; ++medal) {
        if (bounds[medal] == 0)
            continue;
        auto* picture = new QLabel;
        picture->setPixmap(medalPicture(medal, medal <= won, picture->devicePixelRatioF()));
        QLabel* label = plainLabel(medalName(medal) + '\n' + textOf(bounds[medal]));
        label->setProperty("dim", medal > won);
        grid.addWidget(picture, row, 2 * medal, Qt::AlignRight);
        grid.addWidget(label, row, 2 * medal + 1);
    }
}

} // namespace

ScoreTable scoreTableOf(const Level& level, int players, const Help& help) {
    QStringList key{gameId, hashOf(level), QString::number(scoredRulesVersion), QString::number(players)};
    QStringList title{Tr::tr("Knight's Run"), shownText(level.settings.title)};
    if (players > 1)
        title << Tr::tr("two players");
    if (help.speedPercent < 100)
        key << QString::number(help.speedPercent);
    if (help.assists != Assists())
        key << "assisted";
    return {key.join('/'), (title + help.marks()).join(" · ")};
}

std::optional<FastestRun> fastestRun(const ScoreKeeper& scores, const ScoreTable& table) {
    std::vector<ScoreKeeper::Run> wins = scores.runs(table, INT_MAX);
    std::erase_if(wins, [](const ScoreKeeper::Run& run) {
        return run.outcome != Outcome::Won || run.replayPath.isEmpty();
    });
    std::ranges::stable_sort(wins, {}, clockOf);
    for (const ScoreKeeper::Run& win : wins) {
        try {
            if (Replay replay = readReplay(win.replayPath); !replay.setup.options.contains("checkpoint"))
                return FastestRun{clockOf(win), std::move(replay)};
        } catch (const FileError& error) {
            qWarning("%s", qPrintable(error.message()));
        }
    }
    return std::nullopt;
}

QString timeText(Ticks time) {
    // Rounded up, so that a time which shows as a medal's has earned it.
    const int tenths = (time * 10 + ticksPerSecond - 1) / ticksPerSecond;
    return QString("%1:%2%3%4")
        .arg(tenths / 600)
        .arg(tenths / 10 % 60, 2, 10, QChar('0'))
        .arg(QLocale().decimalPoint())
        .arg(tenths % 10);
}

std::optional<int> medalForScore(int score, const Settings& settings) {
    return bestMedal(settings.medals, [&](int needed) { return score >= needed; });
}

std::optional<int> medalForTime(Ticks time, const Settings& settings) {
    return bestMedal(settings.medalTimes, [&](Ticks allowed) { return time <= allowed; });
}

QColor medalColour(int medal) {
    return std::array{QColor(225, 140, 80), QColor(225, 232, 240), QColor(255, 215, 60)}[medal];
}

QWidget* createMedalPanel(const State& state, const Settings& settings, bool isWhole) {
    if (std::ranges::max(settings.medals) == 0 && !settings.isTimeTrial())
        return nullptr;
    auto* panel = new QWidget;
    auto* grid = new QGridLayout(panel);
    grid->setContentsMargins({});
    const bool hasWon = state.outcome == Outcome::Won;
    addMedalRow(*grid, settings.medalTimes,
                hasWon && isWhole ? medalForTime(state.clock, settings) : std::nullopt, timeText);
    addMedalRow(*grid, settings.medals,
                hasWon || settings.isEndless() ? medalForScore(state.score(), settings) : std::nullopt,
                [](int score) { return Tr::tr("%n point(s)", nullptr, score); });
    return panel;
}

} // namespace tricade::knight
