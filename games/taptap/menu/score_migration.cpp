#include "games/taptap/menu/score_migration.h"

#include "games/core/file_error.h"
#include "games/taptap/rules/match.h"

namespace tricade::taptap {
namespace {

/// Empty if the song is gone, or has other steps now.
QString stepsHashOfReplay(const QString& path) {
    constexpr int largestResync = 100;
    try {
        const Replay replay = readReplay(path);
        const Options options = readOptions(replay);
        Song song = songOf(replay);
        const QString stepsHash = Match(song, options, path).stepsHash();
        // 0, +1, −1, +2 and so on.
        for (int step = 0; step <= 2 * largestResync; ++step) {
            moveAllTiming(song, (step % 2 == 1 ? -step : step) / 1000.0);
            if (Match(song, options, path).contentHash() == replay.contentHash)
                return stepsHash;
        }
    } catch (const FileError& error) {
        qWarning("%s", error.what());
    }
    return {};
}

} // namespace

bool carryOverScores(Profile& profile, const SongEntries& library, bool searches) {
    QMap<QString, QString> replayOfTable;
    for (const Profile::Run& run : profile.runsOfGame(gameId, INT_MAX)) {
        if (const QString hash = run.table.key.section('/', 1, 1);
            hash != u"classic" && !hash.startsWith("steps-"))
            replayOfTable[run.table.key] = run.replayPath;
    }
    if (replayOfTable.isEmpty())
        return false;
    QHash<QString, QString> stepsHashes;
    for (const auto& song : library) {
        for (const ChartSummary& chart : song->charts)
            stepsHashes[chart.hash] = chart.stepsHash;
    }
    QMap<QString, QString> moves;
    for (auto table = replayOfTable.begin(); table != replayOfTable.end(); ++table) {
        QStringList parts = table.key().split('/');
        const QString known = stepsHashes.value(parts.value(1));
        if (const QString hash = known.isEmpty() && searches ? stepsHashOfReplay(*table) : known;
            !hash.isEmpty() && parts.size() > 1) {
            parts[1] = hash;
            moves[table.key()] = parts.join('/');
        }
    }
    profile.moveTables(moves);
    return !moves.isEmpty();
}

} // namespace tricade::taptap
