#include "editors/chart/dialogs/dialogs.h"

#include "editors/chart/chart_cursor.h"
#include "editors/chart/dialogs/cut_view.h"
#include "editors/chart/finishing/song_from_music.h"
#include "editors/chart/timing_edit.h"
#include "editors/common/form_dialog.h"
#include "games/core/file_error.h"
#include "games/engine/audio/decoder.h"
#include "games/engine/audio/ogg_export.h"
#include "games/engine/look/icons.h"
#include "games/engine/look/plain_text.h"
#include "games/engine/menu/background_work.h"
#include "games/taptap/content/song_folder.h"
#include "games/taptap/solver/step_rows.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace tricade::taptap {
namespace {

/// When the rows of all the charts to that music are hit, in order.
std::vector<double> stepTimesTo(const Song& song, const QString& music) {
    std::vector<double> times;
    for (const Chart& chart : song.charts) {
        if (musicReference(song, &chart) == music)
            std::ranges::transform(stepRowsOf(chart.notes, Timing(song.timingOf(chart))),
                                   std::back_inserter(times), &StepRow::seconds);
    }
    std::ranges::sort(times);
    return times;
}

/// Takes out the notes that start outside the span of the music, and ends the holds within it.
void trimNotes(Song& song, const QString& music, double fromSeconds, double untilSeconds) {
    for (Chart& chart : song.charts) {
        if (musicReference(song, &chart) != music)
            continue;
        const Timing timing(song.timingOf(chart));
        std::erase_if(chart.notes, [&](const Note& note) {
            const double seconds = timing.secondsAt(note.tick);
            return seconds < fromSeconds || seconds > untilSeconds;
        });
        chart.notes = withTicks(std::move(chart.notes), [last = toTicks(timing.beatAt(untilSeconds))](
                                                            Ticks tick) { return std::min(tick, last); });
    }
}

void putCutMusic(Song& song, const QString& music, const QString& path, const MusicCut& cut) {
    for (TimingData* timing : timingsFor(song, music))
        timing->delayBy(toSeconds(cut.delay()));
    for (Chart& chart : song.charts)
        chart.music = !chart.music.isEmpty() && chart.music == music ? path : chart.music;
    SongDetails& details = song.details;
    if (details.music != music)
        return;
    details.music = path;
    const double latestPreview =
        toSeconds(cut.until.value_or(Micros::max()) - cut.fadeOut - cut.from) - details.sampleLength;
    details.sampleStart = toSeconds(cut.leadIn) +
                          std::max(0.0, std::min(details.sampleStart - toSeconds(cut.from), latestPreview));
}

/// Between which times of the old music a step still has a sound: the quietest quarter of a fade has none.
std::pair<double, double> heardPartOf(const MusicCut& cut) {
    return {toSeconds(cut.from + cut.fadeIn / 4),
            toSeconds(cut.until.value_or(Micros::max()) - cut.fadeOut / 4)};
}

/// The fields hold milliseconds, and rounding outwards keeps the steps at both ends.
double millisecondBefore(double seconds) {
    return std::floor(seconds * 1000) / 1000;
}

double millisecondAfter(double seconds) {
    return std::ceil(seconds * 1000) / 1000;
}

std::optional<std::pair<double, double>> selectedSecondsOf(const ChartCursor& cursor) {
    const std::optional<TickSpan> span = cursor.selectedPassage();
    if (!span)
        return std::nullopt;
    return std::pair(millisecondBefore(cursor.timing().secondsAt(span->start)),
                     millisecondAfter(cursor.timing().secondsAt(span->end)));
}

class CutDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(tricade::taptap::CutDialog)
public:
    CutDialog(QWidget* parent, const ChartCursor& cursor, const Listener& listener, CutPlayer& player,
              double musicSeconds)
        : FormDialog(parent, tr("Trim and Convert the Music")), m_player(player),
          m_steps(stepTimesTo(cursor.document().song(),
                              musicReference(cursor.document().song(), cursor.chart()))) {
        constexpr double longestFade = 60;
        const std::pair kept = selectedSecondsOf(cursor).value_or(std::pair(0.0, musicSeconds));
        QLabel* intro = addRow({}, plainLabel(tr("This writes a new Ogg Vorbis file, and keeps every note on "
                                                 "its sound. The file that you have is not changed.")));
        m_view = addRow({}, new CutView(cursor, listener, player, musicSeconds));
        m_listening = addRow({}, new QWidget);
        (new QHBoxLayout(m_listening))->setContentsMargins({});
        addListenButton(tr("Hear the &Start"), CutEnd::Start);
        addListenButton(tr("Hear the &End"), CutEnd::End);
        m_from = addNumber(tr("Keep from"), 0, musicSeconds, kept.first, tr(" s"));
        m_until = addNumber(tr("Keep until"), 0, musicSeconds, kept.second, tr(" s"));
        m_fadeIn = addNumber(tr("Fade in over"), 0, longestFade, 0, tr(" s"));
        m_fadeOut = addNumber(tr("Fade out over"), 0, longestFade, 0, tr(" s"));
        m_leadIn = addNumber(tr("Silence in front"), 0, longestFade, 0, tr(" s"));
        m_trimsNotes = addRow({}, new QCheckBox);
        m_trimsNotes->setChecked(true);
        m_summary = addRow({}, plainLabel({}));
        for (QLabel* label : {intro, m_summary})
            label->setWordWrap(true);
        connect(m_view, &CutView::dragged, this, [this](CutEnd end, double seconds) {
            if (end == CutEnd::Start)
                m_from->setValue(millisecondBefore(seconds));
            else
                m_until->setValue(millisecondAfter(seconds));
        });
        for (QDoubleSpinBox* field : {m_from, m_until, m_fadeIn, m_fadeOut, m_leadIn})
            connect(field, &QDoubleSpinBox::valueChanged, this, [this] { summarise(); });
        summarise();
    }

    MusicCut cut() const {
        const auto timeIn = [](const QDoubleSpinBox* field) { return fromSeconds(field->value()); };
        return {timeIn(m_from), timeIn(m_until), timeIn(m_fadeIn), timeIn(m_fadeOut), timeIn(m_leadIn)};
    }

    bool trimsNotes() const { return m_trimsNotes->isEnabled() && m_trimsNotes->isChecked(); }

private:
    void addListenButton(const QString& text, CutEnd end) {
        auto* button = new QPushButton(themeIcon("play-fill"), text);
        button->setObjectName(QString(text).remove('&'));
        button->setAutoDefault(false);
        m_listening->layout()->addWidget(button);
        connect(button, &QPushButton::clicked, this, [=, this] {
            if (m_player.playedEnd() == end)
                m_player.stop();
            else
                reportingErrors(this, Tr::tr("This music cannot be played."),
                                [&] { m_player.play(this, cut(), end); });
        });
        connect(&m_player, &CutPlayer::changed, button, [=, this] {
            button->setIcon(themeIcon(m_player.playedEnd() == end ? "stop-fill" : "play-fill"));
        });
    }

    void summarise() {
        m_player.stop();
        m_view->setCut(cut());
        const double length = m_until->value() - m_from->value();
        const auto [from, until] = heardPartOf(cut());
        const auto first = std::ranges::lower_bound(m_steps, from);
        const auto end = std::max(first, std::ranges::upper_bound(m_steps, until));
        const auto outside = std::ssize(m_steps) - (end - first);
        m_trimsNotes->setText(tr("Delete the steps that are cut off or faded away (%1)").arg(outside));
        m_trimsNotes->setEnabled(outside > 0);
        QString text = length > 0
                           ? tr("The music will last %L1 s.").arg(length + m_leadIn->value(), 0, 'f', 1)
                           : tr("Nothing would be left.");
        if (first != end)
            text += ' ' +
                    tr("The first step comes after %L1 s.").arg(*first + toSeconds(cut().delay()), 0, 'f', 1);
        m_summary->setText(text);
        buttons()->button(QDialogButtonBox::Ok)->setEnabled(length > 0);
        m_listening->setEnabled(length > 0);
    }

    CutPlayer& m_player;
    std::vector<double> m_steps;
    CutView* m_view;
    QWidget* m_listening;
    QDoubleSpinBox* m_from;
    QDoubleSpinBox* m_until;
    QDoubleSpinBox* m_fadeIn;
    QDoubleSpinBox* m_fadeOut;
    QDoubleSpinBox* m_leadIn;
    QCheckBox* m_trimsNotes;
    QLabel* m_summary;
};

} // namespace

void askToCutMusic(QWidget* parent, ChartCursor& cursor, const Listener& listener, Audio& audio) {
    SongDocument& document = cursor.document();
    const QString source = document.musicFile(cursor.chart());
    if (source.isEmpty())
        throw FileError(document.title(), Tr::tr("has no music to listen to. Choose it in the Song panel."));
    const QString music = musicReference(document.song(), cursor.chart());
    CutPlayer player(audio, source);
    CutDialog dialog(parent, cursor, listener, player, toSeconds(Decoder(source).duration()));
    if (dialog.exec() != QDialog::Accepted)
        return;
    player.stop();
    const MusicCut cut = dialog.cut();
    const QString name = QFileInfo(source).completeBaseName();
    const QString path =
        scratchPathFor(name + (extensionOf(source) == "ogg" && !name.endsWith(" cut") ? " cut.ogg" : ".ogg"));
    if (!runInBackground(parent, Tr::tr("Writing the music…"),
                         [&](WorkProgress& progress) { exportOgg(source, cut, path, progress); }))
        return;
    document.editSong(dialog.windowTitle(), [&](Song& song) {
        if (const auto [from, until] = heardPartOf(cut); dialog.trimsNotes())
            trimNotes(song, music, from, until);
        putCutMusic(song, music, path, cut);
        dropMeasuresBeforeTheMusic(song, path);
    });
    cursor.clearSelection();
    cursor.moveTo(cursor.notes().empty() ? 0 : cursor.notes().front().tick);
}

} // namespace tricade::taptap
