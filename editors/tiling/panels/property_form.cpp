#include "editors/tiling/panels/property_form.h"

#include "editors/common/form_dialog.h"
#include "games/core/tr.h"
#include "games/engine/look/icons.h"
#include "games/engine/look/plain_text.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QToolButton>

namespace tricade::tiling {
namespace {

QString summaryOf(const Property& property) {
    if (property.type != PropertyType::Class && property.type != PropertyType::List)
        return QString(property.value).replace('\n', "\\n");
    QStringList parts;
    for (const Property& member : property.members)
        parts << (member.name.isEmpty() ? QString() : member.name + ": ") + summaryOf(member);
    return '{' + parts.join(", ") + '}';
}

/// What was typed, as a file would spell it; nothing if it is no value of that type.
std::optional<QString> spelledValue(const Property& old, const QString& typed) {
    const Property entered{.value = typed};
    switch (old.type) {
    case PropertyType::Int:
    case PropertyType::Object:
        return entered.toInt() ? std::optional(QString::number(*entered.toInt())) : std::nullopt;
    case PropertyType::Float: {
        const auto number = Property{.value = QString(typed).replace(',', '.')}.toNumber();
        return number ? std::optional(numberText(*number)) : std::nullopt;
    }
    case PropertyType::Bool:
        return entered.toBool() ? std::optional<QString>(*entered.toBool() ? "true" : "false") : std::nullopt;
    case PropertyType::Colour:
        return typed.isEmpty()      ? std::optional(typed)
               : parseColour(typed) ? std::optional(colourText(*parseColour(typed)))
                                    : std::nullopt;
    default: return old.value.contains('\n') ? QString(typed).replace("\\n", "\n") : typed;
    }
}

} // namespace

template <class Value>
Inspector::Binding<Value> PropertyForm::bind(const QString& label, const QString& key,
                                             const std::function<Value(const Properties&)>& get,
                                             const std::function<void(Properties&, Value)>& set) {
    hide(key);
    return {[access = m_access, get] { return get(access.read()); },
            [access = m_access, label, set](Value value) {
                access.edit(Tr::tr("Change %1").arg(label),
                            [&](Properties& properties) { set(properties, value); });
            }};
}

QWidget* PropertyForm::addText(const QString& label, const QString& key, const QString& fallback) {
    return m_inspector.addText(label,
                               bind<QString>(
                                   label, key, [=](const Properties& all) { return all.text(key, fallback); },
                                   [=](Properties& all, const QString& value) { all.setText(key, value); }));
}

QWidget* PropertyForm::addInteger(const QString& label, const QString& key, const Inspector::Range& range,
                                  int fallback) {
    return m_inspector.addInteger(label, range,
                                  bind<int>(
                                      label, key,
                                      [=](const Properties& all) { return all.integer(key, fallback); },
                                      [=](Properties& all, int value) { all.setInteger(key, value); }));
}

QWidget* PropertyForm::addNumber(const QString& label, const QString& key, const Inspector::Range& range,
                                 double fallback) {
    return m_inspector.addNumber(label, range,
                                 bind<double>(
                                     label, key,
                                     [=](const Properties& all) { return all.number(key, fallback); },
                                     [=](Properties& all, double value) { all.setNumber(key, value); }));
}

QWidget* PropertyForm::addToggle(const QString& label, const QString& key) {
    return m_inspector.addToggle(label,
                                 bind<bool>(
                                     label, key, [=](const Properties& all) { return all.boolean(key); },
                                     [=](Properties& all, bool value) { all.setBoolean(key, value); }));
}

QWidget* PropertyForm::addChoice(const QString& label, const QString& key, const QList<Choice>& choices,
                                 const QString& fallback) {
    QStringList labels;
    QStringList values;
    for (const Choice& choice : choices) {
        labels << choice.label;
        values << choice.value;
    }
    const auto set = [=](Properties& all, int index) {
        values.value(index).isEmpty() ? all.remove(key) : all.setText(key, values[index]);
    };
    return m_inspector.addChoice(
        label, labels,
        bind<int>(
            label, key, [=](const Properties& all) { return int(values.indexOf(all.text(key, fallback))); },
            set));
}

Inspector::Binding<QString> PropertyForm::bindFile(const QString& label, const QString& key) {
    return bind<QString>(
        label, key, [=](const Properties& all) { return all.file(key); },
        [=](Properties& all, const QString& path) { all.setFile(key, path); });
}

QStringList PropertyForm::remainingSignature() const {
    QStringList signature;
    for (const Property& property : values()) {
        if (!isDescribed(property.name))
            signature << property.name + ':' + nameOf(propertyTypeNames, property.type);
    }
    return signature;
}

void PropertyForm::addRemaining() {
    if (!remainingSignature().isEmpty())
        m_inspector.addHeading(tr("Other properties"));
    for (const Property& property : values()) {
        if (!isDescribed(property.name))
            addCustom(property);
    }
    m_inspector.addButton(tr("Add a Property…"), [form = *this] { form.askForNewProperty(); });
}

void PropertyForm::addCustom(const Property& property) {
    const QString key = property.name;
    auto* edit = new QLineEdit;
    edit->setObjectName(key);
    edit->setAccessibleName(key);
    edit->setToolTip(plainToolTip(key + " (" + nameOf(propertyTypeNames, property.type) + ')'));
    edit->setReadOnly(property.type == PropertyType::Class || property.type == PropertyType::List);
    const auto current = [access = m_access, key] {
        const Properties all = access.read();
        return all.has(key) ? *all.find(key) : Property{key};
    };
    const auto show = [edit, current] {
        edit->setText(summaryOf(current()));
        edit->setCursorPosition(0);
    };
    QObject::connect(edit, &QLineEdit::editingFinished, edit, [=, access = m_access] {
        Property changed = current();
        if (const auto value = spelledValue(changed, edit->text()); value && edit->isModified()) {
            changed.value = *value;
            access.edit(tr("Change %1").arg(key), [&](Properties& all) { all.set(changed); });
        }
        show();
    });
    auto* remove = new QToolButton;
    remove->setIcon(themeIcon("x", theme::dimText));
    remove->setToolTip(tr("Remove this property"));
    remove->setAccessibleName(remove->toolTip());
    remove->setAutoRaise(true);
    QObject::connect(remove, &QToolButton::clicked, remove, [access = m_access, key] {
        access.edit(tr("Remove %1").arg(key), [&](Properties& all) { all.remove(key); });
    });
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(edit);
    layout->addWidget(remove);
    m_inspector.addWidget(m_inspector.fontMetrics().elidedText(key + ' ', Qt::ElideRight, 100), row, show);
}

void PropertyForm::askForNewProperty() const {
    const QList<std::pair<QString, Property>> blanks{
        {tr("Text"), {}},
        {tr("Whole number"), {.type = PropertyType::Int, .value = "0"}},
        {tr("Number"), {.type = PropertyType::Float, .value = "0"}},
        {tr("True or false"), {.type = PropertyType::Bool, .value = "false"}},
        {tr("Colour"), {.type = PropertyType::Colour}},
        {tr("File"), {.type = PropertyType::File}},
        {tr("Object id"), {.type = PropertyType::Object, .value = "0"}}};
    FormDialog dialog(&m_inspector, tr("Add a Property"));
    const QLineEdit* name = dialog.addRow(tr("Name"), new QLineEdit);
    QComboBox* type = dialog.addRow(tr("Type"), new QComboBox);
    for (const auto& blank : blanks)
        type->addItem(blank.first);
    if (dialog.exec() != QDialog::Accepted || name->text().trimmed().isEmpty())
        return;
    Property added = blanks[type->currentIndex()].second;
    added.name = name->text().trimmed();
    m_access.edit(tr("Add %1").arg(added.name), [&](Properties& all) {
        if (!all.has(added.name))
            all.set(added);
    });
}

} // namespace tricade::tiling
