#pragma once

#include "games/knight/content/level.h"

// The Tiled properties of a level and of its objects. The loader checks against these, and the editor
// makes its forms from them.
namespace tricade::knight {

inline constexpr auto gameId = "knight";

inline constexpr auto collisionProperty = "collision";

struct Field {
    enum class Type { Text, Integer, Number, Toggle, Choice, Enemy, EnemyList, Wires, Steps };

    const char* name;
    Type type;
    QString label;
    /// What a missing property means, as a file would spell it.
    QString usual;
    double low = 0;
    double high = 0;
    QString unit;
    QString help;
    /// What 0 means, where it is not a number.
    QString zero;
    /// For a Choice: as files spell them, and as people read them.
    QStringList choices;
    QStringList choiceLabels;
};

struct ThingSchema {
    ThingKind kind;
    QString label;
    QString help;
    /// In units, for an object with no size, and for a new one but a door.
    QSize size;
    std::vector<Field> fields;
};

/// In units. It is higher than the knight jumps.
inline constexpr QSize newDoorSize{32, 128};

const std::vector<Field>& settingFields();
const std::vector<ThingSchema>& thingSchemas();
const ThingSchema& schemaOf(ThingKind kind);

/// Also knows what other people's maps tend to call things: "player", "coin".
std::optional<ThingKind> thingKindOf(const QString& type);

} // namespace tricade::knight
