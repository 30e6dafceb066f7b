#pragma once

#include "games/project/manifest.h"

namespace tricade::game {

/// One row of a game's outline.
struct Place {
    enum class Kind { Title, Chapter, Stage, Ending, SpareHeading, Spare };

    Kind kind = Kind::Title;
    int chapter = 0;
    int stage = 0;
    /// Of a spare: a file of the project that the game does not use.
    QString file;

    bool operator==(const Place&) const = default;
};

/// The first stage that plays the file, or else its row among the spares.
Place placeOfFile(const Manifest& game, const QString& file);

// These change the game, and give the place that the row has afterwards.

/// Drops a chapter, stage or spare before another row or, if `isAfter`, after it. A stage dropped among the
/// spares leaves the game.
Place moveTo(Manifest& game, const Place& from, const Place& to, bool isAfter);
/// One row up or down. A stage passes into the next chapter.
Place moveBy(Manifest& game, const Place& from, int rows);
/// A chapter goes with its stages. Their files stay.
Place removeFromGame(Manifest& game, const Place& place);
/// At the end of the last chapter, which is made if there is none.
Place addToGame(Manifest& game, const QString& file);

} // namespace tricade::game
