#include "games/knight/look_types.h"

#include "games/knight/content/folders.h"
#include "games/knight/content/level_look.h"
#include "games/project/links.h"
#include "games/project/shared_types.h"

#include <QJsonObject>

namespace tricade::knight {
namespace {

/// Where a file's JSON names other files, and the project's folder for those.
using LinkPlaces = QList<std::pair<QString, QString>>;

template <auto parse>
class LookType : public FileType {
public:
    LookType(Description description, LinkPlaces places)
        : FileType(editable(std::move(description))), m_places(std::move(places)) {}

    Problems check(const SourceFile& file) const override {
        return unusableFiles(filesOf(parse(file.bytes(largestLookFile), file.path())));
    }

    std::optional<QByteArray> relink(const SourceFile& file, LinkRewriter& links) const override {
        QJsonObject object = parseJsonObject(file.bytes(largestLookFile), file.path());
        for (const auto& place : m_places)
            rewriteTextAt(object, place.first,
                          [&](const QString& path) { return links.path(path, place.second); });
        return jsonIfChanged(object, links);
    }

private:
    static Description editable(Description description) {
        description.role = Role::Editable;
        description.extensions = {"json"};
        return description;
    }

    LinkPlaces m_places;
};

} // namespace

FileTypePointer heroType() {
    return std::make_shared<LookType<parseHero>>(FileType::Description{.id = heroTypeId,
                                                                       .noun = Tr::tr("Hero"),
                                                                       .plural = Tr::tr("Heroes"),
                                                                       .icon = "person-fill",
                                                                       .jsonFormat = heroFormat.name,
                                                                       .folder = heroesFolder},
                                                 LinkPlaces{{"sheet", picturesFolder}});
}

FileTypePointer sceneryType() {
    return std::make_shared<LookType<parseScenery>>(FileType::Description{.id = sceneryTypeId,
                                                                          .noun = Tr::tr("Scenery"),
                                                                          .plural = Tr::tr("Scenery"),
                                                                          .icon = "tree-fill",
                                                                          .jsonFormat = sceneryFormat.name,
                                                                          .folder = sceneryFolder},
                                                    LinkPlaces{{"layers.picture", picturesFolder}});
}

FileTypePointer skinType() {
    LinkPlaces places;
    for (const auto& [part, name] : skinPartNames)
        places.emplace_back(QString("pictures.%1.file").arg(name), picturesFolder);
    for (const auto& [sound, name] : soundNames)
        places.emplace_back(QString("sounds.%1").arg(name), soundsFolder);
    return std::make_shared<LookType<parseSkin>>(FileType::Description{.id = skinTypeId,
                                                                       .noun = Tr::tr("Skin"),
                                                                       .plural = Tr::tr("Skins"),
                                                                       .icon = "palette-fill",
                                                                       .jsonFormat = skinFormat.name,
                                                                       .folder = skinsFolder},
                                                 places);
}

} // namespace tricade::knight
