#include "editors/level/job.h"

namespace tricade::knight {

void Job::Handle::post(std::function<void()> run) const {
    auto unlessStopped = [wanted = m_isWanted, run = std::move(run)] {
        if (*wanted)
            run();
    };
    QMetaObject::invokeMethod(m_job, std::move(unlessStopped), Qt::QueuedConnection);
}

void Job::start(std::function<void(const Handle&)> work) {
    *m_isWanted = false;
    m_isWanted = std::make_shared<std::atomic<bool>>(true);
    m_pool.start([this, handle = Handle(*this), work = std::move(work)] {
        work(handle);
        handle.post([this] { stop(); });
    });
    emit runningChanged();
}

void Job::stop() {
    if (m_isWanted->exchange(false))
        emit runningChanged();
}

} // namespace tricade::knight
