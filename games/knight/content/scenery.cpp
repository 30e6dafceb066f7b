#include "games/knight/content/scenery.h"

#include "games/project/links.h"

#include <QJsonArray>

namespace tricade::knight {
namespace {

std::optional<tilemap::Argb> colourIn(const JsonFields& fields, const QString& key) {
    if (!fields.has(key))
        return std::nullopt;
    const auto colour = tilemap::parseColour(fields.text(key));
    if (!colour)
        fields.fail(key, Tr::tr("must be a colour, as #RRGGBB"));
    return colour;
}

} // namespace

Scenery parseScenery(QByteArrayView bytes, const QString& path) {
    const JsonFields fields(parseOurJson(bytes, path, sceneryFormat), path);
    if (fields.array("layers").size() > mostSceneryLayers)
        fields.fail("layers", Tr::tr("has more than the limit of %1 layers").arg(mostSceneryLayers));
    Scenery scenery{.title = fields.text("title", QString()),
                    .sky = colourIn(fields, "sky").value_or(Scenery().sky),
                    .hasStars = fields.boolean("stars", false),
                    .motes = colourIn(fields, "motes"),
                    .weather = fields.choice("weather", weatherNames, Weather::None),
                    .unknown = fields.without({"title", "sky", "stars", "motes", "weather", "layers"})};
    const SceneryLayer usual;
    for (const JsonFields& layer : fields.objects("layers")) {
        scenery.layers << SceneryLayer{
            .picture = References(path).read(layer.text("picture")),
            .parallax = layer.number("parallax", 0, greatestParallax, usual.parallax),
            .left = layer.number("left", -farthestScenery, farthestScenery, 0),
            .top = layer.number("top", -farthestScenery, farthestScenery, 0),
            .height = layer.number("height", smallestSceneryHeight, farthestScenery, usual.height),
            .repeats = layer.boolean("repeats", true),
            .repeatsDown = layer.boolean("repeats_down", false),
            .drift = layer.number("drift", -fastestDrift, fastestDrift, 0)};
    }
    return scenery;
}

QByteArray serializeScenery(const Scenery& scenery, const QString& path) {
    QJsonArray layers;
    for (const SceneryLayer& layer : scenery.layers) {
        layers << QJsonObject{{"picture", References(path).write(layer.picture)},
                              {"parallax", layer.parallax},
                              {"left", layer.left},
                              {"top", layer.top},
                              {"height", layer.height},
                              {"repeats", layer.repeats},
                              {"repeats_down", layer.repeatsDown},
                              {"drift", layer.drift}};
    }
    return serializeOurJson(
        withoutEmptyTexts({{"title", scenery.title},
                           {"sky", tilemap::colourText(scenery.sky)},
                           {"stars", scenery.hasStars},
                           {"motes", scenery.motes ? tilemap::colourText(*scenery.motes) : QString()},
                           {"weather", nameOf(weatherNames, scenery.weather)},
                           {"layers", layers}}),
        sceneryFormat, scenery.unknown);
}

} // namespace tricade::knight
