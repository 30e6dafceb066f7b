#pragma once

#include "games/core/enum_names.h"
#include "games/tilemap/element.h"

#include <cstdint>
#include <functional>
#include <optional>

namespace tricade::tilemap {

/// 0xAARRGGBB, as QColor::fromRgba takes it.
using Argb = std::uint32_t;

/// From #RRGGBB or #AARRGGBB; the # may be left out.
std::optional<Argb> parseColour(QStringView text);
QString colourText(Argb colour);

/// The shortest decimal that reads back as the same number, with a dot in every locale.
QString numberText(double number);

/// `Unknown` is a type from a later Tiled; its name is kept among the property's extras.
enum class PropertyType { String, Int, Float, Bool, Colour, File, Object, Class, List, Unknown };

inline constexpr EnumNames<PropertyType, 9> propertyTypeNames{{{PropertyType::String, "string"},
                                                               {PropertyType::Int, "int"},
                                                               {PropertyType::Float, "float"},
                                                               {PropertyType::Bool, "bool"},
                                                               {PropertyType::Colour, "color"},
                                                               {PropertyType::File, "file"},
                                                               {PropertyType::Object, "object"},
                                                               {PropertyType::Class, "class"},
                                                               {PropertyType::List, "list"}}};

struct Property {
    QString name;
    PropertyType type = PropertyType::String;
    /// As the file spells it, but a File is an absolute path.
    QString value;
    /// Of a Class or List.
    std::vector<Property> members;
    Extras extras;

    /// These read the text, whatever type the property declares: people often leave numbers as strings.
    std::optional<int> toInt() const;
    std::optional<double> toNumber() const;
    std::optional<bool> toBool() const;

    bool operator==(const Property&) const = default;
};

/// The custom properties of a map, layer, object or tile, in the order of the file.
class Properties {
public:
    const Property* find(const QString& name) const;
    bool has(const QString& name) const { return find(name) != nullptr; }
    QString text(const QString& name, const QString& fallback = {}) const;
    /// Empty unless the property is of the type File.
    QString file(const QString& name) const {
        const Property* property = find(name);
        return property && property->type == PropertyType::File ? property->value : QString();
    }

    /// The fallback stands in for a property that is missing or does not read as that type.
    int integer(const QString& name, int fallback = 0) const;
    double number(const QString& name, double fallback = 0) const;
    bool boolean(const QString& name, bool fallback = false) const;

    /// Replaces the property of that name, or adds it.
    void set(Property property);
    void setText(const QString& name, const QString& value) { set({name, PropertyType::String, value}); }
    void setInteger(const QString& name, int value) {
        set({name, PropertyType::Int, QString::number(value)});
    }
    void setNumber(const QString& name, double value) { set({name, PropertyType::Float, numberText(value)}); }
    void setBoolean(const QString& name, bool on) { set({name, PropertyType::Bool, on ? "true" : "false"}); }
    /// An empty path removes the property.
    void setFile(const QString& name, const QString& path) {
        path.isEmpty() ? remove(name) : set({name, PropertyType::File, path});
    }
    void remove(const QString& name);
    /// Adds those of `defaults` that are not set here.
    void inherit(const Properties& defaults);

    /// Passes the id in each property of the type Object through `redirect`, also within classes and lists.
    void redirectObjects(const std::function<int(int)>& redirect);

    bool isEmpty() const { return m_list.isEmpty(); }
    auto begin() const { return m_list.begin(); }
    auto end() const { return m_list.end(); }

    bool operator==(const Properties&) const = default;

private:
    QList<Property> m_list;
};

} // namespace tricade::tilemap
