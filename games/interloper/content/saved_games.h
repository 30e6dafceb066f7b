#pragma once

#include "games/core/replay.h"

namespace tricade::interloper {

/// Unfinished games, each kept as a replay in a file of its own.
class SavedGames {
public:
    /// The oldest go when there are more.
    static constexpr int mostKept = 8;

    explicit SavedGames(const QString& profileFolder);

    /// Replaces the save of the same board, rules and players. Throws FileError.
    void save(const Replay& game) const;
    void forget(const Replay& game) const;

    /// Newest first. A damaged file is renamed, and one from a later version is left alone; `troubles` says
    /// so.
    std::vector<Replay> load(QStringList& troubles) const;

private:
    QString pathOf(const Replay& game) const;
    QStringList files() const;

    QString m_folder;
};

/// A generated board, in a few characters to pass to a friend: "48213" or "48213/74ac27e".
QString seedCode(std::uint64_t seed, const QString& formula);
/// Throws FileError.
GameSetup parseSeedCode(const QString& code);

} // namespace tricade::interloper
