#pragma once

#include "games/taptap/rules/match.h"
#include "games/taptap/scene/preferences.h"
#include "games/taptap/scene/skin.h"

namespace tricade::taptap {

/// Where one player's lanes lie on the stage.
struct FieldPlace {
    double centreX = 0;
    bool reverse = false;

    double laneX(int lane) const { return centreX + (lane - (laneCount - 1) / 2.0) * laneWidth; }
    /// The height of something that has this far still to go.
    double y(double distance) const;
    /// How far from the fixed arrows a note comes into view.
    static double reach();
};

/// The dark strip that keeps the stage from competing with the arrows.
void drawLanes(DrawList& list, const FieldPlace& place);

/// One player's arrows, fixed and moving.
class Field {
public:
    Field(const Match& match, int player, double centreX, const Preferences& preferences);

    const FieldPlace& place() const { return m_place; }
    void notePress(int lane, Micros time) { m_pressedAt[lane] = time; }
    /// `now` is the game's time, and `shown` the time that the arrows are placed for.
    void draw(DrawList& list, const Match& match, Micros now, Micros shown) const;

private:
    void drawReceptors(DrawList& list, const Match& match, Micros now, double beat) const;
    void drawClassicArrows(DrawList& list, const Match& match, Micros shown) const;
    void drawSongLane(DrawList& list, const Match& match, int lane, Micros shown) const;
    void drawBursts(DrawList& list, const Match& match, Micros now) const;

    int m_player;
    FieldPlace m_place;
    bool m_constantSpeed;
    /// For each second of the song if the speed is constant, else for each beat.
    double m_pixelsPerUnit = 0;
    std::array<std::optional<Micros>, laneCount> m_pressedAt;
};

/// The beat that the lights follow.
double beatOf(const Match& match, int player, Micros time);

/// Real seconds from `then` to `now`, which are song times.
double secondsSince(const Match& match, Micros then, Micros now);

} // namespace tricade::taptap
