#include "games/project/manifest.h"

#include "games/project/links.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonArray>
#include <QSysInfo>
#include <QUuid>

namespace tricade {
namespace {

constexpr EnumNames<Unlocking, 3> unlockingNames{{{Unlocking::ByStage, "by-stage"},
                                                  {Unlocking::ByChapter, "by-chapter"},
                                                  {Unlocking::AllOpen, "all-open"}}};
/// What version 1 had in place of chapters.
constexpr auto campaignKey = "campaign";

StoryCard readStory(const JsonFields& fields, const References& references) {
    return {fields.text("text", QString()), references.read(fields, "picture")};
}

void writeStory(QJsonObject& object, const QString& key, const StoryCard& story,
                const References& references) {
    if (story != StoryCard())
        object[key] = withoutEmptyTexts({{"text", story.text}, {"picture", references.write(story.picture)}});
}

Chapter readChapter(const JsonFields& fields, const References& references) {
    Chapter chapter{fields.text("title", QString()), readStory(fields.object("story"), references)};
    for (const JsonFields& stage : fields.objects("stages")) {
        chapter.stages << GameStage{references.read(stage.text("file")), stage.text("title", QString()),
                                    stage.has("chart") ? std::optional(stage.integer("chart", 0, INT_MAX))
                                                       : std::nullopt,
                                    readStory(stage.object("story"), references)};
    }
    return chapter;
}

QJsonObject writeChapter(const Chapter& chapter, const References& references) {
    QJsonArray stages;
    for (const GameStage& stage : chapter.stages) {
        QJsonObject object = withoutEmptyTexts({{"title", stage.title}});
        object["file"] = references.write(stage.file);
        if (stage.chart)
            object["chart"] = *stage.chart;
        writeStory(object, "story", stage.story, references);
        stages << object;
    }
    QJsonObject object{{"title", chapter.title}, {"stages", stages}};
    writeStory(object, "story", chapter.story, references);
    return object;
}

/// Before any of them is looked for on the disk.
void checkStageCount(const JsonFields& fields) {
    qsizetype count = fields.array(campaignKey).size();
    for (const auto& chapter : fields.array("chapters"))
        count += std::max<qsizetype>(1, chapter.toObject().value("stages").toArray().size());
    if (count > mostStages)
        fields.fail("chapters", Tr::tr("has more than the limit of %1 stages").arg(mostStages));
}

} // namespace

QList<GameStage> Manifest::stages() const {
    QList<GameStage> all;
    for (const Chapter& chapter : chapters)
        all << chapter.stages;
    return all;
}

QStringList Manifest::media() const {
    QStringList files{cover, music, ending.picture};
    for (const Chapter& chapter : chapters) {
        files << chapter.story.picture;
        for (const GameStage& stage : chapter.stages)
            files << stage.story.picture;
    }
    files.removeDuplicates();
    files.removeAll(QString());
    return files;
}

Manifest parseManifest(QByteArrayView bytes, const QString& path) {
    const JsonFields fields(parseOurJson(bytes, path, projectFormat), path);
    checkStageCount(fields);
    const FolderListings listings;
    const References references(path);
    const QDir folder = QFileInfo(path).absoluteDir();
    const auto text = [&](const char* key) { return fields.text(key, QString()); };
    Manifest manifest{.id = text("id"),
                      .title = fields.text("title", folder.dirName()),
                      .author = text("author"),
                      .description = text("description"),
                      .licence = text("licence"),
                      .cover = references.read(fields, "cover"),
                      .music = references.read(fields, "music"),
                      .unlocking = fields.choice("unlocking", unlockingNames, Unlocking::ByStage),
                      .ending = readStory(fields.object("ending"), references),
                      .credits = text("credits"),
                      .unknown =
                          fields.without({"id", "title", "author", "description", "licence", "cover", "music",
                                          "unlocking", "chapters", campaignKey, "ending", "credits"})};
    // Many projects are called "My Project", so one without an id is known by where it is.
    if (manifest.id.isEmpty())
        manifest.id = contentHash(QSysInfo::machineUniqueId() + folder.path().toUtf8());
    for (const JsonFields& chapter : fields.objects("chapters"))
        manifest.chapters << readChapter(chapter, references);
    if (const QJsonArray campaign = fields.array(campaignKey);
        manifest.chapters.isEmpty() && !campaign.isEmpty()) {
        Chapter& only = manifest.chapters.emplace_back();
        for (const auto& file : campaign)
            only.stages << GameStage{references.read(file.toString())};
    }
    return manifest;
}

QByteArray serializeManifest(const Manifest& manifest, const QString& path) {
    const References references(path);
    QJsonObject object = withoutEmptyTexts({{"id", manifest.id},
                                            {"description", manifest.description},
                                            {"licence", manifest.licence},
                                            {"cover", references.write(manifest.cover)},
                                            {"music", references.write(manifest.music)},
                                            {"credits", manifest.credits}});
    object["title"] = manifest.title;
    object["author"] = manifest.author;
    object["unlocking"] = nameOf(unlockingNames, manifest.unlocking);
    writeStory(object, "ending", manifest.ending, references);
    QJsonArray chapters;
    for (const Chapter& chapter : manifest.chapters)
        chapters << writeChapter(chapter, references);
    object["chapters"] = chapters;
    return serializeOurJson(object, projectFormat, manifest.unknown);
}

QString newGameId() {
    return QUuid::createUuid().toString(QUuid::Id128);
}

} // namespace tricade
