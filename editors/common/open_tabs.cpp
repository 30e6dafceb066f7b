#include "editors/common/open_tabs.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QPointer>

namespace tricade {
namespace {

constexpr auto openTabsSetting = "openTabs";

QJsonArray storedTabs(const UserSettings& settings) {
    QJsonArray tabs;
    for (const auto& tab :
         QJsonDocument::fromJson(settings.stored().value(openTabsSetting).toString().toUtf8()).array()) {
        if (isFile(tab.toObject().value("path").toString()))
            tabs << tab;
    }
    return tabs;
}

} // namespace

OpenTabs::OpenTabs(Workspace& workspace) {
    for (const Editor* editor : workspace.editors())
        m_tabs.push_back({workspace.documents().pointerTo(editor->document()),
                          workspace.tabs().kindOf(*editor)->id(), editor->viewState(),
                          editor == workspace.currentEditor()});
}

void OpenTabs::store(UserSettings& settings) const {
    QJsonArray tabs;
    for (const Tab& tab : m_tabs) {
        if (!tab.document->stored().hash.isEmpty())
            tabs << QJsonObject{{"path", tab.document->path()},
                                {"type", tab.typeId},
                                {"view", tab.view},
                                {"current", tab.isCurrent}};
    }
    settings.stored().setValue(openTabsSetting,
                               QString::fromUtf8(QJsonDocument(tabs).toJson(QJsonDocument::Compact)));
}

int OpenTabs::storedCount(const UserSettings& settings) {
    return static_cast<int>(storedTabs(settings).size());
}

void OpenTabs::restore(Workspace& workspace, const UserSettings& settings) {
    QPointer<Editor> current;
    for (const auto& stored : storedTabs(settings)) {
        const QJsonObject tab = stored.toObject();
        const QString type = tab.value("type").toString();
        Editor* editor =
            workspace.kindOf(type) ? workspace.open(type, tab.value("path").toString()) : nullptr;
        if (editor)
            editor->restoreViewState(tab.value("view").toObject());
        if (tab.value("current").toBool())
            current = editor;
    }
    if (current)
        workspace.turnTo(current->document());
}

} // namespace tricade
