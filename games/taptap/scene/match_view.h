#pragma once

#include "games/taptap/scene/hud.h"
#include "games/taptap/scene/session_setup.h"
#include "games/taptap/scene/song_background.h"

namespace tricade {
class Bindings;
}

namespace tricade::taptap {

/// Draws a match: the background, each player's field and scoreboard, the song's card and the notices.
class MatchView {
public:
    /// What a frame shows that the match does not know.
    struct Frame {
        Micros now{};
        int lap = 1;
        /// Null in the first lap.
        const Match* lastLap = nullptr;
        /// The number that is being counted, after a pause or before a newcomer's first arrow.
        std::optional<int> count;
        /// For a newcomer's first key.
        bool isWaiting = false;
        QString musicTrouble;
    };

    /// All of these must outlive the view.
    MatchView(const SessionSetup& setup, const Match& match, const Preferences& preferences,
              const Bindings& keys);

    /// For a match that has begun again, or at another speed.
    void layOutFields();
    /// For keys that have been rebound, or a rate that has changed.
    void writeCaptions();
    void setRecord(Record record) { m_record = std::move(record); }

    void showPress(const LaneEvent& event);
    void draw(DrawList& list, const Frame& frame);
    /// Null if the dance floor is showing.
    QImage background() const { return m_background ? m_background->picture() : QImage(); }

private:
    void drawSongCard(DrawList& list, const Frame& frame) const;
    /// The tempo and the time left, one under the other.
    void drawClock(DrawList& list, Micros now, QPointF at, Qt::Alignment align, double size) const;
    bool showsKeys(const Frame& frame) const;
    void drawKeyCaps(DrawList& list, int rows) const;
    void drawWelcome(DrawList& list) const;
    void drawStatus(DrawList& list, const Frame& frame) const;

    const SessionSetup& m_setup;
    const Match& m_match;
    const Preferences& m_preferences;
    const Bindings& m_keys;
    std::vector<Field> m_fields;
    std::vector<Scoreboard> m_scoreboards;
    std::optional<SongBackground> m_background;
    Record m_record;
    Art m_banner;
    struct {
        QString title, modes;
        /// For each player.
        QStringList charts;
        /// For each pad.
        QStringList keys;
        /// For each lane of one player's field.
        QList<QStringList> keysOfLanes;
    } m_captions;
};

} // namespace tricade::taptap
