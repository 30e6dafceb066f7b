#pragma once

#include "games/core/replay.h"
#include "games/core/run_trail.h"
#include "games/knight/rules/step.h"

#include <memory>

namespace tricade::knight {

using Input = ButtonEvent<Button>;

struct AssistChange {
    Ticks tick = 0;
    Assists assists;
};

/// Everything but the level that decides how a run goes.
struct Script {
    StartOptions options;
    /// In order of time.
    std::vector<Input> inputs;
    std::optional<Ticks> end;
    /// In order of time; empty for a run without any.
    std::vector<AssistChange> assists;
};

/// Feeds a script to the rules. Play in the window and `simulate` both go through this, so they agree.
class Run {
public:
    Run(std::shared_ptr<const Level> level, Script script);

    const Level& level() const { return *m_level; }
    const State& state() const { return m_state; }
    const Script& script() const { return m_script; }
    bool isOver() const;

    /// An input that comes too late for its own tick takes effect in the next one to run.
    void add(Input input);
    /// From the next tick on.
    void assist(Assists assists);
    void step(Events* events = nullptr);
    void advanceTo(Ticks tick, Events* events = nullptr);
    /// Drops the rest of the script and lets go of every button, so that a player can take over.
    void takeOver();

private:
    std::shared_ptr<const Level> m_level;
    Script m_script;
    State m_state;
    AllControls m_controls;
    std::size_t m_nextInput = 0;
    std::size_t m_nextAssists = 0;
};

/// That of the rules which it was recorded under.
LevelReading readingOf(const Replay& replay);
/// Throws FileError.
Script readScript(const Replay& replay);
/// With the run's result, and an end if it is unfinished.
Replay writeReplay(const Run& run, const QString& content);
QJsonObject resultOf(const State& state);
/// The first player's way so far, in the level's cells. `level` must be the run's.
RunTrail trailOf(const Run& played, std::shared_ptr<const Level> level);

/// Changes with anything that changes play, enemy files included, and with nothing else.
QString hashOf(const Level& level);

/// Throws FileError.
Simulation simulate(const Replay& replay);

} // namespace tricade::knight
