#include "games/taptap/content/song_marks.h"

#include <QJsonArray>

namespace tricade::taptap {
namespace {

QString songMarksPath(const QString& profileFolder) {
    return profileFolder + "/song-marks.json";
}

} // namespace

QString favouriteKeyOf(const QString& simfile) {
    return simfile.section('/', -3).section('.', 0, -2);
}

SongMarks parseSongMarks(QByteArrayView bytes, const QString& path) {
    const JsonFields fields(parseOurJson(bytes, path, songMarksFormat), path);
    SongMarks marks;
    for (const auto& favourite : fields.array("favourites")) {
        if (!favourite.isString())
            fields.fail("favourites", Tr::tr("must be text"));
        marks.favourites << favourite.toString();
    }
    const JsonFields corrections = fields.object("corrections_ms");
    const double limit = toMillis(largestCorrection);
    for (const QString& chart : corrections.raw().keys())
        marks.corrections[chart] = fromMillis(corrections.number(chart, -limit, limit));
    return marks;
}

QByteArray serializeSongMarks(const SongMarks& marks) {
    QStringList favourites = marks.favourites.values();
    favourites.sort();
    QJsonObject corrections;
    for (auto each = marks.corrections.begin(); each != marks.corrections.end(); ++each)
        corrections[each.key()] = toMillis(*each);
    return serializeOurJson(
        {{"favourites", QJsonArray::fromStringList(favourites)}, {"corrections_ms", corrections}},
        songMarksFormat);
}

SongMarks readSongMarks(const QString& profileFolder) {
    const QString path = songMarksPath(profileFolder);
    SongMarks marks;
    if (isFile(path))
        readOrSetAside(path, [&] { marks = parseSongMarks(readFile(path, largestSongMarks), path); });
    return marks;
}

SongMarks editSongMarks(const QString& profileFolder, const std::function<void(SongMarks&)>& change) {
    SongMarks marks = readSongMarks(profileFolder);
    change(marks);
    writeFile(songMarksPath(profileFolder), serializeSongMarks(marks));
    return marks;
}

} // namespace tricade::taptap
