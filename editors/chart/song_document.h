#pragma once

#include "editors/chart/finishing/attachments.h"
#include "editors/chart/note_edit.h"
#include "editors/common/store/document.h"
#include "games/taptap/content/simfile/simfile.h"
#include "games/taptap/content/song_problems.h"

namespace tricade::taptap {

/// An open song. Every change is an undo step.
class SongDocument : public Document {
    Q_OBJECT
public:
    SongDocument(Song song, const QString& path);

    const Song& song() const { return m_song; }
    /// A copy that finds its music and pictures from anywhere.
    Song standAloneSong() const { return withAbsoluteAttachments(m_song, m_homes); }
    /// Empty if there is none.
    QString musicFile(const Chart* chart = nullptr) const;
    const MusicFacts& musicFacts() const;
    /// What a field must hold to lead to that file.
    QString referenceTo(const QString& file) const;

    void editNotes(const QString& text, int chart, NoteEdit edit);
    /// For anything but the notes and the list of charts. `change` is given the song without its notes.
    void editOutline(const QString& text, const std::function<void(Song&)>& change,
                     const QString& mergeKey = {});
    /// For what changes notes and more at once. The step keeps the whole song.
    void editSong(const QString& text, const std::function<void(Song&)>& change,
                  const QString& mergeKey = {});
    void appendChart(const QString& text, const Chart& chart);
    void removeChart(int index);

    QString title() const override;
    Problems problems() const override;
    Serializer serializer(const QString& path) const override;
    Serializer prepareSave(const QString& path) override;
    QStringList lossesAt(const QString& path) const override;
    QString homeIn(const QString& folder) const override;
    QString savePath() const override;
    QString losslessPath() const override;
    QStringList attachments() const override;
    void replaceAttachment(const QString& path, const QString& copy) override;

signals:
    /// So that an undo can be shown where it happens.
    void notesEdited(int chart, tricade::taptap::Ticks firstTick);

protected:
    void movedFrom(const QString& oldPath) override;

private:
    Song outline() const;
    void swapChart(const QString& text, int index, const std::optional<Chart>& before,
                   const std::optional<Chart>& after);

    Song m_song;
    SongHomes m_homes;
    /// The file that the facts are of.
    mutable QString m_measuredMusic;
    mutable MusicFacts m_musicFacts;
};

} // namespace tricade::taptap
