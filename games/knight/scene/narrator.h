#pragma once

#include "games/knight/scene/cast.h"

namespace tricade::knight {

/// What a screen reader says during a run.
class Narrator {
public:
    explicit Narrator(const State& start) : m_score(start.score()), m_hearts(start.hearts()) {}

    /// What has changed since the last call; usually nothing.
    QString news(const Snapshot& snapshot, const Cast& cast);

private:
    int m_score;
    int m_hearts;
    const QString* m_words = nullptr;
    int m_pickup = -1;
    int m_secrets = 0;
};

} // namespace tricade::knight
