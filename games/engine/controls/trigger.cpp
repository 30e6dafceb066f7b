#include "games/engine/controls/trigger.h"

#include "games/core/tr.h"

#include <QKeySequence>

namespace tricade {
namespace {

QString nameOfKey(Qt::Key key) {
    switch (key) {
    case Qt::Key_Left: return QStringLiteral("←");
    case Qt::Key_Down: return QStringLiteral("↓");
    case Qt::Key_Up: return QStringLiteral("↑");
    case Qt::Key_Right: return QStringLiteral("→");
    case Qt::Key_Return: return QKeySequence(Qt::Key_Enter).toString(QKeySequence::NativeText);
    default: return QKeySequence(key).toString(QKeySequence::NativeText);
    }
}

QString nameOfPadButton(PadButton button) {
    switch (button) {
    case PadButton::Left: return Tr::tr("D-pad ←");
    case PadButton::Down: return Tr::tr("D-pad ↓");
    case PadButton::Up: return Tr::tr("D-pad ↑");
    case PadButton::Right: return Tr::tr("D-pad →");
    case PadButton::South: return QStringLiteral("A");
    case PadButton::East: return QStringLiteral("B");
    case PadButton::West: return QStringLiteral("X");
    case PadButton::North: return QStringLiteral("Y");
    case PadButton::Select: return QStringLiteral("Select");
    case PadButton::Start: return QStringLiteral("Start");
    case PadButton::LeftShoulder: return QStringLiteral("LB");
    case PadButton::RightShoulder: return QStringLiteral("RB");
    case PadButton::LeftTrigger: return QStringLiteral("LT");
    case PadButton::RightTrigger: return QStringLiteral("RT");
    case PadButton::LeftStick: return QStringLiteral("L3");
    case PadButton::RightStick: return QStringLiteral("R3");
    case PadButton::FirstNumbered: break;
    }
    return Tr::tr("Button %1").arg(static_cast<int>(button) - static_cast<int>(PadButton::FirstNumbered) + 1);
}

} // namespace

QString displayName(const Trigger& trigger) {
    const auto* key = std::get_if<Qt::Key>(&trigger);
    return key ? nameOfKey(*key) : nameOfPadButton(std::get<PadButton>(trigger));
}

QString storedName(const Trigger& trigger) {
    const int code = std::visit([](auto value) { return static_cast<int>(value); }, trigger);
    return (std::holds_alternative<Qt::Key>(trigger) ? "key:" : "pad:") + QString::number(code);
}

std::optional<Trigger> triggerFromStoredName(QStringView name) {
    bool isNumber = false;
    const int code = name.mid(4).toInt(&isNumber);
    if (!isNumber || code < 0 || code >= Qt::Key_unknown)
        return std::nullopt;
    if (name.startsWith(u"key:"))
        return static_cast<Qt::Key>(code);
    return name.startsWith(u"pad:") ? std::optional<Trigger>(static_cast<PadButton>(code)) : std::nullopt;
}

} // namespace tricade
