#pragma once

#include "editors/common/editor.h"
#include "games/core/file_error.h"

namespace tricade::interloper {

/// For lists of choices, which do without a project that cannot be opened.
inline std::optional<Project> ownProject(const EditorContext& context) {
    try {
        return context.project();
    } catch (const FileError&) {
        return std::nullopt;
    }
}

} // namespace tricade::interloper
