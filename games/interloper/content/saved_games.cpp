#include "games/interloper/content/saved_games.h"

#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/interloper/content/content.h"
#include "games/interloper/content/map_pieces.h"

#include <QDir>

namespace tricade::interloper {

SavedGames::SavedGames(const QString& profileFolder)
    : m_folder(QDir(profileFolder).filePath("interloper-saves")) {}

std::vector<Replay> SavedGames::load(QStringList& troubles) const {
    std::vector<Replay> games;
    for (const QFileInfo& file : QDir(m_folder).entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        try {
            readOrSetAside(file.filePath(), [&] {
                Replay game = readReplay(file.filePath());
                if (game.game != gameId)
                    throw FileError(game.path, Tr::tr("is not a game of Interloper"));
                games.push_back(std::move(game));
            });
        } catch (const FileError& error) {
            troubles << error.message();
        }
    }
    return games;
}

void SavedGames::remove(const QString& path) {
    if (QFile file(path); file.exists() && !file.remove())
        throw FileError(path, Tr::tr("cannot be deleted: %1").arg(file.errorString()));
}

SaveSlot::SaveSlot(QString profileFolder, QString resumed)
    : m_profileFolder(std::move(profileFolder)), m_path(std::move(resumed)), m_wasResumed(!m_path.isEmpty()) {
}

void SaveSlot::save(Replay game, const Puzzle& puzzle) {
    // A generated board is made again from its seed.
    if (m_kept.isEmpty() && !game.setup.content.isEmpty())
        m_kept = keepPuzzle(puzzle, ContentStore(m_profileFolder));
    game.setup.kept = m_kept;
    const QString path = m_path.isEmpty() ? unusedPath(SavedGames(m_profileFolder).folder(),
                                                       fileNameFor(game.contentHash), "json")
                                          : m_path;
    writeReplay(game, path);
    m_path = path;
}

void SaveSlot::clear() {
    if (!m_path.isEmpty())
        SavedGames::remove(m_path);
    m_path.clear();
}

void SaveSlot::abandon(int turns) {
    if (!m_wasResumed && turns < turnsWorthKeeping)
        clear();
}

QString seedCode(std::uint64_t seed, const QString& formula) {
    return QString::number(seed) +
           (formula == standardRules ? QString() : '/' + QString(formula).remove(' '));
}

GameSetup parseSeedCode(const QString& code) {
    bool isNumber = false;
    GameSetup setup{.seed = code.section('/', 0, 0).trimmed().toULongLong(&isNumber)};
    if (!isNumber || setup.seed > std::uint64_t{highestSeed})
        throw FileError({},
                        Tr::tr("A seed is a whole number such as 48213, or a code such as 48213/74ac27e."));
    if (code.contains('/'))
        setup.options.insert(keys::rules, parseFormula(code.section('/', 1)).formula());
    return setup;
}

} // namespace tricade::interloper
