#include "games/knight/menu/campaign.h"

#include "games/core/file_error.h"
#include "games/engine/menu/shell.h"
#include "games/engine/play_request.h"
#include "games/knight/content/folders.h"
#include "games/project/profile.h"

#include <QFileInfo>

namespace tricade::knight {
namespace {

QString notSaved(const FileError& error) {
    return Tr::tr("Your progress was not saved. %1").arg(error.message());
}

void changeProgress(Profile& profile, const std::function<void(Progress&)>& change) {
    try {
        Progress progress = readProgress(profile.folder());
        change(progress);
        writeProgress(progress, profile.folder());
    } catch (const FileError& error) {
        emit profile.trouble(notSaved(error));
    }
}

Finds withThoseOf(Finds finds, const State& state, const Level& level) {
    for (const int id : idsUsed(state, level, ThingKind::Gem))
        finds.gems.insert(id);
    for (const int id : idsUsed(state, level, ThingKind::Secret))
        finds.secrets.insert(id);
    for (std::size_t index = 0; index < level.things.size(); ++index) {
        if (level.things[index].kind == ThingKind::Pickup && state.used[index])
            finds.moves.add(level.things[index].grants);
    }
    return finds;
}

void keepFinds(const QString& profileFolder, const LoadedLevel& loaded, const State& state) {
    try {
        Progress progress = readProgress(profileFolder);
        const Finds before = progress.finds.value(loaded.path);
        progress.finds[loaded.path] = withThoseOf(before, state, *loaded.level);
        if (progress.finds[loaded.path] != before)
            writeProgress(progress, profileFolder);
    } catch (const FileError& error) {
        qWarning("%s", qPrintable(notSaved(error)));
    }
}

/// A file that cannot be read keeps nobody from playing.
Progress progressOrNone(const QString& profileFolder, const std::function<void(const QString&)>& complain) {
    try {
        return readProgress(profileFolder);
    } catch (const FileError& error) {
        complain(Tr::tr("Your progress cannot be read.") + ' ' + error.message());
        return {};
    }
}

} // namespace

SessionSetup Party::setupFor(const QString& path) const {
    return {.level = loadLevel(path),
            .script = {.options = {.players = players()}},
            .rivals = company == Company::Rivals,
            .drawSeed = [request = PlayRequest{.seed = seed}] { return request.seedForRun(); }};
}

SessionFactory sessionKeepingFinds(SessionSetup setup) {
    return [setup = std::move(setup)](const GameContext& context) {
        if (!context.scores)
            return sessionFactory(setup)(context);
        SessionSetup run = setup;
        const QString folder = context.scores->folder();
        run.onFinds = [folder, level = run.level](const State& state) { keepFinds(folder, level, state); };
        if (const auto project = Project::rootAbove(run.level.path);
            project && run.level.level->settings.keepsMoves)
            run.script.options.brought = progressOrNone(folder, [](const QString& why) {
                                             qWarning("%s", qPrintable(why));
                                         }).movesFoundIn(*project);
        return sessionFactory(std::move(run))(context);
    };
}

SessionFactory Campaign::play(int index, const Party& party, std::optional<int> checkpoint) const {
    SessionSetup setup = party.setupFor(levels[index]);
    setup.script.options.checkpoint = checkpoint;
    setup.onWin = [*this, index] {
        changeProgress(*profile,
                       [&](Progress& progress) { progress.win(levels[index], levels.value(index + 1)); });
    };
    // A time counts only from the start.
    if (!setup.level.level->settings.isTimeTrial()) {
        setup.onCheckpoint = [*this, index](int reached) {
            changeProgress(*profile, [&](Progress& progress) { progress.reach(levels[index], reached); });
        };
    }
    if (index + 1 < levels.size())
        setup.next = Sequel{Tr::tr("Next Level"), [*this, index, party](const GameContext& context) {
                                return play(index + 1, party)(context);
                            }};
    return sessionKeepingFinds(std::move(setup));
}

SessionFactory Campaign::resume(const Progress& progress, const Party& party) const {
    const int current = currentIndex(progress);
    return play(current, party, progress.checkpointIn(levels[current]));
}

int Campaign::currentIndex(const Progress& progress) const {
    const auto last = static_cast<int>(levels.indexOf(progress.lastLevel));
    const auto isWon = [&](const QString& level) { return progress.won.contains(level); };
    // One who has played an earlier level again, for its secrets, goes back to where the story stands.
    if (last >= 0 && !isWon(progress.lastLevel))
        return last;
    const auto unwon = std::ranges::find_if_not(levels, isWon);
    return unwon == levels.end() ? std::max(last, 0) : static_cast<int>(unwon - levels.begin());
}

bool Campaign::isBegun(const Progress& progress) const {
    return std::ranges::any_of(levels, [&](const QString& level) {
        return progress.won.contains(level) || progress.checkpointIn(level).has_value();
    });
}

QStringList timeTrials() {
    QStringList levels = levelsIn(Project::builtIn());
    const QStringList others =
        campaignOf(Project::builtIn()) + QStringList{classicLevelPath, endlessLevelPath};
    levels.removeIf([&](const QString& level) { return others.contains(level); });
    return levels;
}

SessionFactory continueCampaign(Shell& shell) {
    Profile& profile = shell.profile();
    const Progress progress =
        progressOrNone(profile.folder(), [&](const QString& why) { emit profile.trouble(why); });
    return Campaign{&profile, campaignOf(Project::builtIn())}.resume(progress, {});
}

} // namespace tricade::knight
