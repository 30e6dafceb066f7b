#pragma once

#include "editors/common/module.h"

namespace tricade {

using ModuleLister = std::function<std::vector<Module>()>;

/// What the modules bring, gathered for the window and the command line.
class Catalog {
public:
    explicit Catalog(const std::vector<Module>& modules);

    const std::vector<GameModule>& games() const { return m_games; }
    const FileTypes& types() const { return m_types; }
    const std::vector<EditorKind>& editors() const { return m_editors; }
    const std::vector<Command>& commands() const { return m_commands; }
    const std::vector<ManualPage>& manualPages() const { return m_manualPages; }

    // These are null if there is none.
    const GameModule* gameWithId(const QString& id) const;
    const GameModule* gameOf(const FileType& type) const;
    /// What the game's Create button starts.
    const EditorKind* firstEditorOf(const GameModule& game) const;

    // These throw FileError.
    const GameModule& gameOf(const Replay& replay) const;
    /// The editor that edits files of that type, or starts a document from one. `path` is for the message.
    const EditorKind& requireEditorFor(const FileType& type, const QString& path) const;
    /// For any playable file, replays too.
    SessionFactory sessionFor(PlayRequest request) const;

private:
    std::vector<GameModule> m_games;
    FileTypes m_types;
    std::vector<EditorKind> m_editors;
    std::vector<Command> m_commands;
    std::vector<ManualPage> m_manualPages;
};

/// A folder, or a project's manifest.
bool isProjectPath(const QString& path);
/// By its extension.
bool isGameFilePath(const QString& path);

} // namespace tricade
