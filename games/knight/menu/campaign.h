#pragma once

#include "games/knight/menu/progress.h"
#include "games/knight/scene/knight_session.h"

namespace tricade {
class Profile;
class Shell;
} // namespace tricade

namespace tricade::knight {

/// Who plays, and against which chances.
struct Party {
    enum class Company { Alone, Together, Rivals };

    Company company = Company::Alone;
    std::optional<std::uint64_t> seed;

    int players() const { return company == Company::Alone ? 1 : 2; }
    /// Throws FileError.
    SessionSetup setupFor(const QString& path) const;
};

/// Its runs note what is found in the player's progress, and bring the moves that the level lets her keep.
SessionFactory sessionKeepingFinds(SessionSetup setup);

/// Levels that are played one after another. A copy is all that a run needs to save progress and go on.
struct Campaign {
    Profile* profile;
    QStringList levels;

    // These throw FileError.
    SessionFactory play(int index, const Party& party, std::optional<int> checkpoint = {}) const;
    /// The current level, from its checkpoint.
    SessionFactory resume(const Progress& progress, const Party& party) const;

    /// Where the player was last, or else the first level not yet won.
    int currentIndex(const Progress& progress) const;
    bool isBegun(const Progress& progress) const;
};

/// The built-in levels that are neither the campaign's nor a game of their own.
QStringList timeTrials();

/// The built-in campaign, from where the player has got to. Throws FileError.
SessionFactory continueCampaign(Shell& shell);

} // namespace tricade::knight
