#pragma once

#include "games/engine/controls/bindings.h"
#include "games/engine/menu/shell.h"
#include "games/engine/play_request.h"
#include "games/project/file_type.h"

namespace tricade {

struct SolveLimits {
    Micros time{};
    /// The names of buttons that are never to be pressed.
    QStringList without;
    /// The names of moves that the player brings along.
    QStringList with;
    /// The names of kinds of thing that are all to be collected on the way.
    QStringList collect;
    /// Also says why the puzzle is as it is.
    bool explains = false;
};

/// What `tricade solve` found.
struct SolveResult {
    /// `result`, and for a solution its length and `shortest`.
    QJsonObject report;
    std::optional<Replay> solution;
};

/// A zip that is no project, but holds a game's content as other programs pack it.
struct ContentPack {
    /// A zip with a file of this type in it is such a pack. It is unpacked into the type's folder.
    FileTypePointer type;
    /// Says what the zip is. %1 is its name, and %2 its size when unpacked.
    QString description;
    /// Says where its content has gone. %1 is the folder.
    QString news;
    /// Makes the game's menu show what is in that folder.
    std::function<void(Shell&, const QString& folder)> adopt;
};

/// A slider of a game's own in the settings, up to 100%.
struct PercentSetting {
    /// Not translated: the settings keep it under this.
    QString key;
    QString label;
    /// Shown under the slider.
    QString note;
    int least = 0;
};

/// All that the app knows about a game. What plays or solves throws FileError if it cannot.
struct GameModule {
    /// As replays name it.
    QString id;
    QString title;
    QString tagline;
    /// One of Bootstrap Icons, for its scores.
    QString icon;
    /// For the home screen, where it is cropped to about 16:10. Titles lie over its bottom third.
    std::function<Art()> poster;
    std::vector<FileTypePointer> fileTypes;

    std::function<SessionFactory(const PlayRequest&)> play;
    /// What Play on the home screen starts, in a game where that depends on how far the player has come.
    std::function<SessionFactory(Shell&)> carryOn;
    std::function<SessionFactory(const Replay&)> watch;
    std::function<Simulation(const Replay&)> simulate;
    /// Empty for a game with nothing to solve. It throws UsageError for a button that the game does not have.
    std::function<SolveResult(const PlayRequest&, const SolveLimits&)> solve;

    /// The home screen's button for the page where one chooses what to play.
    QString menuTitle;
    std::function<QWidget*(Shell&)> createMenu;
    /// For the settings, where they can be changed.
    std::function<Bindings&(UserSettings&)> bindings;
    std::vector<PercentSetting> percentSettings;
    /// For a game that keeps a choice of colours of its own, which should follow the player's palette.
    std::function<void(UserSettings&, Palette)> followPalette;
    /// A short effect for trying the volume. The settings play that of the first game that has one.
    QString sampleSound;
    std::optional<ContentPack> pack;
    /// What F1 opens from its menu: a page of docs/, without ".md".
    QString manualPage;
};

} // namespace tricade
