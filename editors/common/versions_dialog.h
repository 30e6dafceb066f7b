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

/// Lists the file's versions, with how each differs from `unsavedChanges`, or from the file if that is empty.
/// `kind` is null for a file that has no editor. Nothing if the user cancels. Throws FileError.
std::optional<VersionChoice> chooseVersion(QWidget* parent, const QString& path, const EditorKind* kind,
                                           const Document::Serializer& unsavedChanges);

} // namespace tricade
