#pragma once

#include "games/knight/content/level_schema.h"
#include "games/tilemap/properties.h"

namespace tricade::knight {

/// Reads Tiled properties by their fields. A bad value gives the usual one, and a complaint.
class FieldReader {
public:
    FieldReader(const tilemap::Properties& properties, const std::vector<Field>& fields,
                std::function<void(const QString&)> complain);

    QString text(const char* name) const;
    double number(const char* name) const;
    int integer(const char* name) const { return static_cast<int>(number(name)); }
    bool toggle(const char* name) const;

    template <class Enum, std::size_t Count>
    Enum choice(const char* name, const EnumNames<Enum, Count>& names) const {
        const auto value = fromName(names, text(name));
        if (!value)
            reject(name, Tr::tr("one of: %1").arg(listNames(names)));
        return value.value_or(names.front().value);
    }

    /// A list with commas, of those among `names`.
    template <std::size_t Count>
    Abilities abilities(const char* name, const EnumNames<Ability, Count>& names) const {
        Abilities listed;
        for (const QString& word : text(name).split(',')) {
            if (const auto ability = fromName(names, word))
                listed.add(*ability);
            else if (!word.trimmed().isEmpty())
                reject(name, Tr::tr("some of these, with commas between: %1").arg(listNames(names)));
        }
        return listed;
    }

private:
    const Field& field(const char* name) const;
    void reject(const char* name, const QString& expected) const;

    const tilemap::Properties& m_properties;
    const std::vector<Field>& m_fields;
    std::function<void(const QString&)> m_complain;
};

} // namespace tricade::knight
