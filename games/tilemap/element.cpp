#include "games/tilemap/element.h"

#include <algorithm>

namespace tricade::tilemap {

bool Element::has(const QString& attribute) const {
    return std::ranges::find(attributes, attribute, &Attribute::name) != attributes.end();
}

QString Element::value(const QString& attribute) const {
    const auto found = std::ranges::find(attributes, attribute, &Attribute::name);
    return found == attributes.end() ? QString() : found->value;
}

void Element::set(const QString& attribute, const QString& value) {
    const auto found = std::ranges::find(attributes, attribute, &Attribute::name);
    if (found == attributes.end())
        attributes.append({attribute, value});
    else
        *found = {attribute, value};
}

void Element::remove(const QString& attribute) {
    attributes.removeIf([&](const Attribute& candidate) { return candidate.name == attribute; });
}

const Element* Element::child(const QString& childName) const {
    const auto found = std::ranges::find(children, childName, &Element::name);
    return found == children.end() ? nullptr : &*found;
}

Element* Element::child(const QString& childName) {
    const auto found = std::ranges::find(children, childName, &Element::name);
    return found == children.end() ? nullptr : &*found;
}

bool Element::operator==(const Element& other) const {
    return name == other.name && text == other.text && children == other.children &&
           std::is_permutation(attributes.begin(), attributes.end(), other.attributes.begin(),
                               other.attributes.end());
}

} // namespace tricade::tilemap
