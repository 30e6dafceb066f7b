#include "games/interloper/content/saved_games.h"

#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/interloper/content/map_pieces.h"

#include <QDir>

namespace tricade::interloper {
namespace {

/// Throws FileError if the file is from a later version, or is damaged and has been renamed.
Replay readSave(const QString& path) {
    try {
        Replay game = readReplay(path);
        if (game.game != gameId)
            throw FileError(path, Tr::tr("is not a game of Interloper"));
        return game;
    } catch (const NewerFileError&) {
        throw;
    } catch (const FileError& error) {
        const QFileInfo file(path);
        const QString aside = unusedPath(file.path(), file.completeBaseName(), "damaged");
        if (!QFile::rename(path, aside))
            throw;
        throw FileError(path, Tr::tr("%1. It has been set aside as %2").arg(error.detail(), aside));
    }
}

/// Whether a save may replace or remove what is at `path`. A damaged file is moved out of the way first.
bool isReplaceable(const QString& path) {
    try {
        if (QFile::exists(path))
            readSave(path);
        return true;
    } catch (const FileError&) {
        return !QFile::exists(path);
    }
}

} // namespace

SavedGames::SavedGames(const QString& profileFolder)
    : m_folder(QDir(profileFolder).filePath("interloper-saves")) {}

QString SavedGames::pathOf(const Replay& game) const {
    return QDir(m_folder).filePath(fileNameFor(game.contentHash) + ".json");
}

QStringList SavedGames::files() const {
    QStringList paths;
    for (const QFileInfo& file : QDir(m_folder).entryInfoList({"*.json"}, QDir::Files, QDir::Time))
        paths << file.filePath();
    return paths;
}

void SavedGames::save(const Replay& game) const {
    const QString path = pathOf(game);
    if (!isReplaceable(path))
        throw FileError(path, Tr::tr("cannot be read by this version, and was left alone"));
    writeReplay(game, path);
    for (const QString& old : files().mid(mostKept)) {
        if (old != path && isReplaceable(old))
            QFile::remove(old);
    }
}

void SavedGames::forget(const Replay& game) const {
    if (isReplaceable(pathOf(game)))
        QFile::remove(pathOf(game));
}

std::vector<Replay> SavedGames::load(QStringList& troubles) const {
    std::vector<Replay> games;
    for (const QString& path : files()) {
        try {
            games.push_back(readSave(path));
        } catch (const FileError& error) {
            troubles << error.message();
        }
    }
    return games;
}

QString seedCode(std::uint64_t seed, const QString& formula) {
    return QString::number(seed) +
           (formula == standardRules ? QString() : '/' + QString(formula).remove(' '));
}

GameSetup parseSeedCode(const QString& code) {
    // Replays hold seeds as JSON numbers, which are exact only this far.
    constexpr std::uint64_t largestSeed = std::uint64_t(1) << 53U;
    bool isNumber = false;
    GameSetup setup{.seed = code.section('/', 0, 0).trimmed().toULongLong(&isNumber)};
    if (!isNumber || setup.seed > largestSeed)
        throw FileError({},
                        Tr::tr("A seed is a whole number such as 48213, or a code such as 48213/74ac27e."));
    if (code.contains('/'))
        setup.options.insert(keys::rules, parseFormula(code.section('/', 1)).formula());
    return setup;
}

} // namespace tricade::interloper
