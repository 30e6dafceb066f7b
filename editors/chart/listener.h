#pragma once

#include "editors/chart/chart_cursor.h"
#include "games/engine/menu/background_work.h"
#include "games/taptap/listening/audio_features.h"

#include <QTimer>

#include <future>

namespace tricade::taptap {

/// Listens to the current chart's music on another thread, and again whenever that is another file.
class Listener : public QObject {
    Q_OBJECT
public:
    Listener(const ChartCursor& cursor, QObject* parent);
    ~Listener() override;

    /// Null until it is ready, and for music that is missing or cannot be read.
    const AudioFeatures* features() const { return m_features.get(); }
    /// From 0 to 1, while it listens.
    std::optional<double> progress() const;
    /// Waits with the window alive. Null if the user cancels. Throws FileError.
    std::shared_ptr<const AudioFeatures> waitForFeatures(QWidget* dialogParent);

signals:
    void changed();

private:
    void followMusic();
    void poll();

    const ChartCursor& m_cursor;
    QString m_file;
    std::shared_ptr<WorkProgress> m_progress;
    std::shared_future<std::shared_ptr<const AudioFeatures>> m_work;
    std::shared_ptr<const AudioFeatures> m_features;
    QTimer m_timer;
};

} // namespace tricade::taptap
