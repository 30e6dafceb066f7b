#pragma once

#include "games/engine/game_module.h"
#include "games/project/command.h"

namespace tricade {

/// The games, their kinds of file and their commands: all that playing and the command line need.
class GameCatalog {
public:
    GameCatalog(std::vector<GameModule> games, const std::vector<FileTypePointer>& otherTypes,
                std::vector<Command> commands);

    const std::vector<GameModule>& games() const { return m_games; }
    const FileTypes& types() const { return m_types; }
    const std::vector<Command>& commands() const { return m_commands; }

    // These are null if there is none.
    const GameModule* gameWithId(const QString& id) const;
    const GameModule* gameOf(const FileType& type) const;

    // These throw FileError.
    const GameModule& gameOf(const Replay& replay) const;
    /// For any playable file, replays too.
    SessionFactory sessionFor(PlayRequest request) const;

private:
    std::vector<GameModule> m_games;
    FileTypes m_types;
    std::vector<Command> m_commands;
};

/// A folder, or a project's manifest.
bool isProjectPath(const QString& path);
/// By its extension.
bool isGameFilePath(const QString& path);

} // namespace tricade
