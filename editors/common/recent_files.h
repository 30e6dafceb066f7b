#pragma once

#include "games/core/files.h"
#include "games/engine/user_settings.h"

namespace tricade {

/// The files last opened or saved, newest first.
class RecentFiles {
public:
    explicit RecentFiles(UserSettings& settings) : m_settings(settings) {}

    QStringList paths() const { return m_settings.stored().value(key).toStringList(); }

    void note(const QString& path) {
        QStringList recent = paths();
        if (isBuiltIn(path) || recent.value(0) == path)
            return;
        recent.removeAll(path);
        recent.prepend(path);
        m_settings.stored().setValue(key, recent.mid(0, mostKept));
    }

private:
    static constexpr auto key = "recentFiles";
    static constexpr int mostKept = 10;

    UserSettings& m_settings;
};

} // namespace tricade
