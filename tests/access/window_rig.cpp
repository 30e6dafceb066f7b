#include "tests/access/window_rig.h"

#include <QQuickItem>
#include <QQuickWidget>

namespace tricade::test {
namespace {

QQuickItem* findHomeItem(QQuickItem* parent, const QString& name) {
    for (QQuickItem* child : parent->childItems()) {
        if (QQuickItem* found = child->objectName() == name ? child : findHomeItem(child, name))
            return found;
    }
    return nullptr;
}

} // namespace

void whenAskedForAPress(const std::function<void(QDialog&)>& answer) {
    whenDialogOpens([answer](QDialog& dialog) {
        if (dialog.objectName() == "pressDialog")
            answer(dialog);
        else
            whenAskedForAPress(answer);
    });
}

bool WindowRig::showAt(QSize size) {
    // A newcomer's first song would wait for a key.
    if (profile().runsOfGame("taptap", 1).empty())
        profile().record({"taptap/classic/easy", "Classic"}, 0, Outcome::Lost, {.game = "taptap"});
    showHome();
    if (!showWindow(*this))
        return false;
    resize(size);
    return QTest::qWaitFor(
        [&] {
            const int x = placeOf("play-interloper").x();
            return x > size.width() * 2 / 3 && x < size.width();
        },
        patienceMillis);
}

QPoint WindowRig::placeOf(const QString& name) const {
    const QQuickItem* item = findHomeItem(findChild<QQuickWidget*>("home")->rootObject(), name);
    return item->mapToScene(item->boundingRect().center()).toPoint();
}

QString WindowRig::presses() {
    QStringList names;
    const QJsonArray inputs = session().replay().inputs;
    for (const auto& value : inputs) {
        if (const QJsonObject input = value.toObject(); input.contains("press"))
            names << input["press"].toString() + (input["player"].toInt() == 1 ? "2" : "");
    }
    return names.join(' ');
}

} // namespace tricade::test
