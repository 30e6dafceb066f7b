#pragma once

#include "games/knight/content/level.h"

// The Tiled properties of a level and of its objects. The loader checks against these, and the editor
// makes its forms from them.
namespace tricade::knight {

inline constexpr auto gameId = "knight";

inline constexpr auto markProperty = "route_mark";
inline constexpr auto portraitProperty = "portrait";
/// As a character's look, it is no enemy's name.
inline constexpr auto heroLook = "";

enum class WindWay { Right, Left, Up };
inline constexpr EnumNames<WindWay, 3> windWayNames{
    {{WindWay::Right, "right"}, {WindWay::Left, "left"}, {WindWay::Up, "up"}}};

struct Field {
    enum class Type {
        Text,
        Integer,
        Number,
        Toggle,
        Choice,
        Choices,
        Enemy,
        EnemyList,
        Look,
        Picture,
        Speaker,
        Wires,
        Steps
    };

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
    /// For one or several choices: as files spell them, and as people read them.
    QStringList choices;
    QStringList choiceLabels;
    /// It counts only while the object's first field has this value.
    QString onlyFor;
};

struct ThingSchema {
    ThingKind kind;
    QString label;
    QString help;
    /// In units, for an object with no size, and for a new one but a door.
    QSize size;
    std::vector<Field> fields;

    bool has(const char* field) const;
    bool startsWires() const { return has("target"); }
};

/// Whether a wire may lead to it.
bool canBeSetOff(ThingKind kind);

/// In units. It is higher than the knight jumps.
inline constexpr QSize newDoorSize{32, 128};

const std::vector<Field>& settingFields();
const std::vector<ThingSchema>& thingSchemas();
const ThingSchema& schemaOf(ThingKind kind);

/// Also knows what other people's maps tend to call things: "player", "coin".
std::optional<ThingKind> thingKindOf(const QString& type);

} // namespace tricade::knight
