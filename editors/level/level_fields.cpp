#include "editors/level/level_fields.h"

#include "editors/level/steps_dialog.h"
#include "games/engine/look/plain_text.h"
#include "games/knight/content/wires.h"

#include <QAbstractSpinBox>
#include <QMenu>
#include <QPushButton>

namespace tricade::knight {
namespace {

QList<tiling::Choice> enemyChoices(const LevelDocument& document) {
    QList<tiling::Choice> choices;
    for (const QString& name : document.enemies().names())
        choices << tiling::Choice{name, name};
    return choices;
}

QWidget* addWires(tiling::PropertyForm& form, const Field& field, const LevelDocument& document,
                  const EditProperties& edit) {
    form.hideWhere(isWireProperty);
    auto* button = new QPushButton;
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    const auto nameOfThing = [&document](const Thing& thing) {
        return placeOf(thing, document.map().bounds().topLeft());
    };
    QObject::connect(menu, &QMenu::aboutToShow, button, [=, &document] {
        menu->clear();
        const auto level = document.level();
        for (const Thing& thing : level->things) {
            if (!canBeSetOff(thing.kind))
                continue;
            QAction* action = menu->addAction(nameOfThing(thing));
            action->setCheckable(true);
            action->setChecked(wiresOf(form.values()).contains(thing.objectId));
            QObject::connect(action, &QAction::triggered, button, [=, id = thing.objectId](bool on) {
                edit(field.label, [&](tilemap::Properties& properties) {
                    QList<int> wires = wiresOf(properties);
                    wires.removeAll(id);
                    setWires(properties, on ? wires << id : wires);
                });
            });
        }
    });
    return form.inspector().addWidget(field.label, button, [=] {
        const auto count = static_cast<int>(wiresOf(form.values()).size());
        button->setText(count == 0 ? Tr::tr("Nothing") : Tr::tr("%n thing(s)", nullptr, count));
    });
}

QWidget* addEnemyList(tiling::PropertyForm& form, const Field& field, const LevelDocument& document,
                      const EditProperties& edit) {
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
            edit(field.name,
                 [&](tilemap::Properties& properties) { properties.setText(field.name, list.join(',')); });
        });
    }
    return form.inspector().addWidget(field.label, button,
                                      [=] { button->setText(withoutMnemonics(chosen().join(", "))); });
}

QWidget* addSteps(tiling::PropertyForm& form, const Field& field, const EditProperties& edit) {
    QLabel* summary = plainLabel({});
    summary->setWordWrap(true);
    form.inspector().addWidget({}, summary,
                               [form, field, summary] { summary->setText(form.values().text(field.name)); });
    return form.inspector().addButton(Tr::tr("Edit the Steps…"), [form, field, edit] {
        if (const auto steps =
                askForSteps(form.inspector().window(), parseSteps(form.values().text(field.name)).steps))
            edit(field.name, [&](tilemap::Properties& properties) {
                properties.setText(field.name, writeSteps(*steps));
            });
    });
}

QWidget* addField(tiling::PropertyForm& form, const Field& field, const LevelDocument& document,
                  const EditProperties& edit) {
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
    case Field::Type::EnemyList: return addEnemyList(form, field, document, edit);
    case Field::Type::Wires: return addWires(form, field, document, edit);
    case Field::Type::Steps: break;
    }
    return addSteps(form, field, edit);
}

} // namespace

void addFields(tiling::PropertyForm& form, const std::vector<Field>& fields, const LevelDocument& document,
               const EditProperties& edit) {
    for (const Field& field : fields) {
        form.hide(field.name);
        QWidget* control = addField(form, field, document, edit);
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
