#pragma once

#include "editors/common/workspace.h"

#include <QJsonObject>

namespace tricade {

/// The workspace's tabs at one moment, to be brought back after a restart.
class OpenTabs {
public:
    explicit OpenTabs(Workspace& workspace);

    /// Those that have a file by now: closing a tab may have saved it.
    void store(UserSettings& settings) const;

    static int storedCount(const UserSettings& settings);
    /// Files that are gone are passed over.
    static void restore(Workspace& workspace, const UserSettings& settings);

private:
    struct Tab {
        DocumentPointer document;
        QString typeId;
        QJsonObject view;
        bool isCurrent;
    };

    std::vector<Tab> m_tabs;
};

} // namespace tricade
