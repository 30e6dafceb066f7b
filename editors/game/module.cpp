#include "editors/game/module.h"

#include "editors/game/game_editor.h"
#include "games/project/shared_types.h"

#include <QFileInfo>

#include <algorithm>

namespace tricade::game {

Module createModule() {
    const auto load = [](const EditorContext&, const SourceFile& file) {
        const auto check = [root = QFileInfo(file.path()).path()](const Manifest& manifest) {
            return manifestProblems(manifest, root);
        };
        return std::make_shared<ManifestDocument>(
            file.path(), parseManifest(file.bytes(largestManifest), file.path()),
            ManifestDocument::Format{serializeManifest, check, &Manifest::media});
    };
    return {.editors = {{.type = manifestType(),
                         .load = load,
                         .edit = editorOn<GameEditor, ManifestDocument>,
                         .manualPage = "sharing"}},
            .manualPages = {{"make-a-game", Tr::tr("Make a game, step by step"), ManualPage::Part::Making},
                            {"sharing", Tr::tr("Chapters and sharing"), ManualPage::Part::Making}}};
}

} // namespace tricade::game
