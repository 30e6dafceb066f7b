#pragma once

#include "games/core/replay.h"
#include "games/interloper/content/puzzle.h"

namespace tricade::interloper {

/// Unfinished games, each kept as a replay in a file of its own. There is no limit to their number.
class SavedGames {
public:
    explicit SavedGames(const QString& profileFolder);

    const QString& folder() const { return m_folder; }

    /// Newest first. A damaged file is set aside, and one from a later version is left alone; `troubles` says
    /// so.
    std::vector<Replay> load(QStringList& troubles) const;
    /// Throws FileError.
    static void remove(const QString& path);

private:
    QString m_folder;
};

/// The save of one attempt at a board. It touches no other attempt's, even on the same board.
class SaveSlot {
public:
    /// An attempt that is restarted in fewer turns is a false start.
    static constexpr int turnsWorthKeeping = 5;

    /// `resumed` is the file that the attempt was taken up from, if any.
    explicit SaveSlot(QString profileFolder, QString resumed = {});

    /// These throw FileError.
    void save(Replay game, const Puzzle& puzzle);
    void clear();
    /// Clears a false start. Any other game stays, to be continued or deleted from the menu.
    void abandon(int turns);

private:
    QString m_profileFolder;
    QString m_path;
    bool m_wasResumed;
    KeptFiles m_kept;
};

/// A generated board, in a few characters to pass to a friend: "48213" or "48213/74ac27e".
QString seedCode(std::uint64_t seed, const QString& formula);
/// Throws FileError.
GameSetup parseSeedCode(const QString& code);

} // namespace tricade::interloper
