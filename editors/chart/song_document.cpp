#include "editors/chart/song_document.h"

#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/taptap/content/simfile/dwi.h"
#include "games/taptap/content/song_folder.h"
#include "games/taptap/file_types.h"

#include <QDir>
#include <QFileInfo>

namespace tricade::taptap {
namespace {

QString folderOf(const QString& path) {
    return QFileInfo(path).absolutePath();
}

SimfileFormat formatAt(const QString& path) {
    return simfileFormatOf(path).value_or(SimfileFormat::Ssc);
}

} // namespace

SongDocument::SongDocument(Song song, const QString& path)
    : Document(path), m_song(std::move(song)), m_homes{path} {}

QString SongDocument::musicFile(const Chart* chart) const {
    const Song references{.details = {.music = musicReference(m_song, chart)}};
    return findAttachment(references, m_homes, references.details.music).value_or(QString());
}

QString SongDocument::referenceTo(const QString& file) const {
    // By its name alone it still leads there when the folder is renamed.
    return hasOwnFile() && QFileInfo(file).path() == folderOf(path()) ? QFileInfo(file).fileName() : file;
}

const MusicFacts& SongDocument::musicFacts() const {
    if (const QString file = musicFile(); std::exchange(m_measuredMusic, file) != file)
        m_musicFacts = measureMusic(file);
    return m_musicFacts;
}

void SongDocument::editNotes(const QString& text, int chart, NoteEdit edit) {
    if (edit.changesNothing())
        return;
    const auto apply = [this, chart](const NoteEdit& step) {
        step.applyTo(m_song.charts[chart].notes);
        emit notesEdited(chart, (step.added.empty() ? step.removed : step.added).front().tick);
    };
    NoteEdit undo = edit.reversed();
    undoStack().push(new ChangeValue<NoteEdit>(text, std::move(undo), std::move(edit), apply));
}

Song SongDocument::outline() const {
    // The notes may be millions, so they are never copied. A field added to either type stops these
    // compiling.
    const auto& [details, songTiming, charts, source] = m_song;
    Song song{details, songTiming, {}, source};
    for (const auto& [type, difficulty, word, meter, name, description, credit, style, radar, music,
                      displayBpm, timing, notes, origin] : charts)
        song.charts.push_back({type,
                               difficulty,
                               word,
                               meter,
                               name,
                               description,
                               credit,
                               style,
                               radar,
                               music,
                               displayBpm,
                               timing,
                               {},
                               origin});
    return song;
}

void SongDocument::editOutline(const QString& text, const std::function<void(Song&)>& change,
                               const QString& mergeKey) {
    const Song before = outline();
    Song after = before;
    change(after);
    if (after == before)
        return;
    const auto apply = [this](const Song& outline) {
        Song song = outline;
        for (std::size_t chart = 0; chart < song.charts.size(); ++chart)
            song.charts[chart].notes = std::move(m_song.charts[chart].notes);
        m_song = std::move(song);
    };
    undoStack().push(new ChangeValue<Song>(text, before, after, apply, mergeKey));
}

void SongDocument::editSong(const QString& text, const std::function<void(Song&)>& change,
                            const QString& mergeKey) {
    Song after = m_song;
    change(after);
    // The key differs from an outline's, whose songs have no notes.
    if (after != m_song)
        undoStack().push(new ChangeValue<Song>(
            text, m_song, std::move(after), [this](const Song& song) { m_song = song; },
            mergeKey.isEmpty() ? QString() : "whole " + mergeKey));
}

void SongDocument::swapChart(const QString& text, int index, const std::optional<Chart>& before,
                             const std::optional<Chart>& after) {
    undoStack().push(new ChangeValue<std::optional<Chart>>(
        text, before, after, [this, index](const std::optional<Chart>& chart) {
            if (chart)
                m_song.charts.insert(m_song.charts.begin() + index, *chart);
            else
                m_song.charts.erase(m_song.charts.begin() + index);
        }));
}

void SongDocument::appendChart(const QString& text, const Chart& chart) {
    swapChart(text, static_cast<int>(m_song.charts.size()), std::nullopt, chart);
}

void SongDocument::removeChart(int index) {
    swapChart(tr("Delete Chart"), index, m_song.charts[index], std::nullopt);
}

QString SongDocument::title() const {
    return titleOf(m_song, path());
}

Problems SongDocument::problems() const {
    return checkSong(m_song, path(), musicFacts());
}

Document::Serializer SongDocument::serializer(const QString& path) const {
    // Shared, because a serializer is copied on its way to another thread.
    return [song = std::make_shared<const Song>(m_song), homes = m_homes, path] {
        return serializeSong(withAttachmentsIn(*song, homes, folderOf(path)), formatAt(path));
    };
}

QStringList SongDocument::lossesAt(const QString& path) const {
    return movesIn(m_song, formatAt(path)) + lossesIn(m_song, formatAt(path));
}

QString SongDocument::homeIn(const QString& folder) const {
    // A title whose encoding is a guess may be garbled.
    const bool isSure = !m_song.source || !m_song.source->encoding.isGuess;
    const QString name = fileNameFor(isSure ? title() : QFileInfo(path()).completeBaseName());
    return QDir(unusedPath(folder, name)).filePath(name + '.' + extensionOf(savePath()));
}

QString SongDocument::savePath() const {
    const QFileInfo file(path());
    return isDwi(path()) ? unusedPath(file.path(), file.completeBaseName(), "ssc") : path();
}

QString SongDocument::losslessPath() const {
    // An .sm file plays the same without a chart's own timing if all agree, but that is still an edit.
    const bool hasOwnTiming =
        std::ranges::any_of(m_song.charts, [](const Chart& chart) { return chart.timing.has_value(); });
    const bool fits = !isDwi(path()) && lossesAt(path()).isEmpty() && !hasOwnTiming;
    return fits ? path() : withExtension(path(), "ssc");
}

QStringList SongDocument::attachments() const {
    return attachmentsBeyond(outline(), m_homes, folderOf(path()));
}

void SongDocument::replaceAttachment(const QString& path, const QString& copy) {
    editOutline(tr("Restore"), [&](Song& song) {
        for (QString* reference : referencesOf(song)) {
            if (*reference == path)
                *reference = copy;
        }
    });
}

Document::Serializer SongDocument::prepareSave(const QString& path) {
    if (isDwi(path))
        throw FileError(path, Tr::tr("a song can only be written as .sm or .ssc"));
    return [song = outline(), homes = m_homes, path, serialize = serializer(path)] {
        copyAttachments(song, homes, folderOf(path));
        return serialize();
    };
}

void SongDocument::movedFrom(const QString& /*oldPath*/) {
    m_homes.prepend(path());
    m_homes.removeDuplicates();
}

} // namespace tricade::taptap
