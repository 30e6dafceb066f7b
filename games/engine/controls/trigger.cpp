#include "games/engine/controls/trigger.h"

#include "games/core/tr.h"
#include "games/engine/controls/keyboard_layout.h"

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
    default: break;
    }
    const QString name = QKeySequence(key).toString(QKeySequence::NativeText);
    return isOnNumberPad(key) ? Tr::tr("Num %1").arg(name) : name;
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

QString nameOfPadPart(PadPart part) {
    const int number = part.number + 1;
    if (part.kind == PadPart::Kind::Button)
        return Tr::tr("Button %1").arg(number);
    if (part.kind == PadPart::Kind::Axis)
        return Tr::tr("Axis %1 %2").arg(number).arg(QChar(part.side == PadPart::Minus ? u'−' : u'+'));
    return Tr::tr("Hat %1 %2")
        .arg(number)
        .arg(nameOfKey(part.side == PadPart::HatLeft   ? Qt::Key_Left
                       : part.side == PadPart::HatDown ? Qt::Key_Down
                       : part.side == PadPart::HatUp   ? Qt::Key_Up
                                                       : Qt::Key_Right));
}

std::optional<Trigger> sidedPart(PadPart::Kind kind, int number, int side,
                                 std::initializer_list<PadPart::Side> sides) {
    for (const PadPart::Side each : sides) {
        if (each == side)
            return PadPart{kind, number, each};
    }
    return std::nullopt;
}

} // namespace

QString displayName(const Trigger& trigger, const KeyboardLayout& keyboard) {
    if (const auto* key = std::get_if<Qt::Key>(&trigger))
        return nameOfKey(*key);
    if (const auto* place = std::get_if<KeyPlace>(&trigger))
        return keyboard.labelAt(*place);
    const auto* button = std::get_if<PadButton>(&trigger);
    return button ? nameOfPadButton(*button) : nameOfPadPart(std::get<PadPart>(trigger));
}

QString storedName(const Trigger& trigger) {
    if (const auto* key = std::get_if<Qt::Key>(&trigger))
        return "key:" + QString::number(*key);
    if (const auto* place = std::get_if<KeyPlace>(&trigger))
        return "place:" + QString::number(static_cast<int>(*place));
    if (const auto* button = std::get_if<PadButton>(&trigger))
        return "pad:" + QString::number(static_cast<int>(*button));
    const auto [kind, number, side] = std::get<PadPart>(trigger);
    if (kind == PadPart::Kind::Button)
        return "button:" + QString::number(number);
    return QString(kind == PadPart::Kind::Axis ? "axis:%1:%2" : "hat:%1:%2")
        .arg(number)
        .arg(static_cast<int>(side));
}

std::optional<Trigger> triggerFromStoredName(QStringView name) {
    const QList<QStringView> fields = name.split(u':');
    const QStringView kind = fields.value(0);
    bool isNumber = false;
    const int code = fields.value(1).toInt(&isNumber);
    const int side = fields.value(2).toInt();
    if (!isNumber || code < 0 || code >= Qt::Key_unknown)
        return std::nullopt;
    if (kind == u"key")
        return static_cast<Qt::Key>(code);
    if (kind == u"place")
        return placeNumbered(code);
    if (kind == u"pad")
        return static_cast<PadButton>(code);
    if (kind == u"button")
        return PadPart{PadPart::Kind::Button, code};
    if (kind == u"axis")
        return sidedPart(PadPart::Kind::Axis, code, side, {PadPart::Minus, PadPart::Plus});
    if (kind == u"hat")
        return sidedPart(PadPart::Kind::Hat, code, side,
                         {PadPart::HatLeft, PadPart::HatDown, PadPart::HatUp, PadPart::HatRight});
    return std::nullopt;
}

} // namespace tricade
