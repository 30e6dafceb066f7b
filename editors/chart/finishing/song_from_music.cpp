#include "editors/chart/finishing/song_from_music.h"

#include "editors/chart/finishing/music_tags.h"
#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/core/images/image_file.h"
#include "games/core/tr.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>
#include <QTemporaryDir>

namespace tricade::taptap {
namespace {

/// Empty if the bytes are no picture.
QString jacketFrom(QByteArray cover) {
    QBuffer buffer(&cover);
    QImageReader reader(&buffer);
    const QByteArray format = reader.format();
    if (readWithinLimits(reader).isNull())
        return {};
    QString path = scratchPathFor("jacket." + (format == "jpeg" ? "jpg" : QString::fromLatin1(format)));
    writeFile(path, cover);
    return path;
}

} // namespace

QString scratchPathFor(const QString& fileName) {
    static QTemporaryDir scratch;
    static int made = 0;
    if (!scratch.isValid())
        throw FileError(QDir::tempPath(), Tr::tr("cannot be written: %1").arg(scratch.errorString()));
    // The program ends without running the destructors of statics.
    if (made++ == 0)
        qAddPostRoutine([] { scratch.remove(); });
    const QDir folder(scratch.filePath(QString::number(made)));
    folder.mkpath(".");
    return folder.filePath(fileName);
}

void takeMusic(SongDetails& details, const QString& music) {
    const MusicTags tags = readMusicTags(music);
    details.music = music;
    const auto fill = [](QString& field, const QString& value) { field = field.isEmpty() ? value : field; };
    fill(details.title, tags.title);
    fill(details.title, QFileInfo(music).completeBaseName());
    fill(details.artist, tags.artist);
    fill(details.genre, tags.genre);
    if (details.jacket.isEmpty() && !tags.cover.isEmpty())
        details.jacket = jacketFrom(tags.cover);
}

} // namespace tricade::taptap
