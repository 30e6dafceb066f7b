#include "editors/map/needs_picker.h"

#include "editors/map/explanation_text.h"
#include "games/interloper/content/rule_table.h"

#include <QMenu>

namespace tricade::interloper {

NeedsPicker::NeedsPicker(QWidget* parent) : QPushButton(parent) {
    setMenu(new QMenu(this));
    menu()->setToolTipsVisible(true);
    setAutoDefault(false);
    setToolTip(tr("The rules without which the par cannot be made"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setStyleSheet("text-align: left");
    connect(menu(), &QMenu::aboutToShow, this, &NeedsPicker::fillMenu);
    setNeeds({}, {});
}

void NeedsPicker::setNeeds(const QStringList& ids, const Rules& rules) {
    m_needs = ids;
    m_rules = rules;
    setText(ids.isEmpty() ? tr("No rule") : ruleNames(ids));
    setAccessibleDescription(text());
}

void NeedsPicker::fillMenu() {
    menu()->clear();
    Rules offered = m_rules;
    for (const Rule& rule : rulesNamed(m_needs))
        rule.set(offered, 1);
    std::optional<RuleGroup> group;
    for (const Rule& rule : switchesOn(offered)) {
        if (std::exchange(group, rule.group) != rule.group)
            menu()->addSeparator();
        QAction* action = menu()->addAction(rule.name);
        action->setToolTip(rule.sentence);
        action->setCheckable(true);
        action->setChecked(m_needs.contains(rule.id));
        connect(action, &QAction::triggered, this, [this, id = rule.id](bool isNeeded) {
            QStringList ids = m_needs;
            ids.removeAll(id);
            setNeeds(isNeeded ? ids << id : ids, m_rules);
            emit picked();
        });
    }
}

} // namespace tricade::interloper
