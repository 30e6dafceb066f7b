#pragma once

#include <QStandardPaths>

namespace tricade {

/// Where whatever belongs to the user, and to no project, is kept.
inline QString profileFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
}

} // namespace tricade
