#include "games/tilemap/properties.h"

#include <QLocale>

#include <algorithm>
#include <climits>
#include <cmath>

namespace tricade::tilemap {

std::optional<Argb> parseColour(QStringView text) {
    text = text.trimmed();
    if (text.startsWith('#'))
        text = text.sliced(1);
    bool valid = false;
    const Argb value = text.toUInt(&valid, 16);
    if (!valid || (text.size() != 6 && text.size() != 8))
        return std::nullopt;
    return text.size() == 6 ? value | 0xFF000000U : value;
}

QString colourText(Argb colour) {
    const QString digits = QString::number(colour, 16).rightJustified(8, '0');
    return '#' + (digits.startsWith("ff") ? digits.sliced(2) : digits);
}

QString numberText(double number) {
    return number == 0 ? QString("0") : QString::number(number, 'f', QLocale::FloatingPointShortest);
}

std::optional<double> Property::toNumber() const {
    bool valid = false;
    const double number = value.toDouble(&valid);
    return valid && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::optional<int> Property::toInt() const {
    const auto number = toNumber();
    if (!number || *number != std::floor(*number) || std::abs(*number) > INT_MAX)
        return std::nullopt;
    return static_cast<int>(*number);
}

std::optional<bool> Property::toBool() const {
    const QString word = value.trimmed().toLower();
    if (word == "true" || word == "1")
        return true;
    if (word == "false" || word == "0")
        return false;
    return std::nullopt;
}

const Property* Properties::find(const QString& name) const {
    const auto found = std::ranges::find(m_list, name, &Property::name);
    return found == m_list.end() ? nullptr : &*found;
}

QString Properties::text(const QString& name, const QString& fallback) const {
    const Property* property = find(name);
    return property ? property->value : fallback;
}

int Properties::integer(const QString& name, int fallback) const {
    const Property* property = find(name);
    return property ? property->toInt().value_or(fallback) : fallback;
}

double Properties::number(const QString& name, double fallback) const {
    const Property* property = find(name);
    return property ? property->toNumber().value_or(fallback) : fallback;
}

bool Properties::boolean(const QString& name, bool fallback) const {
    const Property* property = find(name);
    return property ? property->toBool().value_or(fallback) : fallback;
}

void Properties::set(Property property) {
    const auto found = std::ranges::find(m_list, property.name, &Property::name);
    if (found == m_list.end()) {
        m_list.append(std::move(property));
        return;
    }
    // A new value keeps the enum or class that the old one named.
    if (property.type == found->type && property.extras == Extras())
        property.extras = found->extras;
    *found = std::move(property);
}

void Properties::remove(const QString& name) {
    m_list.removeIf([&](const Property& property) { return property.name == name; });
}

void Properties::redirectObjects(const std::function<int(int)>& redirect) {
    std::vector<Property*> waiting;
    for (Property& property : m_list)
        waiting.push_back(&property);
    while (!waiting.empty()) {
        Property& property = *waiting.back();
        waiting.pop_back();
        if (const int id = property.type == PropertyType::Object ? property.toInt().value_or(0) : 0; id != 0)
            property.value = QString::number(redirect(id));
        for (Property& member : property.members)
            waiting.push_back(&member);
    }
}

void Properties::inherit(const Properties& defaults) {
    for (const Property& property : defaults) {
        if (!has(property.name))
            m_list.append(property);
    }
}

} // namespace tricade::tilemap
