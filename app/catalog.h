#pragma once

#include "app/common/game_catalog.h"
#include "editors/common/module.h"

namespace tricade {

using ModuleLister = std::function<std::vector<Module>()>;

/// What the modules bring, editors and all.
class Catalog : public GameCatalog {
public:
    explicit Catalog(const std::vector<Module>& modules);

    const std::vector<EditorKind>& editors() const { return m_editors; }
    const std::vector<ManualPage>& manualPages() const { return m_manualPages; }

    /// What the game's Create button starts; null if there is none.
    const EditorKind* firstEditorOf(const GameModule& game) const;
    /// The editor that edits files of that type, or starts a document from one. `path` is for the message.
    /// Throws FileError.
    const EditorKind& requireEditorFor(const FileType& type, const QString& path) const;

private:
    std::vector<EditorKind> m_editors;
    std::vector<ManualPage> m_manualPages;
};

} // namespace tricade
