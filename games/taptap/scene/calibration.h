#pragma once

#include "games/engine/game_session.h"

namespace tricade::taptap {

/// Measures the player's two offsets: they tap along first to a beat that they only hear, then to arrows that
/// they only see. The end card offers to keep the result.
class Calibration final : public GameSession {
public:
    static constexpr Micros beatLength = std::chrono::milliseconds(600);
    static constexpr int tapsNeeded = 12;

    explicit Calibration(const GameContext& context) : m_audio(context.audio), m_settings(context.settings) {}

    void start(Instant now) override;
    void advance(Instant now) override;
    void draw(DrawList& list) override;
    bool key(const KeyInput& input) override;
    void pointer(const PointerInput& input) override;
    void renameKeys() override;
    void pause(Instant now) override;
    void resume(Instant now) override;

    std::optional<Ending> ending() const override;
    QWidget* createEndingDetails() override;
    Tutorial tutorial() const override;
    std::optional<ScoreTable> scoreTable() const override { return std::nullopt; }
    Replay replay() const override { return {}; }

private:
    bool isListening() const { return std::ssize(m_byEar) < tapsNeeded; }
    void tap(Instant time);
    void drawArrows(DrawList& list) const;

    Audio& m_audio;
    UserSettings& m_settings;
    QString m_unmuteHint;
    Micros m_now{};
    std::optional<std::int64_t> m_lastBeatTapped;
    /// How late each tap was.
    std::vector<Micros> m_byEar;
    std::vector<Micros> m_byEye;
};

} // namespace tricade::taptap
