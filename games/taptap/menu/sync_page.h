#pragma once

#include "games/taptap/listening/sync_check.h"
#include "games/taptap/menu/play_choices.h"
#include "games/taptap/menu/scaled_page.h"
#include "games/taptap/scene/option_row.h"

#include <QFutureWatcher>

class QTreeWidget;

namespace tricade::taptap {

/// Measures some songs' music against their steps, on other threads, and offers to correct them.
class SyncPage : public SubPage {
    Q_OBJECT

public:
    /// `usual` is how a pack is taken to be synced if it does not say.
    SyncPage(PlayChoices& choices, const QString& subject, const std::vector<const SongEntry*>& songs,
             PackSync usual);
    ~SyncPage() override;

    bool isMeasuring() const { return m_results.size() < m_songCount; }

protected:
    void paintPage(QPainter& painter) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Measured {
        /// Why it could not be measured; empty if it was.
        QString trouble;
        SyncFinding finding;
        /// Of the charts that the finding is about.
        QStringList hashes;
        /// What is allowed for without a correction.
        Micros bias{};
        double seconds = 0;
    };

    static Measured measure(const QString& path, PackSync usual, const std::atomic<bool>& isCancelled);
    int chosen() const;
    std::optional<Micros> correctionOf(const Measured& song) const;
    /// What a player is left with, as things stand; nothing if that is not known.
    std::optional<Micros> leftOver(const Measured& song) const;
    bool isOff(const Measured& song) const;
    QString verdictOn(const Measured& song) const;
    /// Keeps what was found for those songs, or forgets their corrections.
    void correct(const QList<int>& songs, bool keeps);
    void refresh();
    void paintGraph(QPainter& painter, const QRectF& area, const Measured& song) const;

    PlayChoices& m_choices;
    QString m_subject;
    qsizetype m_songCount = 0;
    QMap<int, Measured> m_results;
    QTreeWidget* m_list;
    OptionRow* m_keep;
    OptionRow* m_forget;
    OptionRow* m_forgetAll;
    OptionRow* m_keepAll;
    std::shared_ptr<std::atomic<bool>> m_isCancelled = std::make_shared<std::atomic<bool>>(false);
    QFutureWatcher<Measured> m_work;
};

} // namespace tricade::taptap
