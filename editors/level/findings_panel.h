#pragma once

#include "editors/level/bot_trial.h"
#include "editors/level/skip_hunt.h"

#include <QWidget>

class QListWidget;

namespace tricade::knight {

/// Lists what the hunt and the bots have found.
class FindingsPanel : public QWidget {
    Q_OBJECT
public:
    FindingsPanel(const LevelDocument& document, SkipHunt& hunt, BotTrial& trial);

signals:
    void placeChosen(tricade::Vec feet);
    void trailChosen(const tricade::knight::Script& trail);

private:
    struct Target {
        std::optional<Vec> place;
        std::optional<Script> trail;
    };

    void refresh();
    void listHunt();
    void listFinding(const Finding& finding);
    void listTrial(const PlaytestReport& report);
    void addHeading(const QString& text);
    void addLine(const QString& text, const QString& icon = {}, const QColor& colour = {},
                 Target target = {});
    QString cellText(Vec feet) const;
    QString nameOf(const Mark& mark) const;

    const LevelDocument& m_document;
    SkipHunt& m_hunt;
    BotTrial& m_trial;
    QListWidget* m_list;
    /// For each row.
    std::vector<Target> m_targets;
};

QString labelOf(Skill skill);
/// "250 ms", with the moves that it took.
QString windowText(const TimedJump& jump);
/// Red for a window that few will hit, amber for one that takes care.
QColor colourOfWindow(Ticks window);

} // namespace tricade::knight
