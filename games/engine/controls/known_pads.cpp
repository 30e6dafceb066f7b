#include "games/engine/controls/known_pads.h"

#include "games/core/enum_names.h"
#include "games/engine/user_settings.h"

namespace tricade {
namespace {

constexpr EnumNames<PadButton, 6> matPartNames{{{PadButton::Left, "left"},
                                                {PadButton::Down, "down"},
                                                {PadButton::Up, "up"},
                                                {PadButton::Right, "right"},
                                                {PadButton::Start, "start"},
                                                {PadButton::Select, "select"}}};

QString groupOfPad(PadModel model) {
    return "pads/" + storedName(model);
}

} // namespace

QString storedName(PadModel model) {
    return model.toString(QUuid::Id128);
}

PadModel padModelFromStoredName(const QString& name) {
    const PadModel model = QUuid::fromRfc4122(QByteArray::fromHex(name.toLatin1()));
    return storedName(model) == name ? model : PadModel();
}

bool KnownPads::contains(PadModel model) const {
    return m_settings.stored().contains(groupOfPad(model) + "/name");
}

void KnownPads::add(PadModel model, const QString& name) {
    m_settings.stored().setValue(groupOfPad(model) + "/name", name);
}

MatParts KnownPads::partsOf(PadModel model) const {
    QSettings stored = m_settings.stored();
    stored.beginGroup(groupOfPad(model) + "/setup");
    MatParts mat;
    for (const auto& [button, name] : matPartNames) {
        const auto trigger = triggerFromStoredName(stored.value(name).toString());
        if (trigger && std::holds_alternative<PadPart>(*trigger))
            mat.parts[button] = std::get<PadPart>(*trigger);
    }
    stored.beginGroup("both");
    for (const QString& key : stored.childKeys()) {
        bool isAxis = false;
        bool isValue = false;
        const std::pair both(key.toInt(&isAxis), stored.value(key).toInt(&isValue));
        if (isAxis && isValue)
            mat.bothValues.insert(both);
    }
    return mat;
}

void KnownPads::setParts(PadModel model, const MatParts& mat) {
    QSettings stored = m_settings.stored();
    stored.beginGroup(groupOfPad(model) + "/setup");
    stored.remove(QString());
    for (const auto& [button, part] : mat.parts)
        stored.setValue(nameOf(matPartNames, button), storedName(part));
    for (const auto& [axis, value] : mat.bothValues)
        stored.setValue("both/" + QString::number(axis), value);
}

std::vector<PadModel> KnownPads::thoseSetUp() const {
    QSettings stored = m_settings.stored();
    stored.beginGroup("pads");
    std::vector<PadModel> models;
    for (const QString& name : stored.childGroups()) {
        if (const PadModel model = padModelFromStoredName(name); !partsOf(model).parts.empty())
            models.push_back(model);
    }
    return models;
}

} // namespace tricade
