#include "games/knight/module.h"

#include "games/knight/bots/playtest.h"
#include "games/knight/content/folders.h"
#include "games/knight/file_types.h"
#include "games/knight/look_types.h"
#include "games/knight/menu/campaign.h"
#include "games/knight/menu/knight_menu.h"
#include "games/knight/scene/assists.h"
#include "games/knight/scene/knight_session.h"
#include "games/knight/scene/pictures.h"
#include "games/knight/solver/solver.h"
#include "games/project/command.h"
#include "games/tilemap/types/tiled_types.h"

namespace tricade::knight {
namespace {

LoadedLevel requestedLevel(const PlayRequest& request) {
    return request.source ? loadLevel(tilemap::MapType::mapOf(*request.source), request.content,
                                      EnemyLibrary(request.content))
                          : levelOrClassic(request.content);
}

SessionFactory playLevel(const PlayRequest& request) {
    return sessionKeepingFinds(
        {.level = requestedLevel(request),
         .script = {.options = {.checkpoint = request.checkpoint}},
         .drawSeed = [asked = PlayRequest{.seed = request.seed}] { return asked.seedForRun(); }});
}

SolveOptions optionsFor(const SolveLimits& limits) {
    const auto refusal = [](const char* flag, const QString& names) {
        return UsageError{Tr::tr("--%1 takes some of these, with commas between: %2").arg(flag, names)};
    };
    if (limits.explains)
        throw UsageError{Tr::tr("--explain is for maps, and this is a level")};
    SolveOptions options;
    for (const QString& name : limits.without) {
        if (const auto ability = fromName(abilityNames, name))
            options.without.add(*ability);
        else if (const auto button = fromName(buttonNames, name))
            options.without.buttons << *button;
        else
            throw refusal("without", listNames(buttonNames) + ", " + listNames(grantedAbilityNames));
    }
    const auto brought = grantedAbilitiesNamed(limits.with.join(','));
    if (!brought)
        throw refusal("with", listNames(grantedAbilityNames));
    options.brought = *brought;
    constexpr EnumNames<ThingKind, 2> collectables{
        {{ThingKind::Secret, "secrets"}, {ThingKind::Gem, "gems"}}};
    for (const QString& name : limits.collect) {
        const auto kind = fromName(collectables, name);
        if (!kind)
            throw refusal("collect", listNames(collectables));
        options.collects << *kind;
    }
    return options;
}

SolveResult solveLevel(const PlayRequest& request, const SolveLimits& limits) {
    SolveOptions options = optionsFor(limits);
    options.seed = request.seed.value_or(1);
    options.keepGoing = [deadline = steadyNow() + limits.time] { return steadyNow() < deadline; };
    const LoadedLevel loaded = requestedLevel(request);
    const auto level = loaded.level;
    const Solution solution = solve(*level, options);
    SolveResult found{{{"result", nameOf(verdictNames, solution.verdict)}}};
    if (solution.verdict == Verdict::Impossible)
        found.report["reason"] = solution.proof;
    if (solution.missed)
        found.report["missed"] = placeOf(level->things[*solution.missed], MapScale(loaded.map).firstCell());
    if (solution.verdict == Verdict::Solved) {
        Run run(level, solution.script);
        run.advanceTo(solution.ticks);
        found.solution = writeReplay(run, request.content);
        found.report["ms"] = found.solution->result["ms"];
        found.report["shortest"] = false;
    }
    return found;
}

ExitCode runPlaytest(const Call& call) {
    constexpr qint64 mostRuns = 1'000'000;
    const auto runs = static_cast<int>(call.count("runs", mostRuns).value_or(PlaytestOptions().runs));
    if (runs == 0)
        throw UsageError{Tr::tr("--runs takes a number from 1 to %1").arg(mostRuns)};
    const QString path = QFileInfo(call.files().first()).absoluteFilePath();
    const auto source = std::make_shared<const SourceFile>(path);
    if (const FileType& type = call.types().identify(*source);
        type.id() != levelTypeId && type.description().family != u"map")
        throw FileError(path, Tr::tr("is not a Knight's Run level (%1)").arg(type.description().noun));
    const LoadedLevel loaded = requestedLevel({.content = path, .source = source});
    const PlaytestReport report = playtest(*loaded.level, {.runs = runs, .seed = call.seed().value_or(1)});

    const auto millis = [](Ticks ticks) { return std::round(toMillis(timeOf(ticks))); };
    const QPoint firstCell = MapScale(loaded.map).firstCell();
    QJsonArray players;
    for (const auto& [skill, name] : skillNames) {
        const PlaytestReport::Player& player = report.players[static_cast<std::size_t>(skill)];
        const auto median = player.median();
        players << QJsonObject{{"name", name},
                               {"runs", player.runs},
                               {"win_rate", player.winRate()},
                               {"failures_per_run", player.failuresPerRun()},
                               {"median_ms", median ? QJsonValue(millis(*median)) : QJsonValue()}};
    }
    QJsonArray spots;
    for (const HardSpot& spot : report.hardSpots())
        spots << QJsonObject{{"x", spot.cell.x() + firstCell.x()},
                             {"y", spot.cell.y() + firstCell.y()},
                             {"failures", spot.failures}};
    QJsonArray jumps;
    for (const TimedJump& jump : report.jumps) {
        const QPoint cell = cellOfFeet(jump.takeOff) + firstCell;
        jumps << QJsonObject{{"x", cell.x()}, {"y", cell.y()}, {"window_ms", millis(jump.window)}};
    }
    if (!report.knowsAWin)
        printWarning(path,
                     Tr::tr("No way to win was found, so the bots went only as far as the search did."));
    printResult({{"players", players}, {"hard_spots", spots}, {"jumps", jumps}});
    return ExitCode::Success;
}

} // namespace

Command playtestCommand() {
    return {.name = "playtest",
            .arguments = "LEVEL",
            .summary = Tr::tr("Has bots of three skills play a level, and says where they fail."),
            .flags = {{"runs", Tr::tr("how often each skill plays; 100 unless given"), "N"},
                      {"seed", Tr::tr("for the bots' errors and the level's chances"), "N"}},
            .run = runPlaytest};
}

GameModule gameModule() {
    return {
        .id = gameId,
        .title = Tr::tr("Knight's Run"),
        .tagline = Tr::tr("Cross the long night, and bring back the sun"),
        .icon = "shield-shaded",
        .poster = posterArt,
        .fileTypes = {levelType(), enemyType(), heroType(), sceneryType(), skinType(), progressType()},
        .play = playLevel,
        .carryOn = continueCampaign,
        .watch = watchReplay,
        .simulate = simulate,
        .solve = solveLevel,
        .menuTitle = Tr::tr("Levels"),
        .createMenu = createMenu,
        .bindings = bindings,
        .percentSettings = {{speedSetting, Tr::tr("Speed of levels"),
                             Tr::tr("Scores at a slower speed are marked, and kept apart."), slowestPercent}},
        .sampleSound = ":/sounds/knight/gem.ogg",
        .manualPage = "knights-run"};
}

} // namespace tricade::knight
