#pragma once

#include "app/common/game_catalog.h"
#include "app/common/pads.h"
#include "games/engine/audio/audio.h"
#include "games/engine/menu/shell.h"
#include "games/engine/screen/game_screen.h"
#include "games/engine/user_settings.h"
#include "games/project/profile.h"

#include <QPointer>
#include <QStackedWidget>

namespace tricade {

/// A window that shows one page at a time, of which one is the game screen. It has the sound, the pads, the
/// settings and the scores.
class GameWindow : public QStackedWidget, public virtual PlayShell {
    Q_OBJECT
public:
    ~GameWindow() override;

    Audio& audio() override { return m_audio; }
    Profile& profile() override { return m_profile; }
    UserSettings& settings() override { return m_settings; }

    void play(const std::function<SessionFactory()>& prepare) override;
    void playInSeries(const std::function<SessionFactory()>& prepare, StageSeries series) override;
    void showSettings() override;
    void toggleMute() override;
    void toggleFullScreen() override;

    /// Writes the present game's replay there when a run ends or is left.
    void recordTo(const QString& path);
    bool isPlaying() const;
    bool wantsRestart() const { return m_wantsRestart; }
    bool hasLostRecording() const { return m_lostRecording; }

    /// It is made when it is first needed.
    GameScreen& gameScreen();

signals:
    void muteChanged();

protected:
    explicit GameWindow(std::vector<GameModule> games);

    /// Takes the page over, if it is new.
    virtual void turnTo(QWidget* page);
    /// From a game. `page` is where it was started; null if that is gone, or there was none.
    virtual void goBackTo(QWidget* page) = 0;
    bool hasPage() const { return m_hasPage; }

    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void leaveGame();
    void writeRecording(const Replay& replay);

    std::vector<GameModule> m_gameModules;
    std::unique_ptr<QObject> m_inputStamper;
    UserSettings m_settings;
    Audio m_audio;
    Pads m_pads{*this, m_gameModules, m_settings};
    Profile m_profile;

    QPointer<GameScreen> m_game;
    QPointer<QWidget> m_pageBeforeGame;
    std::optional<StageSeries> m_series;
    bool m_hasPage = false;
    bool m_wantsRestart = false;

    QString m_recordPath;
    bool m_recordedAWholeRun = false;
    bool m_lostRecording = false;
};

} // namespace tricade
