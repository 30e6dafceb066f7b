#include "games/knight/menu/progress.h"

#include "games/core/files.h"

#include <QDir>

#include <climits>

namespace tricade::knight {
namespace {

QString progressPath(const QString& profileFolder) {
    return QDir(profileFolder).filePath("knight-progress.json");
}

std::set<int> idsIn(const QJsonArray& array) {
    std::set<int> ids;
    for (const auto& id : array)
        ids.insert(id.toInt());
    return ids;
}

QJsonArray arrayOf(const std::set<int>& ids) {
    QJsonArray array;
    std::ranges::copy(ids, std::back_inserter(array));
    return array;
}

} // namespace

std::optional<int> Progress::checkpointIn(const QString& level) const {
    if (level == lastLevel)
        return checkpoint;
    return otherCheckpoints.contains(level) ? std::optional(otherCheckpoints[level]) : std::nullopt;
}

Abilities Progress::movesFoundIn(const QString& folder) const {
    Abilities moves;
    for (auto level = finds.begin(); level != finds.end(); ++level) {
        if (level.key().startsWith(folder + '/'))
            moves.addAll(level->moves);
    }
    return moves;
}

void Progress::moveTo(const QString& level) {
    const std::optional<int> there = checkpointIn(level);
    if (checkpoint)
        otherCheckpoints[lastLevel] = *checkpoint;
    otherCheckpoints.remove(level);
    lastLevel = level;
    checkpoint = there;
}

void Progress::reach(const QString& level, int reached) {
    moveTo(level);
    checkpoint = reached;
}

void Progress::win(const QString& level, const QString& next) {
    won << level;
    moveTo(level);
    checkpoint.reset();
    moveTo(next);
}

Progress readProgress(const QString& profileFolder) {
    const QString path = progressPath(profileFolder);
    Progress progress;
    if (!QFile::exists(path))
        return progress;
    const QByteArray bytes = readFile(path);
    readOrSetAside(path, [&] {
        const JsonFields fields(parseOurJson(bytes, path, progressFormat), path);
        progress.lastLevel = fields.text("last_level", QString());
        for (const auto& level : fields.array("won"))
            progress.won << level.toString();
        if (fields.has("checkpoint"))
            progress.checkpoint = fields.integer("checkpoint", 0, INT_MAX);
        for (const JsonFields& other : fields.objects("other_checkpoints"))
            progress.otherCheckpoints[other.text("level")] = other.integer("checkpoint", 0, INT_MAX);
        for (const JsonFields& found : fields.objects("finds"))
            progress.finds[found.text("level")] = {
                idsIn(found.array("gems")), idsIn(found.array("secrets")),
                grantedAbilitiesNamed(found.text("moves", QString())).value_or(Abilities())};
    });
    return progress;
}

void writeProgress(const Progress& progress, const QString& profileFolder) {
    QStringList won(progress.won.begin(), progress.won.end());
    won.sort();
    QJsonObject object{{"won", QJsonArray::fromStringList(won)}, {"last_level", progress.lastLevel}};
    if (progress.checkpoint)
        object["checkpoint"] = *progress.checkpoint;
    QJsonArray others;
    for (auto other = progress.otherCheckpoints.begin(); other != progress.otherCheckpoints.end(); ++other)
        others << QJsonObject{{"level", other.key()}, {"checkpoint", *other}};
    if (!others.isEmpty())
        object["other_checkpoints"] = others;
    QJsonArray finds;
    for (auto found = progress.finds.begin(); found != progress.finds.end(); ++found)
        finds << QJsonObject{{"level", found.key()},
                             {"gems", arrayOf(found->gems)},
                             {"secrets", arrayOf(found->secrets)},
                             {"moves", namesOf(found->moves)}};
    if (!finds.isEmpty())
        object["finds"] = finds;
    writeFile(progressPath(profileFolder), serializeOurJson(object, progressFormat));
}

} // namespace tricade::knight
