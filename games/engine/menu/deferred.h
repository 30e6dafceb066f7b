#pragma once

#include <QApplication>
#include <QTimer>
#include <QWidget>

#include <functional>

// A dialog runs the event loop while the code that opened it waits. These keep that code's widgets alive.
namespace tricade {

/// Runs what a click asks for once the click is over, since that may delete the button. It is dropped if
/// other input has meanwhile opened a dialog or left the button's page.
inline void runAfterClick(QWidget* clicked, std::function<void()> action) {
    QMetaObject::invokeMethod(
        clicked,
        [clicked, action = std::move(action), dialog = QApplication::activeModalWidget()] {
            if (QApplication::activeModalWidget() == dialog && clicked->isVisibleTo(clicked->window()))
                action();
        },
        Qt::QueuedConnection);
}

/// In place of deleteLater, for a part of the window that may have opened a dialog.
inline void deleteOnceNoDialogIsOpen(QObject* part) {
    if (QApplication::activeModalWidget())
        QTimer::singleShot(std::chrono::milliseconds(100), part, [part] { deleteOnceNoDialogIsOpen(part); });
    else
        part->deleteLater();
}

} // namespace tricade
