#pragma once

#include "app/catalog/file_facts.h"
#include "editors/common/editor.h"
#include "games/engine/controls/bindings.h"
#include "games/engine/menu/shell.h"
#include "games/engine/play_request.h"

// The one place where the games, their editors and their files are listed.
namespace tricade {

/// What `tricade solve` found.
struct Solving {
    /// `result`, and for a solution its length and `shortest`.
    QJsonObject report;
    std::optional<Replay> solution;
};

/// A kind of file that has an editor.
struct ContentKind {
    EditorKind editor;
    /// May look inside the file, and throw FileError.
    std::function<bool(const FileFacts& file)> recognises;
    /// The editor's problem list, with no window. Throws FileError if the file cannot be read at all.
    std::function<Problems(const QString& path)> check;
    bool playable = true;
    /// What F1 opens from its editor: "page" or "page#section".
    QString manualPage;
};

struct Game {
    /// As replays name it.
    QString id;
    QString title;
    QString tagline;
    /// For the home screen, where it is cropped to about 16:10. Titles lie over its bottom third.
    std::function<Art()> poster;

    /// Throws FileError if the content cannot be played.
    std::function<SessionFactory(const PlayRequest&)> play;
    /// Throws FileError.
    std::function<SessionFactory(const Replay&)> watch;
    /// Throws FileError.
    std::function<Simulation(const Replay&)> simulate;

    /// Empty for a game with nothing to solve. Throws FileError.
    std::function<Solving(const PlayRequest&, Micros timeAllowed)> solve;

    /// The home screen's button for the page where one chooses what to play: "Songs".
    QString menuTitle;
    std::function<QWidget*(Shell&)> createMenu;
    /// The home screen's Create button starts the first.
    std::vector<ContentKind> content;
    /// For the settings, where they can be changed.
    std::function<Bindings&(UserSettings&)> bindings;
    /// What F1 opens from its menu: a page of docs/, without ".md".
    QString manualPage;
};

/// A family of files that `info` and `convert` understand. These throw FileError.
struct FileFormat {
    std::function<bool(const FileFacts& file)> recognises;
    std::function<QJsonObject(const QString& path)> info;
    /// Gives warnings about what the new file cannot hold.
    std::function<QStringList(const QString& from, const QString& to)> convert;
};

const std::vector<Game>& games();
const std::vector<FileFormat>& fileFormats();
std::vector<EditorKind> editorKinds();

struct Content {
    const Game& game;
    const ContentKind& kind;
};

/// These throw a FileError that says what kinds of file there are.
Content identifyContent(const FileFacts& file);
const FileFormat& identifyFormat(const FileFacts& file);
const Game& gameOf(const Replay& replay);

/// The id of the file's editor. For a map that names none of our games it asks; nothing if the user cancels.
std::optional<QString> chooseEditorFor(const FileFacts& file, QWidget* dialogParent);

bool isProjectPath(const QString& path);

/// For any playable file, replays too. Throws FileError.
SessionFactory sessionFor(const PlayRequest& request);

// Each is defined in a file of its own.
Game tapTapEntry();
Game knightEntry();
Game interloperEntry();
FileFormat simfileFormat();
FileFormat tiledFormat();

} // namespace tricade
