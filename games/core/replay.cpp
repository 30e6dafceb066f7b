#include "games/core/replay.h"

#include "games/core/file_error.h"
#include "games/core/files.h"

#include <QDir>

#include <climits>

namespace tricade {
namespace {

constexpr JsonFormat replayFormat{"tricade-replay", 1};

KeptFiles readKeptFiles(const JsonFields& fields, const QDir& folder) {
    const JsonFields kept = fields.object("kept");
    if (kept.raw().size() > mostKeptFiles)
        fields.fail("kept", Tr::tr("lists more than the limit of %1 files").arg(mostKeptFiles));
    KeptFiles files;
    for (const QString& part : kept.raw().keys())
        files[part] = QDir::cleanPath(folder.absoluteFilePath(kept.text(part)));
    return files;
}

} // namespace

Replay readReplay(const QString& path) {
    const JsonFields fields(parseOurJson(readFile(path), path, replayFormat), path);
    Replay replay;
    replay.path = path;
    replay.game = fields.text("game");
    if (const QString content = fields.text("content", QString()); !content.isEmpty()) {
        const QDir folder = QFileInfo(path).absoluteDir();
        replay.setup.content =
            findFile(folder.path(), content).value_or(QDir::cleanPath(folder.absoluteFilePath(content)));
    }
    replay.setup.seed =
        static_cast<std::uint64_t>(fields.number("seed", 0, static_cast<double>(highestSeed), 1));
    replay.setup.options = fields.object("options").raw();
    replay.setup.kept = readKeptFiles(fields, QFileInfo(path).absoluteDir());
    replay.inputs = fields.array("inputs");
    if (fields.has("end_ms"))
        replay.end = fromMillis(fields.number("end_ms", -toMillis(longestReplay), toMillis(longestReplay)));
    replay.contentHash = fields.text("content_hash", QString());
    if (fields.has("rules_version"))
        replay.rulesVersion = fields.integer("rules_version", 1, INT_MAX);
    replay.result = fields.object("result").raw();
    return replay;
}

void writeReplay(const Replay& replay, const QString& path) {
    QJsonObject object{{"game", replay.game},
                       {"seed", static_cast<qint64>(replay.setup.seed)},
                       {"options", replay.setup.options},
                       {"inputs", replay.inputs}};
    if (const QString& content = replay.setup.content; !content.isEmpty())
        object["content"] =
            isBuiltIn(content) ? content : QFileInfo(path).absoluteDir().relativeFilePath(content);
    QJsonObject kept;
    for (auto file = replay.setup.kept.begin(); file != replay.setup.kept.end(); ++file)
        kept[file.key()] = QFileInfo(path).absoluteDir().relativeFilePath(*file);
    if (!kept.isEmpty())
        object["kept"] = kept;
    if (replay.end)
        object["end_ms"] = toMillis(*replay.end);
    if (!replay.contentHash.isEmpty())
        object["content_hash"] = replay.contentHash;
    if (replay.rulesVersion)
        object["rules_version"] = *replay.rulesVersion;
    if (!replay.result.isEmpty())
        object["result"] = replay.result;
    writeFile(path, serializeOurJson(object, replayFormat));
}

void requireRecordedContent(const Replay& replay, const QString& loadedHash) {
    if (replay.contentHash.isEmpty() || replay.contentHash == loadedHash)
        return;
    throw FileError(
        replay.path,
        replay.setup.content.isEmpty()
            ? Tr::tr("its content has changed since it was recorded")
            : Tr::tr("%1 has changed since this was recorded, and there is no copy of it as it was")
                  .arg(QFileInfo(replay.setup.content).fileName()));
}

QStringList replayWarnings(const Replay& replay, const Simulation& simulation) {
    QStringList warnings;
    if (!replay.contentHash.isEmpty() && replay.contentHash != simulation.contentHash)
        warnings << Tr::tr("its content has changed since it was recorded");
    if (replay.rulesVersion && *replay.rulesVersion != simulation.rulesVersion) {
        warnings << Tr::tr("it was recorded under version %1 of the rules, and these are version %2")
                        .arg(*replay.rulesVersion)
                        .arg(simulation.rulesVersion);
    }
    for (auto recorded = replay.result.begin(); recorded != replay.result.end(); ++recorded) {
        if (simulation.result.value(recorded.key()) != recorded.value())
            warnings << Tr::tr("\"%1\" differs from the recorded result").arg(recorded.key());
    }
    return warnings;
}

} // namespace tricade
