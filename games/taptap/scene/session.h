#pragma once

#include "games/taptap/scene/controls.h"
#include "games/taptap/scene/match_view.h"
#include "games/taptap/scene/soundtrack.h"

namespace tricade::taptap {

/// One game of Tap-Tap Revolution in the window.
class Session final : public GameSession {
public:
    /// Throws FileError.
    Session(SessionSetup setup, const GameContext& context);
    Q_DISABLE_COPY_MOVE(Session)

    void start(Instant now) override;
    void advance(Instant now) override;
    void draw(DrawList& list) override;
    bool key(const KeyInput& input) override;
    void pointer(const PointerInput& input) override;
    void renameKeys() override { m_view.writeCaptions(); }
    void pause(Instant now) override;
    void resume(Instant now) override;
    bool canEndEarly() const override {
        return m_match.isClassic() || m_setup.loop || m_match.options().noFail;
    }
    void endEarly(Instant now) override;

    std::optional<Ending> ending() const override;
    QWidget* createResults(const Scores& before) override;
    QWidget* createPauseDetails() override;
    Tutorial tutorial() const override;
    std::optional<ScoreTable> scoreTable() const override;
    Replay replay() const override;
    KeptFiles keepContent(const ContentStore& store) const override;

    const Match& match() const { return m_match; }
    /// The time that a press at that instant is judged at.
    Micros timeAt(Instant instant) const { return m_soundtrack->timeAt(instant); }
    /// For a newcomer's first key.
    bool isWaiting() const { return m_isWaiting; }

private:
    std::optional<Micros> readCorrection() const;
    /// A newcomer who would not have failed anyway has played an ordinary game.
    SessionSetup setupOnRecord() const;
    Record loadRecord(const ScoreKeeper& scores) const;
    void input(std::optional<LaneEvent> event, Instant time);
    void apply(const LaneEvent& event);
    void finishCountdown(Instant now);
    void playVerdictSounds();
    void announceScore();
    void checkForEnd(Instant now);
    void startLap();
    Lane nearerSide() const;

    bool m_isWelcoming;
    bool m_isWaiting = m_isWelcoming;
    SessionSetup m_setup;
    /// Null in an editor's test.
    const ScoreKeeper* m_scores;
    Audio& m_audio;
    UserSettings& m_settings;
    std::function<void(const QString&)> m_announce;
    Preferences m_preferences;
    Match m_match;
    std::optional<Micros> m_correction;
    /// Made anew when the rate changes.
    std::optional<Soundtrack> m_soundtrack;
    Controls m_controls;
    MatchView m_view;

    /// The inputs of a replay or of autoplay.
    std::vector<LaneEvent> m_script;
    std::size_t m_scriptDone = 0;

    Instant m_frameInstant;
    Instant m_lastInputInstant;
    Micros m_now{};
    /// After a pause the arrows wait until then, so that the player can find their place.
    std::optional<Instant> m_countdownEnd;
    std::optional<Instant> m_decidedAt;
    bool m_over = false;
    int m_missesHeard = 0;
    int m_minesHeard = 0;
    int m_milestoneAnnounced = 0;
    int m_lap = 1;
    /// What the results and the replay are of, if a practice loop is ended in the middle of a lap.
    std::optional<Match> m_lastLap;
};

} // namespace tricade::taptap
