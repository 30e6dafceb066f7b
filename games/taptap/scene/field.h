#pragma once

#include "games/taptap/rules/match.h"
#include "games/taptap/scene/preferences.h"
#include "games/taptap/scene/skin.h"

namespace tricade::taptap {

/// Where one player's lanes lie on the stage.
struct FieldPlace {
    double centreX = 0;
    bool reverse = false;

    int laneCount = padLanes;
    /// 1 for arrows of the usual size.
    double size = 1;

    double width() const { return laneCount * laneWidth * size; }
    double laneX(int lane) const { return centreX + (lane - (laneCount - 1) / 2.0) * laneWidth * size; }
    /// The lanes with their margins, from top to bottom.
    QRectF strip() const;
    /// The height of something that has this far still to go.
    double y(double distance) const;
    /// How far from the fixed arrows a note comes into view.
    static double reach();
};

/// Of each player.
std::vector<FieldPlace> fieldPlacesOf(const Match& match, const Preferences& preferences);

/// The dark strip that keeps the stage from competing with the arrows.
void drawLanes(DrawList& list, const FieldPlace& place);

/// One player's arrows, fixed and moving.
class Field {
public:
    /// `shownTempo` is the fastest that the song admits to, if it says.
    Field(const Match& match, int player, const Preferences& preferences,
          std::optional<double> shownTempo = {});

    const FieldPlace& place() const { return m_place; }
    void notePress(int lane, Micros time) { m_pressedAt[lane] = time; }
    /// `now` is the game's time, and `shown` the time that the arrows are placed for.
    void draw(DrawList& list, const Match& match, Micros now, Micros shown) const;
    /// The fixed arrows alone.
    void drawReceptors(DrawList& list, const Match& match, Micros now, double beat) const;

private:
    NoteLook lookIn(int lane, const QColor& color, double opacity = 1) const {
        return {.lane = lane, .color = color, .opacity = opacity, .skin = m_skin, .size = m_place.size};
    }
    void drawCover(DrawList& list) const;
    void drawClassicArrows(DrawList& list, const Match& match, Micros shown) const;
    void drawSongLane(DrawList& list, const Match& match, int lane, Micros shown) const;
    void drawBursts(DrawList& list, const Match& match, Micros now) const;

    int m_player;
    FieldPlace m_place;
    NoteSkin m_skin;
    /// The share of the lanes that is hidden.
    double m_cover;
    bool m_constantSpeed;
    /// For each second of the song if the speed is constant, else for each beat.
    double m_pixelsPerUnit = 0;
    std::array<std::optional<Micros>, mostLanes> m_pressedAt;
};

/// The beat that the lights follow.
double beatOf(const Match& match, int player, Micros time);

/// Real seconds from `then` to `now`, which are song times.
double secondsSince(const Match& match, Micros then, Micros now);

} // namespace tricade::taptap
