#pragma once

#include "games/core/json.h"
#include "games/tilemap/properties.h"

#include <QJsonObject>

namespace tricade::knight {

inline constexpr JsonFormat sceneryFormat{"tricade-scenery", 1};
inline constexpr int mostSceneryLayers = 16;
inline constexpr double smallestSceneryHeight = 8;
inline constexpr double farthestScenery = 4000;
inline constexpr double fastestDrift = 500;
inline constexpr double greatestParallax = 2;

enum class Weather { None, Rain, Snow, Leaves, Embers, Gale };
inline constexpr EnumNames<Weather, 6> weatherNames{{{Weather::None, "none"},
                                                     {Weather::Rain, "rain"},
                                                     {Weather::Snow, "snow"},
                                                     {Weather::Leaves, "leaves"},
                                                     {Weather::Embers, "embers"},
                                                     {Weather::Gale, "gale"}}};

/// Lengths are in units, from the top left of the view.
struct SceneryLayer {
    QString picture;
    /// How fast it passes, as a share of the ground's speed.
    double parallax = 0.5;
    double left = 0;
    double top = 0;
    /// Its width follows from its picture.
    double height = 500;
    bool repeats = true;
    /// It then passes as she climbs, too.
    bool repeatsDown = false;
    /// Units a second that it moves to the left by itself, as clouds do.
    double drift = 0;

    bool operator==(const SceneryLayer&) const = default;
};

/// What lies behind a level.
struct Scenery {
    QString title;
    tilemap::Argb sky = 0xFF7EC8E8;
    bool hasStars = false;
    /// The colour of specks of light that drift in front of it.
    std::optional<tilemap::Argb> motes;
    Weather weather = Weather::None;
    /// Back to front.
    QList<SceneryLayer> layers;
    /// Top-level fields of the file that this version does not know; they are saved again.
    QJsonObject unknown;

    bool operator==(const Scenery&) const = default;
};

/// Throws FileError, naming the field.
Scenery parseScenery(QByteArrayView bytes, const QString& path);
QByteArray serializeScenery(const Scenery& scenery, const QString& path);

} // namespace tricade::knight
