#pragma once

#include "games/taptap/content/song_marks.h"
#include "games/taptap/menu/song_filter.h"
#include "games/taptap/menu/standings.h"
#include "games/taptap/scene/session_setup.h"

#include <QObject>

namespace tricade::taptap {

/// A part of a song, in seconds.
struct Section {
    double from = 0;
    double until = 0;
};

/// What the player has picked on the song screen, and what they have marked and scored.
class PlayChoices : public QObject {
    Q_OBJECT

public:
    /// What a player sets once and keeps from song to song.
    struct Modes {
        Turn turn = Turn::None;
        bool noFail = false;
        bool autoplay = false;
        double rate = 1;
        /// With it a single has two players, and the right one has the chart nearest to this.
        std::optional<Difficulty> secondPlayer;
    };

    PlayChoices(UserSettings& settings, const ScoreKeeper& scores);

    /// Null if the list is on no song.
    const SongEntry* song() const { return m_song.get(); }
    void setSong(std::shared_ptr<const SongEntry> song);
    /// Null if the song cannot be played.
    const ChartSummary* chart() const;
    /// Counted among the song's `charts`.
    int chartRow() const { return m_chartRow; }
    void setChartRow(int row);
    /// The chart that is chosen, or would be if the list came to that song. It must have one.
    int rowWanted(const SongEntry& song) const;

    Scoring scoring() const { return m_song ? scoringOf(*m_song) : Scoring::Arcade; }
    void setScoring(Scoring scoring);
    const Modes& modes() const { return m_modes; }
    void setModes(const Modes& modes);
    /// The names of those that are on, and apply to the chosen chart.
    QStringList unusualModes() const;
    const SongFilter& filter() const { return m_filter; }
    void setFilter(const SongFilter& filter);

    /// What Practice loops; the whole chart unless a part has been chosen.
    Section section() const;
    bool hasSection() const { return m_section.has_value(); }
    void setSection(std::optional<Section> section);

    const SongMarks& marks() const { return m_marks; }
    /// Throws FileError.
    void editMarks(const std::function<void(SongMarks&)>& change);
    /// Throws FileError.
    void readMarks();
    bool isFavourite(const SongEntry& song) const {
        return m_marks.favourites.contains(favouriteKeyOf(song.path));
    }

    Standings& standings() { return m_standings; }
    ScoreTable scoreTable(const SongEntry& song, const ChartSummary& chart) const;
    Standing standingOn(const SongEntry& song, const ChartSummary& chart) const {
        return m_standings.in(scoreTable(song, chart));
    }

    /// Needs a chart(). Throws FileError.
    SessionSetup setup(bool practice) const;

signals:
    void changed();
    void filterChanged();
    void marksChanged();

private:
    int rowNearest(const SongEntry& song, Style style, Difficulty difficulty) const;
    Scoring scoringOf(const SongEntry& song) const;
    Options optionsFor(const SongEntry& song, const ChartSummary& chart) const;

    UserSettings& m_settings;
    QString m_profileFolder;
    Standings m_standings;
    SongMarks m_marks;
    SongFilter m_filter;
    std::shared_ptr<const SongEntry> m_song;
    int m_chartRow = 0;
    // Carried from song to song.
    Difficulty m_difficulty;
    Style m_style;
    Scoring m_builtInScoring = Scoring::Arcade;
    Scoring m_packScoring = Scoring::Precision;
    Modes m_modes;
    std::optional<Section> m_section;
};

} // namespace tricade::taptap
