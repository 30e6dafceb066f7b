#pragma once

#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <functional>
#include <memory>

namespace tricade::knight {

/// Long work on another thread, which can be dropped at any moment without waiting for it.
class Job : public QObject {
    Q_OBJECT
public:
    /// What the work holds of its job. It may be used on any thread.
    class Handle {
    public:
        bool isWanted() const { return *m_isWanted; }
        std::function<bool()> keepGoing() const {
            return [wanted = m_isWanted] { return wanted->load(); };
        }
        /// Runs it on the job's own thread, unless the job has been stopped by then.
        void post(std::function<void()> run) const;

    private:
        friend Job;
        explicit Handle(Job& job) : m_job(&job), m_isWanted(job.m_isWanted) {}

        Job* m_job;
        std::shared_ptr<std::atomic<bool>> m_isWanted;
    };

    ~Job() override { *m_isWanted = false; }

    bool isRunning() const { return *m_isWanted; }
    /// It takes the place of any that is running.
    void start(std::function<void(const Handle&)> work);
    void stop();

signals:
    void runningChanged();

private:
    std::shared_ptr<std::atomic<bool>> m_isWanted = std::make_shared<std::atomic<bool>>(false);
    /// Last, because it waits for the work.
    QThreadPool m_pool;
};

} // namespace tricade::knight
