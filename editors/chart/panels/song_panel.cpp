#include "editors/chart/panels/song_panel.h"

#include "editors/chart/finishing/song_from_music.h"
#include "editors/common/media_field.h"
#include "games/core/file_error.h"
#include "games/core/images/image_file.h"
#include "games/engine/audio/decoder.h"
#include "games/engine/look/plain_text.h"
#include "games/taptap/content/song_folder.h"

#include <QFileDialog>
#include <QLabel>

namespace tricade::taptap {

QString shownTempoHelp() {
    return SongPanel::tr(
        "What song lists show in place of the real tempo: 150, a range such as 90:180, or * to "
        "hide it. Leave it empty for the real one.");
}

template <class Value>
Inspector::Binding<Value> SongPanel::field(const QString& label, Value SongDetails::*member) {
    return {[=, this] { return m_document.song().details.*member; },
            [=, this](const Value& value) {
                m_document.editOutline(
                    Tr::tr("Change %1").arg(label), [&](Song& song) { song.details.*member = value; }, label);
            }};
}

SongPanel::SongPanel(SongDocument& document, UserSettings& settings)
    : m_document(document), m_settings(settings) {
    connect(&document, &Document::changed, this, &Inspector::refresh);
    addText(tr("Title"), &SongDetails::title);
    addText(tr("Artist"), &SongDetails::artist);
    addText(tr("Subtitle"), &SongDetails::subtitle);
    addText(tr("Genre"), &SongDetails::genre);
    addText(tr("Credit"), &SongDetails::credit);
    addText(tr("Shown tempo"), &SongDetails::displayBpm)->setToolTip(shownTempoHelp());
    addFileField(*this, tr("Music"), "music-note", field(tr("Music"), &SongDetails::music), tr("Choose…"),
                 [this] {
                     reportingErrors(this, tr("This music cannot be used."), [this] { chooseMusic(); });
                     return QString();
                 });
    addNumber(tr("Preview from"), {.high = 1e5, .unit = tr(" s")},
              field(tr("Preview"), &SongDetails::sampleStart));
    addNumber(tr("Preview for"), {.high = 1e5, .unit = tr(" s")},
              field(tr("Preview Length"), &SongDetails::sampleLength));
    addButton(tr("Play the Preview"), [this] { emit previewRequested(); });

    addHeading(tr("Pictures"));
    addShownPicture(tr("Banner"), &SongDetails::banner);
    addShownPicture(tr("Background"), &SongDetails::background);
    addShownPicture(tr("Jacket"), &SongDetails::jacket);
    addPicture(tr("CD title"), &SongDetails::cdTitle);

    addHeading(tr("In Latin letters"));
    addText(tr("Latin title"), &SongDetails::titleTranslit);
    addText(tr("Latin artist"), &SongDetails::artistTranslit);
    addText(tr("Latin subtitle"), &SongDetails::subtitleTranslit);

    addHeading(tr("For some StepMania themes"));
    addText(tr("Origin"), &SongDetails::origin);
    addPicture(tr("CD image"), &SongDetails::cdImage);
    addPicture(tr("Disc image"), &SongDetails::discImage);
    addFile(tr("Lyrics"), "card-text", &SongDetails::lyrics,
            [this] { return QFileDialog::getOpenFileName(this, tr("Lyrics"), {}, tr("Lyrics (*.lrc)")); });
    addFile(tr("Preview video"), "film", &SongDetails::previewVideo, [this] {
        return QFileDialog::getOpenFileName(this, tr("Preview video"), {},
                                            tr("Films (%1)").arg("*.avi *.mp4 *.mpg *.ogv"));
    });
}

QWidget* SongPanel::addText(const QString& label, QString SongDetails::*member) {
    return Inspector::addText(label, field(label, member));
}

void SongPanel::addPicture(const QString& label, QString SongDetails::*member) {
    addFile(label, "image", member,
            [=, this] { return askForMedia(this, m_settings, MediaKind::Picture, label); });
}

void SongPanel::addShownPicture(const QString& label, QString SongDetails::*member) {
    addPicture(label, member);
    auto* thumbnail = new QLabel;
    thumbnail->setObjectName(label + " thumbnail");
    thumbnail->setAlignment(Qt::AlignRight);
    addWidget({}, thumbnail, [=, this, shown = std::optional<QString>()]() mutable {
        if (std::exchange(shown, m_document.song().details.*member) == m_document.song().details.*member)
            return;
        const Song song = m_document.standAloneSong();
        QPixmap picture;
        try {
            if (const auto file = findReferenced(song, m_document.path(), song.details.*member))
                picture = QPixmap::fromImage(readImage(*file).scaled(
                    QSize(176, 72) * devicePixelRatio(), Qt::KeepAspectRatio, Qt::SmoothTransformation));
        } catch (const FileError& error) {
            // The problem list tells the user.
            qWarning("%s", qPrintable(error.message()));
        }
        picture.setDevicePixelRatio(devicePixelRatio());
        thumbnail->setPixmap(picture);
        thumbnail->setHidden(picture.isNull());
    });
}

void SongPanel::addFile(const QString& label, const QString& icon, QString SongDetails::*member,
                        const std::function<QString()>& ask) {
    addFileField(*this, label, icon, field(label, member), tr("Choose…"), [=, this] {
        QString path;
        reportingErrors(this, Tr::tr("That file cannot be used."), [&] { path = ask(); });
        return m_document.referenceTo(path);
    });
}

QString SongPanel::askForMusic() {
    return askForMedia(this, m_settings, MediaKind::Music, tr("Choose the Music"));
}

void SongPanel::chooseMusic() {
    if (const QString path = askForMusic(); !path.isEmpty())
        setMusic(path);
}

void SongPanel::setMusic(const QString& path) {
    const Decoder refusesBadFiles(path);
    m_document.editOutline(tr("Change Music"), [&](Song& song) {
        takeMusic(song.details, path);
        song.details.music = m_document.referenceTo(path);
    });
}

} // namespace tricade::taptap
