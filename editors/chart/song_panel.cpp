#include "editors/chart/song_panel.h"

#include "editors/common/editor.h"
#include "games/engine/audio/decoder.h"
#include "games/engine/look/plain_text.h"
#include "games/taptap/content/song_folder.h"

#include <QFileDialog>
#include <QImageReader>
#include <QPushButton>
#include <QStandardPaths>

namespace tricade::taptap {

SongPanel::SongPanel(ChartCursor& cursor) : m_cursor(cursor), m_document(cursor.document()) {
    connect(&cursor, &ChartCursor::chartSwitched, this, &SongPanel::rebuild);
    connect(&m_document, &Document::changed, this, &Inspector::refresh);
    rebuild();
}

void SongPanel::rebuild() {
    clear();
    addSongFields();
    if (m_cursor.chart())
        addChartFields();
}

template <class Value>
Inspector::Binding<Value> SongPanel::songField(const QString& label, Value SongDetails::*member) {
    return {[=, this] { return m_document.song().details.*member; },
            [=, this](const Value& value) {
                m_document.editOutline(
                    Tr::tr("Change %1").arg(label), [&](Song& song) { song.details.*member = value; }, label);
            }};
}

template <class Value>
Inspector::Binding<Value> SongPanel::chartField(const QString& label, Value Chart::*member) {
    // By index, so that text typed just before another chart is chosen still goes to its own.
    const int index = m_cursor.chartIndex();
    const auto exists = [=, this] { return index < std::ssize(m_document.song().charts); };
    return {[=, this] { return exists() ? m_document.song().charts[index].*member : Value(); },
            [=, this](const Value& value) {
                if (exists())
                    m_document.editOutline(
                        Tr::tr("Change %1").arg(label),
                        [&](Song& song) { song.charts[index].*member = value; },
                        label + QString::number(index));
            }};
}

void SongPanel::addSongFields() {
    addHeading(tr("Song"));
    addText(tr("Title"), songField(tr("Title"), &SongDetails::title));
    addText(tr("Artist"), songField(tr("Artist"), &SongDetails::artist));
    addText(tr("Subtitle"), songField(tr("Subtitle"), &SongDetails::subtitle));
    addText(tr("Genre"), songField(tr("Genre"), &SongDetails::genre));
    addText(tr("Credit"), songField(tr("Credit"), &SongDetails::credit));
    addText(tr("Shown tempo"), songField(tr("Shown Tempo"), &SongDetails::displayBpm))
        ->setToolTip(
            tr("What song lists show in place of the real tempo: 150, a range such as 90:180, or * to "
               "hide it. Leave it empty for the real one."));
    addFile(tr("Music"), &SongDetails::music, [this] { chooseMusic(); });
    addFile(tr("Banner"), &SongDetails::banner, [this] { chooseBanner(); });
    addNumber(tr("Preview from"), {.high = 1e5, .unit = tr(" s")},
              songField(tr("Preview"), &SongDetails::sampleStart));
    addNumber(tr("Preview for"), {.high = 1e5, .unit = tr(" s")},
              songField(tr("Preview Length"), &SongDetails::sampleLength));
}

void SongPanel::addFile(const QString& label, QString SongDetails::*member,
                        const std::function<void()>& choose) {
    auto* button = new QPushButton;
    connect(button, &QPushButton::clicked, this, choose);
    addWidget(label, button, [=, this] {
        const QString name = QFileInfo(m_document.song().details.*member).fileName();
        button->setText(name.isEmpty()
                            ? tr("Choose…")
                            : withoutMnemonics(button->fontMetrics().elidedText(name, Qt::ElideMiddle, 120)));
    });
}

void SongPanel::chooseBanner() {
    const QString path = QFileDialog::getOpenFileName(
        this, tr("Choose the Banner"), QStandardPaths::writableLocation(QStandardPaths::PicturesLocation),
        tr("Pictures (*.png *.jpg *.jpeg)"));
    if (path.isEmpty())
        return;
    if (QImageReader(path).canRead())
        m_document.editOutline(tr("Change Banner"), [&](Song& song) { song.details.banner = path; });
    else
        showError(this, tr("This banner cannot be used."), tr("%1: is not a PNG or JPEG picture").arg(path));
}

void SongPanel::addChartFields() {
    addHeading(tr("Chart"));
    QStringList names;
    for (const auto& difficulty : difficultyNames)
        names << displayName(difficulty.value);
    const Binding<Difficulty> difficulty = chartField(tr("Difficulty"), &Chart::difficulty);
    addChoice(tr("Difficulty"), names,
              {[=] { return static_cast<int>(difficulty.get()); },
               [=](int index) { difficulty.set(static_cast<Difficulty>(index)); }});
    addInteger(tr("Meter"), {1, 999}, chartField(tr("Meter"), &Chart::meter));
    addText(tr("Description"), chartField(tr("Description"), &Chart::description));
}

QString SongPanel::askForMusic() {
    return QFileDialog::getOpenFileName(this, tr("Choose the Music"),
                                        QStandardPaths::writableLocation(QStandardPaths::MusicLocation),
                                        tr("Sound (%1);;All files (*)").arg(audioPatterns().join(' ')));
}

void SongPanel::chooseMusic() {
    if (const QString path = askForMusic(); !path.isEmpty())
        reportingErrors(this, tr("This music cannot be used."), [&] { setMusic(path); });
}

void SongPanel::setMusic(const QString& path) {
    const Decoder refusesBadFiles(path);
    m_document.editOutline(tr("Change Music"), [&](Song& song) {
        song.details.music = path;
        if (song.details.title.isEmpty())
            song.details.title = QFileInfo(path).completeBaseName();
    });
}

} // namespace tricade::taptap
