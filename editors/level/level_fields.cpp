#include "editors/level/level_fields.h"

#include "editors/level/steps_dialog.h"
#include "games/engine/look/plain_text.h"

#include <QAbstractSpinBox>
#include <QMenu>
#include <QPushButton>

namespace tricade::knight {
namespace {

using SetProperty = std::function<void(const tilemap::Property&)>;

QList<tiling::Choice> enemyChoices(const LevelDocument& document) {
    QList<tiling::Choice> choices;
    for (const QString& name : document.enemies().names())
        choices << tiling::Choice{name, name};
    return choices;
}

QWidget* addTarget(tiling::PropertyForm& form, const Field& field, const LevelDocument& document,
                   const SetProperty& set) {
    QList<int> ids{0};
    QStringList labels{Tr::tr("Nothing")};
    const auto level = document.level();
    for (const Thing& thing : level->things) {
        if (canBeSetOff(thing.kind)) {
            ids << thing.objectId;
            labels << placeOf(thing, document.map().bounds().topLeft());
        }
    }
    return form.inspector().addChoice(
        field.label, labels,
        {[form, ids, field] { return std::max<int>(0, ids.indexOf(form.values().integer(field.name))); },
         [=](int index) {
             set({field.name, tilemap::PropertyType::Object, QString::number(ids.value(index))});
         }});
}

QWidget* addEnemyList(tiling::PropertyForm& form, const Field& field, const LevelDocument& document,
                      const SetProperty& set) {
    const auto chosen = [form, field] {
        return form.values().text(field.name, field.usual).replace(", ", ",").split(',', Qt::SkipEmptyParts);
    };
    auto* button = new QPushButton;
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    QStringList names = document.enemies().names() + chosen();
    names.removeDuplicates();
    for (const QString& name : std::as_const(names)) {
        QAction* action = menu->addAction(withoutMnemonics(name));
        action->setCheckable(true);
        QObject::connect(menu, &QMenu::aboutToShow, action,
                         [=] { action->setChecked(chosen().contains(name)); });
        QObject::connect(action, &QAction::triggered, button, [=] {
            QStringList list = chosen();
            if (list.removeAll(name) == 0)
                list << name;
            set({field.name, tilemap::PropertyType::String, list.join(',')});
        });
    }
    return form.inspector().addWidget(field.label, button,
                                      [=] { button->setText(withoutMnemonics(chosen().join(", "))); });
}

QWidget* addSteps(tiling::PropertyForm& form, const Field& field, const SetProperty& set) {
    QLabel* summary = plainLabel({});
    summary->setWordWrap(true);
    form.inspector().addWidget({}, summary,
                               [form, field, summary] { summary->setText(form.values().text(field.name)); });
    return form.inspector().addButton(Tr::tr("Edit the Steps…"), [form, field, set] {
        if (const auto steps =
                askForSteps(form.inspector().window(), parseSteps(form.values().text(field.name)).steps))
            set({field.name, tilemap::PropertyType::String, writeSteps(*steps)});
    });
}

QWidget* addField(tiling::PropertyForm& form, const Field& field, const LevelDocument& document,
                  const SetProperty& set) {
    const Inspector::Range range{field.low, field.high, field.unit, 2,
                                 field.type == Field::Type::Number ? 0.1 : 1};
    QList<tiling::Choice> choices;
    for (int index = 0; index < field.choices.size(); ++index)
        choices << tiling::Choice{field.choices[index], field.choiceLabels[index]};
    switch (field.type) {
    case Field::Type::Text: return form.addText(field.label, field.name, field.usual);
    case Field::Type::Integer: return form.addInteger(field.label, field.name, range, field.usual.toInt());
    case Field::Type::Number: return form.addNumber(field.label, field.name, range, field.usual.toDouble());
    case Field::Type::Toggle: return form.addToggle(field.label, field.name);
    case Field::Type::Choice: return form.addChoice(field.label, field.name, choices, field.usual);
    case Field::Type::Enemy:
        return form.addChoice(field.label, field.name, enemyChoices(document), field.usual);
    case Field::Type::EnemyList: return addEnemyList(form, field, document, set);
    case Field::Type::Target: return addTarget(form, field, document, set);
    case Field::Type::Steps: break;
    }
    return addSteps(form, field, set);
}

} // namespace

void addFields(tiling::PropertyForm& form, const std::vector<Field>& fields, const LevelDocument& document,
               const SetProperty& set) {
    for (const Field& field : fields) {
        form.hide(field.name);
        QWidget* control = addField(form, field, document, set);
        control->setToolTip(field.help);
        if (auto* number = qobject_cast<QAbstractSpinBox*>(control))
            number->setSpecialValueText(field.zero);
    }
}

bool canBeSetOff(ThingKind kind) {
    return kind == ThingKind::Door || kind == ThingKind::Spawner || kind == ThingKind::Sequence ||
           kind == ThingKind::Enemy || kind == ThingKind::Trigger;
}

} // namespace tricade::knight
