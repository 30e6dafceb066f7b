#pragma once

#include <QApplication>

#include <functional>

namespace tricade {

/// Runs what a click asks for once the click is over, since that may delete the button. It is dropped if an
/// earlier click has opened a dialog meanwhile, because it could take that dialog's page from under it.
inline void runAfterClick(QObject* context, std::function<void()> action) {
    QMetaObject::invokeMethod(
        context,
        [action = std::move(action), dialog = QApplication::activeModalWidget()] {
            if (QApplication::activeModalWidget() == dialog)
                action();
        },
        Qt::QueuedConnection);
}

} // namespace tricade
