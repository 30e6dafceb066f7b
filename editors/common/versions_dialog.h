#pragma once

#include "editors/common/versions.h"

#include <optional>

class QWidget;

namespace tricade {

struct VersionChoice {
    enum class Use { OpenCopy, Restore };

    Version version;
    Use use;
};

/// Lists the file's versions, with how each differs from the file now. Nothing if the user cancels.
std::optional<VersionChoice> chooseVersion(QWidget* parent, const QString& path, bool canOpenCopy);

} // namespace tricade
