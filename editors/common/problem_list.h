#pragma once

#include "games/core/problem.h"

#include <QListWidget>
#include <QSet>

#include <functional>

namespace tricade {

class UserSettings;

/// Errors and warnings, each with its fix if it has one, and then the hints, which start folded away.
class ProblemList : public QListWidget {
    Q_OBJECT
public:
    explicit ProblemList(UserSettings& settings, QWidget* parent = nullptr);

    /// Which hints have been dismissed is remembered under `file`.
    void setProblems(Problems problems, const QString& file);
    QSize sizeHint() const override { return {190, 150}; }

signals:
    void problemChosen(const tricade::Problem& problem);
    void fixChosen(const tricade::Problem& problem);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Row {
        std::function<void()> choose;
        /// What it is dismissed by, if it is a hint.
        QString hintKey;
    };

    void showProblems();
    void addProblems(const std::vector<const Problem*>& problems);
    void addHints(const std::vector<const Problem*>& hints);
    void addRow(const QIcon& icon, const QString& text, Row row);
    void addLink(const QString& icon, const QString& text, std::function<void()> choose);
    void addRemark(const QString& text);
    void choose(int row);
    QString currentHintKey() const;
    void setDismissed(const QSet<QString>& keys);

    UserSettings& m_settings;
    Problems m_problems;
    QString m_file;
    QSet<QString> m_dismissed;
    bool m_showsHints = false;
    std::vector<Row> m_rows;
};

} // namespace tricade
