#include "editors/map/lab/rule_form.h"

#include "games/engine/look/plain_text.h"
#include "games/engine/look/theme.h"
#include "games/engine/menu/inspector.h"
#include "games/interloper/content/rule_table.h"
#include "games/interloper/menu/rule_names.h"

#include <QLineEdit>
#include <QVBoxLayout>

namespace tricade::interloper {

RuleForm::RuleForm(RulesDocument& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_presetRules(document.file().mix.presetRules()),
      m_search(new QLineEdit), m_rules(new Inspector) {
    auto* head = new Inspector;
    head->addText(tr("Name"), {[this] { return m_document.file().title; },
                               [this](const QString& title) {
                                   m_document.edit(tr("Change the name"),
                                                   [&](RuleFile& file) { file.title = title; });
                               }});
    const std::vector<Preset> all = presets();
    QStringList labels;
    for (const Preset& preset : all)
        labels << preset.title;
    QWidget* start = head->addChoice(
        tr("Start from"), labels,
        {[this, all] {
             return static_cast<int>(std::ranges::find(all, m_document.file().mix.preset, &Preset::id) -
                                     all.begin());
         },
         [this, all](int index) {
             m_document.edit(tr("Start from %1").arg(all[index].title),
                             [&](RuleFile& file) { file.mix = RuleMix::of(all[index]); });
         }});
    if (auto* box = qobject_cast<QComboBox*>(start)) {
        showRuleIds(*box);
        for (int index = 0; index < box->count(); ++index)
            box->setItemData(index, all[index].id, ruleIdRole);
    }
    m_search->setPlaceholderText(tr("Find a rule"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    head->addWidget({}, m_search);
    head->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    head->setFixedHeight(head->widget()->sizeHint().height() + 4);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(head);
    layout->addWidget(m_rules);
    listRules();
    connect(m_search, &QLineEdit::textChanged, this, &RuleForm::listRules);
    connect(&document, &Document::changed, this, [this, head] {
        m_presetRules = m_document.file().mix.presetRules();
        head->refresh();
        m_rules->refresh();
    });
}

void RuleForm::startSearch() {
    m_search->setFocus();
    m_search->selectAll();
}

void RuleForm::listRules() {
    m_rules->clear();
    std::optional<RuleGroup> group;
    for (const Rule& rule : ruleTable()) {
        if (!QStringList{rule.id, rule.name, rule.sentence, titleOf(rule.group)}.join(' ').contains(
                m_search->text().trimmed(), Qt::CaseInsensitive))
            continue;
        if (std::exchange(group, rule.group) != rule.group)
            m_rules->addHeading(titleOf(rule.group));
        addRule(rule);
    }
    if (!group)
        m_rules->addNote(tr("No rule has those words."));
}

void RuleForm::addRule(const Rule& rule) {
    const auto get = [this, rule] { return rule.get(m_document.file().mix.rules); };
    const auto set = [this, rule](int value) {
        m_document.edit(
            tr("Change %1").arg(rule.name), [&](RuleFile& file) { rule.set(file.mix.rules, value); },
            rule.kind == RuleKind::Number ? rule.id : QString());
    };
    QStringList options;
    for (const Rule::Option& option : rule.options)
        options << option.name;
    QWidget* field = rule.kind == RuleKind::Switch ? m_rules->addToggle(rule.name, {get, set})
                     : rule.kind == RuleKind::Choice
                         ? m_rules->addChoice(rule.name, options, {get, set})
                         : m_rules->addInteger(rule.name, {double(rule.low), double(rule.high)}, {get, set});
    field->setAccessibleDescription(rule.sentence);
    QLabel* note = plainLabel({});
    note->setWordWrap(true);
    note->setContentsMargins(0, 0, 0, 5);
    m_rules->addWidget({}, note, [=, this] {
        const int original = rule.get(m_presetRules);
        const QString text = get() == original
                                 ? rule.sentence
                                 : tr("%1 The preset has: %2.").arg(rule.sentence, rule.describe(original));
        if (text != note->text())
            note->setStyleSheet("font-size: 12px; color: " +
                                (get() == original ? theme::dimText : theme::icterine).name());
        note->setText(text);
    });
}

} // namespace tricade::interloper
