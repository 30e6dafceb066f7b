#include "tests/support/editor_rig.h"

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

} // namespace

EditorRig::EditorRig(std::vector<EditorKind> kinds)
    : screen(new GameScreen(audio, settings, &scores)),
      workspace(new Workspace(std::move(kinds), {audio, settings, [this] { return project(); },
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
