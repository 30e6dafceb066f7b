#pragma once

#include "games/core/enum_names.h"
#include "games/taptap/content/timing_data.h"

#include <QStringList>

#include <memory>

namespace tricade::taptap {

enum class Difficulty { Beginner, Easy, Medium, Hard, Challenge, Edit };

inline constexpr EnumNames<Difficulty, 6> difficultyNames{{{Difficulty::Beginner, "Beginner"},
                                                           {Difficulty::Easy, "Easy"},
                                                           {Difficulty::Medium, "Medium"},
                                                           {Difficulty::Hard, "Hard"},
                                                           {Difficulty::Challenge, "Challenge"},
                                                           {Difficulty::Edit, "Edit"}}};

/// The difficulty in the user's language.
QString displayName(Difficulty difficulty);

inline constexpr EnumNames<Style, 2> chartTypeNames{
    {{Style::Single, "dance-single"}, {Style::Double, "dance-double"}}};
/// The origin of the songs that are made here.
inline constexpr auto ownOrigin = "Tricade";

struct Chart {
    /// In lower case. Only charts with a style() have their notes read; the others are kept as text.
    QString type = nameOf(chartTypeNames, Style::Single);
    Difficulty difficulty = Difficulty::Beginner;
    /// The file's own word for it, if that is not the usual one. It is written for as long as it means the
    /// same.
    std::optional<QString> difficultyWord;
    int meter = 1;
    QString name;
    QString description;
    QString credit;
    /// What it is written for, such as "Pad" or "Keyboard".
    QString chartStyle;
    QString radarValues;
    /// Replaces the song's music.
    QString music;
    /// Replaces the song's.
    QString displayBpm;
    /// Replaces the song's timing whole.
    std::optional<TimingData> timing;
    Notes notes;
    /// Which chart of the song's source this began as, so that a save keeps the rest of its text.
    std::optional<int> origin;

    std::optional<Style> style() const { return fromName(chartTypeNames, type); }
    bool isPlayable() const { return style().has_value(); }
    int laneCount() const { return laneCountOf(style().value_or(Style::Single)); }
    /// The last tick that any note reaches.
    Ticks endTick() const;
    /// "Hard 9", "Double Hard 9" or "pump-single Hard 9".
    QString label() const;
    bool operator==(const Chart&) const = default;
};

/// Lists of `beat=file=…`, by the song's own timing. They are kept as text, of which only the beats are
/// edited.
struct SceneChanges {
    QString background;
    QString secondBackground;
    QString foreground;

    bool operator==(const SceneChanges&) const = default;
};

struct SongDetails {
    QString title;
    QString subtitle;
    QString artist;
    QString titleTranslit;
    QString subtitleTranslit;
    QString artistTranslit;
    QString genre;
    QString credit;
    /// The game that it was made for or in.
    QString origin;
    /// The tempo that lists show in place of the real one: "150", "90:180", or "*" to hide it.
    QString displayBpm;
    // Paths from the song's folder.
    QString music;
    QString banner;
    QString background;
    QString jacket;
    /// The charter's logo.
    QString cdTitle;
    QString cdImage;
    QString discImage;
    QString lyrics;
    QString previewVideo;
    SceneChanges sceneChanges;
    /// Whatever may be the name of a file or folder in those, in the key sounds or as a preview's own music.
    /// Those names are never rewritten.
    QStringList otherFiles;
    /// The preview, in seconds.
    double sampleStart = 0;
    double sampleLength = 0;

    bool operator==(const SongDetails&) const = default;
};

struct SimfileSource;

/// A StepMania song, as a plain value.
struct Song {
    SongDetails details;
    TimingData timing;
    std::vector<Chart> charts;
    /// The file it was read from, if any. A save changes only the text of what differs from it.
    std::shared_ptr<const SimfileSource> source;

    const TimingData& timingOf(const Chart& chart) const { return chart.timing ? *chart.timing : timing; }
    TimingData& timingOf(Chart& chart) { return chart.timing ? *chart.timing : timing; }
    /// The slowest and fastest tempo that the chart or else the song asks to have shown, if either does.
    std::optional<std::pair<double, double>> shownTempos(const Chart& chart) const;
    const QString& displayBpmOf(const Chart& chart) const {
        return chart.displayBpm.isEmpty() ? details.displayBpm : chart.displayBpm;
    }
    /// Indexes of the singles and then the doubles, each from the easiest to the hardest.
    std::vector<int> playableCharts() const;
    /// What each chart is listed as. Of several with one type and difficulty, all but the easiest are Edits.
    std::vector<Difficulty> listedDifficulties() const;
    /// "Hard 9", with the listed difficulty.
    QString listedLabel(int chart) const;
    bool operator==(const Song&) const = default;
};

/// Makes every beat that much later, in the song's timing and in each chart's own.
void moveAllTiming(Song& song, double seconds);

} // namespace tricade::taptap
