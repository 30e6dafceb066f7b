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

QWidget* addWires(tiling::PropertyForm& form, const Field& field, const LevelDocument& document) {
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
                form.edit(Tr::tr("Change %1").arg(field.label), [&](tilemap::Properties& properties) {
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

/// For a list with commas.
QWidget* addList(tiling::PropertyForm& form, const Field& field, QList<tiling::Choice> choices) {
    const auto chosen = [form, field] {
        return form.values().text(field.name, field.usual).replace(", ", ",").split(',', Qt::SkipEmptyParts);
    };
    for (const QString& value : chosen()) {
        if (std::ranges::count(choices, value, &tiling::Choice::value) == 0)
            choices << tiling::Choice{value, value};
    }
    auto* button = new QPushButton;
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    for (const tiling::Choice& choice : std::as_const(choices)) {
        QAction* action = menu->addAction(withoutMnemonics(choice.label));
        action->setCheckable(true);
        QObject::connect(menu, &QMenu::aboutToShow, action,
                         [=] { action->setChecked(chosen().contains(choice.value)); });
        QObject::connect(action, &QAction::triggered, button, [=] {
            QStringList list = chosen();
            if (list.removeAll(choice.value) == 0)
                list << choice.value;
            form.edit(Tr::tr("Change %1").arg(field.label), [&](tilemap::Properties& properties) {
                properties.setText(field.name, list.join(','));
            });
        });
    }
    return form.inspector().addWidget(field.label, button, [=] {
        QStringList labels;
        for (const tiling::Choice& choice : choices) {
            if (chosen().contains(choice.value))
                labels << choice.label;
        }
        button->setText(labels.isEmpty() ? Tr::tr("None") : withoutMnemonics(labels.join(", ")));
    });
}

QWidget* addSteps(tiling::PropertyForm& form, const Field& field, const LevelDocument& document) {
    QLabel* summary = plainLabel({});
    summary->setWordWrap(true);
    form.inspector().addWidget({}, summary,
                               [form, field, summary] { summary->setText(form.values().text(field.name)); });
    return form.inspector().addButton(Tr::tr("Edit the Steps…"), [form, field, &document] {
        if (const auto steps =
                askForSteps(form.inspector().window(), parseSteps(form.values().text(field.name)).steps,
                            *document.level()))
            form.edit(Tr::tr("Change %1").arg(field.label), [&](tilemap::Properties& properties) {
                properties.setText(field.name, writeSteps(*steps));
            });
    });
}

void renameInSteps(tilemap::Map& map, const QString& from, const QString& to) {
    const auto stepsOf = [](const tilemap::MapObject& object) {
        return parseSteps(object.properties.text("steps"));
    };
    for (tilemap::Layer& layer : map.layers) {
        layer.objects.editIf(
            [&](const tilemap::MapObject& object) {
                return std::ranges::count(stepsOf(object).steps, from, &SequenceStep::speaker) > 0;
            },
            [&](tilemap::MapObject& object) {
                ParsedSteps parsed = stepsOf(object);
                for (SequenceStep& step : parsed.steps)
                    step.speaker = step.speaker == from ? to : step.speaker;
                object.properties.setText(
                    "steps", (QStringList(writeSteps(parsed.steps)) + parsed.badLines).join('\n'));
            });
    }
}

/// The lines of a character follow it to its new name, unless another has the old one too.
QWidget* addSpeakerName(tiling::PropertyForm& form, const Field& field, LevelDocument& document) {
    const auto name = [form, field] { return form.values().text(field.name); };
    const auto rename = [=, &document](const QString& typed) {
        const QString old = speakerName(name());
        const QString step = Tr::tr("Change %1").arg(field.label);
        if (typed == name())
            return;
        document.undoStack().beginMacro(step);
        form.edit(step, [&](tilemap::Properties& properties) { properties.setText(field.name, typed); });
        if (!old.isEmpty() && !speakerName(typed).isEmpty() &&
            std::ranges::count(document.level()->characters, old, &Character::name) == 0)
            document.edit(step, [&](tilemap::Map& map) { renameInSteps(map, old, speakerName(typed)); });
        document.undoStack().endMacro();
    };
    return form.inspector().addText(field.label, {name, rename});
}

QWidget* addField(tiling::PropertyForm& form, const Field& field, LevelDocument& document,
                  const MediaChooser& media) {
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
    case Field::Type::Speaker: return addSpeakerName(form, field, document);
    case Field::Type::Choices: return addList(form, field, choices);
    case Field::Type::EnemyList: return addList(form, field, enemyChoices(document));
    case Field::Type::Look:
        return form.addChoice(field.label, field.name,
                              QList<tiling::Choice>{{heroLook, Tr::tr("The hero")}} + enemyChoices(document));
    case Field::Type::Picture:
        media.addField(form.inspector(), field.label, MediaKind::Picture,
                       form.bindFile(field.label, field.name), Tr::tr("As it looks"));
        return nullptr;
    case Field::Type::Wires: return addWires(form, field, document);
    case Field::Type::Steps: break;
    }
    return addSteps(form, field, document);
}

} // namespace

void addFields(tiling::PropertyForm& form, const std::vector<Field>& fields, LevelDocument& document,
               const MediaChooser& media) {
    for (const Field& field : fields) {
        form.hide(field.name);
        QWidget* control = addField(form, field, document, media);
        if (!control)
            continue;
        if (!field.onlyFor.isEmpty()) {
            const auto follow = [form, field, control, kind = fields.front()] {
                control->setEnabled(form.values().text(kind.name, kind.usual) == field.onlyFor);
            };
            QObject::connect(&document, &Document::changed, control, follow);
            follow();
        }
        control->setToolTip(field.help);
        if (auto* number = qobject_cast<QAbstractSpinBox*>(control))
            number->setSpecialValueText(field.zero);
    }
}

} // namespace tricade::knight
