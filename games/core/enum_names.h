#pragma once

#include <QStringList>

#include <array>
#include <optional>

namespace tricade {

/// How one value of an enum is spelled in files and on the command line.
template <class Enum>
struct EnumName {
    Enum value;
    const char* name;
};

template <class Enum, std::size_t Count>
using EnumNames = std::array<EnumName<Enum>, Count>;

template <class Enum, std::size_t Count>
QString nameOf(const EnumNames<Enum, Count>& names, Enum value) {
    for (const auto& entry : names) {
        if (entry.value == value)
            return QString::fromLatin1(entry.name);
    }
    return {};
}

/// Ignores letter case and the space around the name.
template <class Enum, std::size_t Count>
std::optional<Enum> fromName(const EnumNames<Enum, Count>& names, QStringView name) {
    for (const auto& entry : names) {
        if (name.trimmed().compare(QLatin1String(entry.name), Qt::CaseInsensitive) == 0)
            return entry.value;
    }
    return std::nullopt;
}

/// "left, down, up, right", for messages.
template <class Enum, std::size_t Count>
QString listNames(const EnumNames<Enum, Count>& names) {
    QStringList list;
    for (const auto& entry : names)
        list << QString::fromLatin1(entry.name);
    return list.join(", ");
}

} // namespace tricade
