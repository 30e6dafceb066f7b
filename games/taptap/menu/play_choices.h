#pragma once

#include "games/taptap/menu/song_entry.h"
#include "games/taptap/scene/session_setup.h"

#include <QObject>

namespace tricade::taptap {

/// A part of a song, in seconds.
struct Section {
    double from = 0;
    double until = 0;
};

/// What the player has picked on the song screen.
class PlayChoices : public QObject {
    Q_OBJECT
public:
    /// What a player sets once and keeps from song to song.
    struct Modes {
        bool mirror = false;
        bool noFail = false;
        bool autoplay = false;
        double rate = 1;
        /// With it there are two players, and the right one has the chart nearest to this.
        std::optional<Difficulty> secondPlayer;
    };

    explicit PlayChoices(UserSettings& settings);

    /// Null if nothing matches the search.
    const SongEntry* song() const { return m_song.get(); }
    void setSong(std::shared_ptr<const SongEntry> song);
    /// Null if the song cannot be played.
    const ChartSummary* chart() const;
    /// Counted among the song's `charts`.
    int chartRow() const { return m_chartRow; }
    void setChartRow(int row);
    Scoring scoring() const;
    void setScoring(Scoring scoring);
    const Modes& modes() const { return m_modes; }
    void setModes(const Modes& modes);
    /// What Practice loops; the whole chart unless a part has been chosen.
    Section section() const;
    bool hasSection() const { return m_section.has_value(); }
    void setSection(std::optional<Section> section);

    /// These need a chart().
    Options options(const ChartSummary& chart) const;
    ScoreTable scoreTable(const ChartSummary& chart) const;
    /// Throws FileError.
    SessionSetup setup(bool practice) const;

signals:
    void changed();

private:
    int rowNearest(Difficulty difficulty) const;

    UserSettings& m_settings;
    std::shared_ptr<const SongEntry> m_song;
    int m_chartRow = 0;
    /// Carried from song to song.
    Difficulty m_difficulty;
    Scoring m_builtInScoring = Scoring::Arcade;
    Scoring m_packScoring = Scoring::Precision;
    Modes m_modes;
    std::optional<Section> m_section;
};

} // namespace tricade::taptap
