#pragma once

#include <QQuickItem>
#include <QQuickWidget>

namespace tricade::test {

inline QQuickItem* findItem(QQuickItem* parent, const QString& name) {
    for (QQuickItem* child : parent->childItems()) {
        if (QQuickItem* found = child->objectName() == name ? child : findItem(child, name))
            return found;
    }
    return nullptr;
}

/// The middle of the home screen's item of that name.
inline QPoint placeOnHome(const QQuickWidget& home, const QString& name) {
    const QQuickItem* item = findItem(home.rootObject(), name);
    return item->mapToScene(item->boundingRect().center()).toPoint();
}

} // namespace tricade::test
