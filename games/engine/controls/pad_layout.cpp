#include "games/engine/controls/pad_layout.h"

#include <QRegularExpression>

namespace tricade {
namespace {

std::optional<PadButton> buttonOfSdlName(const QString& name) {
    using enum PadButton;
    static const std::map<QString, PadButton> buttons{{"dpleft", Left},
                                                      {"dpdown", Down},
                                                      {"dpup", Up},
                                                      {"dpright", Right},
                                                      {"-leftx", Left},
                                                      {"+lefty", Down},
                                                      {"-lefty", Up},
                                                      {"+leftx", Right},
                                                      {"a", South},
                                                      {"b", East},
                                                      {"x", West},
                                                      {"y", North},
                                                      {"back", Select},
                                                      {"start", Start},
                                                      {"leftshoulder", LeftShoulder},
                                                      {"rightshoulder", RightShoulder},
                                                      {"lefttrigger", LeftTrigger},
                                                      {"righttrigger", RightTrigger},
                                                      {"leftstick", LeftStick},
                                                      {"rightstick", RightStick}};
    const auto found = buttons.find(name);
    return found == buttons.end() ? std::nullopt : std::optional(found->second);
}

/// "b3", "h0.4", "-a1", or "a2" and its reverse "a2~", of which this gives the half that counts as pressed.
std::optional<PadPart> partOfSdlName(const QString& name) {
    static const QRegularExpression form(R"(^([-+]?)([abh])(\d{1,3})(?:\.([1248]))?(~?)$)");
    const QRegularExpressionMatch match = form.match(name);
    if (!match.hasMatch())
        return std::nullopt;
    const int number = match.captured(3).toInt();
    if (match.captured(2) == "b")
        return PadPart{PadPart::Kind::Button, number};
    if (match.captured(2) == "h")
        return PadPart{PadPart::Kind::Hat, number, static_cast<PadPart::Side>(match.captured(4).toInt())};
    const bool isMinus = match.captured(1).isEmpty() ? match.captured(5) == "~" : match.captured(1) == "-";
    return PadPart{PadPart::Kind::Axis, number, isMinus ? PadPart::Minus : PadPart::Plus};
}

} // namespace

PadLayout PadLayout::fromMapping(const QString& mapping) {
    // SDL's own events would hide the parts that a mapping leaves out, and let go of one direction for its
    // opposite.
    PadLayout layout;
    const auto add = [&](PadPart part, const QString& name) {
        if (const auto button = buttonOfSdlName(name))
            layout.names.emplace(part, *button);
    };
    for (const QString& entry : mapping.split(',').mid(2)) {
        const QString name = entry.section(':', 0, 0);
        const auto part = partOfSdlName(entry.section(':', 1));
        if (!part)
            continue;
        add(*part, name);
        // A stick's whole axis has a name for each half.
        if (part->kind == PadPart::Kind::Axis) {
            add(*part, '+' + name);
            add({part->kind, part->number, part->side == PadPart::Plus ? PadPart::Minus : PadPart::Plus},
                '-' + name);
        }
    }
    return layout;
}

PadLayout PadLayout::numbered(int buttonCount) {
    PadLayout layout = fromMapping(",,leftx:a0,lefty:a1,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8");
    for (int number = 0; number < buttonCount; ++number)
        layout.names[{PadPart::Kind::Button, number}] = numberedButton(number);
    return layout;
}

PadLayout PadLayout::with(const MatParts& mat) const {
    PadLayout layout{names, mat.bothValues};
    for (const auto& [button, part] : mat.parts) {
        const std::optional<PadButton> before = nameOf(part);
        // A and B choose and go back as they are, and a gamepad needs them for more than that.
        if (before == button || (button == PadButton::Start && before == PadButton::South) ||
            (button == PadButton::Select && before == PadButton::East))
            continue;
        std::erase_if(layout.names, [name = button](const auto& named) { return named.second == name; });
        layout.names[part] = button;
    }
    return layout;
}

std::optional<PadButton> PadLayout::nameOf(PadPart part) const {
    const auto found = names.find(part);
    return found == names.end() ? std::nullopt : std::optional(found->second);
}

} // namespace tricade
