#pragma once

#include "games/engine/controls/bindings.h"
#include "games/taptap/scene/hud.h"
#include "games/taptap/scene/session_setup.h"

namespace tricade::taptap {

/// Where each player's field lies across the stage.
std::vector<double> fieldCentres(const Match& match);

/// Draws a match: the floor, each player's field and scoreboard, the song's card and the notices.
class MatchView {
public:
    /// What a frame shows that the match does not know.
    struct Frame {
        Micros now{};
        int lap = 1;
        /// Null in the first lap.
        const Match* lastLap = nullptr;
        /// What is left of the wait after a pause.
        std::optional<Micros> countdown;
        QString musicTrouble;
    };

    /// All of these must outlive the view.
    MatchView(const SessionSetup& setup, const Match& match, const Preferences& preferences,
              const Bindings& keys);

    /// For a match that has begun again.
    void layOutFields();
    /// For keys that have been rebound.
    void writeCaptions();
    void setRecord(Record record) { m_record = std::move(record); }
    void showPress(const LaneEvent& event);

    void draw(DrawList& list, const Frame& frame) const;

private:
    void drawSongCard(DrawList& list, const Frame& frame) const;
    void drawStatus(DrawList& list, const Frame& frame) const;

    const SessionSetup& m_setup;
    const Match& m_match;
    const Preferences& m_preferences;
    const Bindings& m_keys;
    std::vector<Field> m_fields;
    Record m_record;
    Art m_banner;
    struct {
        QString title, modes, allKeys;
        /// For each player.
        QStringList charts, chartsAndKeys;
    } m_captions;
};

} // namespace tricade::taptap
