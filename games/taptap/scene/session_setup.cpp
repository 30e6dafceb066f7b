#include "games/taptap/scene/session_setup.h"

#include "games/core/built_in_text.h"
#include "games/taptap/content/song_folder.h"
#include "games/taptap/scene/hud.h"
#include "games/taptap/scene/session.h"
#include "games/taptap/scene/skin.h"

namespace tricade::taptap {

Match SessionSetup::newMatch() const {
    return song ? Match(*song, options, file) : Match(options.classic);
}

QString SessionSetup::title() const {
    return song ? shownText(titleOf(*song, file)) : Tr::tr("Classic");
}

QString SessionSetup::chartLabel(const Match& match, int player) const {
    const Options& played = match.options();
    return song ? song->listedLabel(player == 0 ? *played.chart : *played.secondChart)
                : displayName(played.classic);
}

const Chart& SessionSetup::chartOf(const Match& match, int player) const {
    return song->charts[player == 0 ? *match.options().chart : *match.options().secondChart];
}

QString SessionSetup::modeLine() const {
    QStringList modes;
    if (replay)
        modes << Tr::tr("Replay");
    else if (options.autoplay)
        modes << Tr::tr("Autoplay");
    if (song)
        modes << displayName(options.scoring);
    modes << specialModes();
    if (options.turn != Turn::None)
        modes << displayName(options.turn);
    return modes.join(" · ");
}

QStringList SessionSetup::specialModes() const {
    QStringList modes;
    if (options.secondChart)
        modes << Tr::tr("Two players");
    if (options.from || options.until)
        modes << Tr::tr("Practice");
    else if (options.noFail)
        modes << Tr::tr("No fail");
    if (options.rate != 1)
        modes << QLocale().toString(options.rate) + "×";
    return modes;
}

SessionSetup loadSetup(const GameSetup& setup) {
    SessionSetup loaded = loadSetup(Replay{.path = setup.content, .setup = setup});
    loaded.replay.reset();
    return loaded;
}

SessionSetup loadSetup(const Replay& replay) {
    const QString& file = replay.setup.content;
    SessionSetup setup{.song = file.isEmpty() ? nullptr : std::make_shared<const Song>(songOf(replay)),
                       .file = file,
                       .options = readOptions(replay),
                       .replay = replay};
    if (!replay.contentHash.isEmpty())
        requireRecordedContent(replay, setup.newMatch().contentHash());
    return setup;
}

SessionFactory sessionFactory(SessionSetup setup) {
    return [setup = std::move(setup)](const GameContext& context) {
        return std::make_unique<Session>(setup, context);
    };
}

ScoreTable scoreTableOf(const QString& stepsHash, const QString& timedHash, const Options& options) {
    // Version 0.1 went by the notes' times, so a new offset hid the scores.
    return {.key = scoreKey(stepsHash, options),
            .unit = scoreUnit(options.scoring),
            .formerKey = timedHash.isEmpty() ? QString() : scoreKey(timedHash, options)};
}

QString scoreKey(const QString& chartHash, const Options& options, int underRules) {
    if (chartHash.isEmpty())
        return keyUnderRules(QString(gameId) + "/classic/" + nameOf(classicLevelNames, options.classic),
                             underRules);
    QStringList parts{gameId, chartHash, nameOf(scoringNames, options.scoring)};
    if (options.rate != 1)
        parts << QString::number(options.rate) + 'x';
    if (options.from || options.until)
        parts << "practice";
    else if (options.noFail)
        parts << "no-fail";
    return keyUnderRules(parts.join('/'), underRules);
}

} // namespace tricade::taptap
