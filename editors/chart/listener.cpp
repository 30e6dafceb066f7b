#include "editors/chart/listener.h"

#include "games/core/file_error.h"

namespace tricade::taptap {

Listener::Listener(const ChartCursor& cursor, QObject* parent)
    : QObject(parent), m_cursor(cursor), m_progress(std::make_shared<WorkProgress>()) {
    m_timer.setInterval(std::chrono::milliseconds(100));
    connect(&m_timer, &QTimer::timeout, this, &Listener::poll);
    connect(&cursor.document(), &Document::changed, this, &Listener::followMusic);
    connect(&cursor, &ChartCursor::chartSwitched, this, &Listener::followMusic);
    followMusic();
}

Listener::~Listener() {
    m_progress->cancelled = true;
}

std::optional<double> Listener::progress() const {
    return m_timer.isActive() ? std::optional(std::max(0.0, m_progress->done.load())) : std::nullopt;
}

void Listener::followMusic() {
    const QString file = m_cursor.document().musicFile(m_cursor.chart());
    if (std::exchange(m_file, file) == file)
        return;
    m_progress->cancelled = true;
    m_progress = std::make_shared<WorkProgress>();
    m_features.reset();
    m_work = {};
    m_timer.stop();
    if (!file.isEmpty()) {
        m_work = std::async(std::launch::async, [file, progress = m_progress] {
            auto features = listenTo(file, [&](double done) {
                progress->done = done;
                return !progress->cancelled;
            });
            return features ? std::make_shared<const AudioFeatures>(std::move(*features)) : nullptr;
        });
        m_timer.start();
    }
    emit changed();
}

void Listener::poll() {
    if (m_work.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        m_timer.stop();
        try {
            m_features = m_work.get();
        } catch (const FileError&) {
            // The problem list says what is wrong with the music.
            m_features.reset();
        }
    }
    emit changed();
}

std::shared_ptr<const AudioFeatures> Listener::waitForFeatures(QWidget* dialogParent) {
    followMusic();
    if (!m_work.valid())
        throw FileError(m_cursor.document().title(),
                        tr("has no music to listen to. Choose it in the Song panel."));
    const auto wait = [work = m_work, listening = m_progress](WorkProgress& shown) {
        while (!shown.cancelled && work.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready)
            shown.done = listening->done.load();
    };
    if (!runInBackground(dialogParent, tr("Listening to the music…"), wait) || !m_work.valid())
        return nullptr;
    poll();
    return m_work.get();
}

} // namespace tricade::taptap
