#include "games/engine/menu/background_work.h"

#include "games/core/tr.h"
#include "games/engine/look/plain_text.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QProgressDialog>
#include <QTimer>

#include <future>

namespace tricade {

bool runInBackground(QWidget* parent, const QString& label, const std::function<void(WorkProgress&)>& work,
                     std::chrono::milliseconds dialogAfter) {
    using namespace std::chrono_literals;
    constexpr int progressSteps = 1000;

    WorkProgress progress;
    auto finished = std::async(std::launch::async, [&] { work(progress); });
    if (finished.wait_for(dialogAfter) != std::future_status::ready) {
        QProgressDialog dialog({}, Tr::tr("Cancel"), 0, 0, parent);
        dialog.setWindowTitle(QCoreApplication::applicationName());
        dialog.setLabel(plainLabel(label));
        dialog.setAutoReset(false);
        dialog.setWindowModality(Qt::ApplicationModal);
        dialog.show();
        QEventLoop loop;
        QTimer poll;
        QObject::connect(&poll, &QTimer::timeout, &loop, [&] {
            progress.cancelled = dialog.wasCanceled();
            if (progress.cancelled || finished.wait_for(0ms) == std::future_status::ready) {
                loop.quit();
            } else if (progress.done >= 0) {
                dialog.setMaximum(progressSteps);
                dialog.setValue(static_cast<int>(progress.done * progressSteps));
            }
        });
        poll.start(15ms);
        loop.exec();
    }
    finished.get();
    return !progress.cancelled;
}

} // namespace tricade
