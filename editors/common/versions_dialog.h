#pragma once

#include "editors/common/editor.h"
#include "games/project/versions.h"

#include <optional>

namespace tricade {

struct VersionChoice {
    enum class Use { OpenCopy, Restore };

    Version version;
    Use use;
};

/// Lists the file's versions, with how each differs from its open document, or from the file if that has no
/// unsaved changes. `kind` is null for a file that has no editor. Nothing if the user cancels. Throws
/// FileError.
std::optional<VersionChoice> chooseVersion(QWidget* parent, const DocumentStore& store, const QString& path,
                                           const EditorKind* kind);

} // namespace tricade
