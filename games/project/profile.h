#pragma once

#include "games/project/scores.h"
#include "games/project/user_folders.h"

#include <QDateTime>
#include <QObject>
#include <QSqlDatabase>

namespace tricade {

/// The player's scores and replays, which belong to no project.
class Profile : public QObject, public ScoreKeeper {
    Q_OBJECT
public:
    /// Touches nothing until it is first asked.
    explicit Profile(QString folder = profileFolder(), QObject* parent = nullptr);
    ~Profile() override;

    const QString& folder() const override { return m_folder; }

    Scores scores(const ScoreTable& table) const override;
    std::optional<Replay> bestReplay(const ScoreTable& table) const override;
    void record(const ScoreTable& table, double score, Outcome outcome, const Replay& replay) override;

    std::vector<Run> runs(const ScoreTable& table, int most) const override;
    std::vector<Run> runsOfGame(const QString& game, int most) const override;
    /// Puts the runs under each key into the table of the key that it maps to.
    void moveTables(const QMap<QString, QString>& keys);
    /// The best run of each table, starting with the table last played.
    std::vector<Run> bestRuns(int most) const;

signals:
    void changed();
    /// Play goes on, but the player should know.
    void trouble(const QString& message) const;

private:
    QSqlDatabase database() const;
    bool openDatabase(const QString& path) const;
    bool addResults(QSqlDatabase& db) const;
    std::vector<Run> selectRuns(const QString& rest, const QVariantList& values) const;
    std::optional<Run> bestRun(const ScoreTable& table) const;

    QString m_folder;
    QString m_connection;
};

} // namespace tricade
