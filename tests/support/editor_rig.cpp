#include "tests/support/editor_rig.h"

#include "games/project/user_folders.h"

#include <QApplication>
#include <QMenuBar>

namespace tricade::test {
namespace {

QAction* findMenuItem(const QList<QAction*>& actions, const QString& text) {
    for (QAction* action : actions) {
        if (QAction* found = action->menu() ? findMenuItem(action->menu()->actions(), text) : nullptr)
            return found;
        if (!action->menu() && action->iconText().remove(u'…') == text)
            return action;
    }
    return nullptr;
}

std::vector<FileTypePointer> typesOf(const std::vector<EditorKind>& kinds) {
    std::vector<FileTypePointer> types;
    std::ranges::transform(kinds, std::back_inserter(types), &EditorKind::type);
    return types;
}

} // namespace

void pressSave() {
    pressKey(Qt::CTRL | Qt::Key_S);
    // Listed afresh each time, since widgets are deleted during the wait.
    const auto isSaving = [] {
        return std::ranges::any_of(QApplication::allWidgets(), [](QWidget* widget) {
            auto* workspace = qobject_cast<Workspace*>(widget);
            return workspace && !workspace->documents().saves().isEmpty();
        });
    };
    QTRY_VERIFY_WITH_TIMEOUT(!isSaving(), 60'000);
}

EditorRig::EditorRig(const std::vector<EditorKind>& kinds)
    : types(typesOf(kinds)), screen(new GameScreen(audio, settings, &scores)),
      workspace(new Workspace(kinds, {audio, settings, types, profileFolder(), [this] { return project(); },
                                      [this]() -> GameScreen& { return *screen; }})) {
    window.addWidget(workspace);
    window.addWidget(screen);
}

EditorRig::~EditorRig() {
    workspace->stopTest();
    delete screen;
    delete workspace;
}

bool EditorRig::trigger(const QString& text) const {
    QAction* action = findMenuItem(workspace->menuBar()->actions(), text);
    if (!action || !action->isEnabled())
        return false;
    action->trigger();
    workspace->documents().finishSaves();
    return true;
}

bool EditorRig::typeInto(const QString& label, const QString& text) const {
    auto* field = workspace->currentEditor()->findChild<QWidget*>(label);
    if (!field)
        return false;
    field->setFocus();
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Return);
    return true;
}

} // namespace tricade::test
