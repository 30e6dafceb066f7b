#pragma once

#include "games/engine/input.h"
#include "games/knight/rules/run.h"

#include <set>

namespace tricade::knight {

/// Turns keys into buttons. Where two keys mean one button, it is down while either is.
class KeyMap {
public:
    explicit KeyMap(int players) : m_players(players) {}

    bool knows(Qt::Key key) const;
    /// Without its time.
    std::optional<Input> translate(const KeyInput& input);

private:
    int m_players;
    std::set<Qt::Key> m_held;
};

} // namespace tricade::knight
