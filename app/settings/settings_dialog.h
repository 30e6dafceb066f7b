#pragma once

#include "games/engine/game_module.h"
#include "games/engine/user_settings.h"

#include <QDialog>

class QFormLayout;

namespace tricade {

class Audio;
class Pads;

/// Each change is kept at once.
class SettingsDialog : public QDialog {
    Q_OBJECT
public:
    /// A result of exec(), beside Qt's own.
    static constexpr int restartWanted = 2;

    /// The controls open on the game with that id, if there is one.
    SettingsDialog(const std::vector<GameModule>& games, Audio& audio, UserSettings& settings, Pads& pads,
                   const QString& gameId, QWidget* parent);

private:
    QWidget* createGeneralPage();
    void addLanguage(QFormLayout& form);
    void addTextSize(QFormLayout& form);
    void addPalette(QFormLayout& form);
    void addSwitch(QFormLayout& form, const QString& text, bool PlayerSettings::*field);
    void addGameSetting(QFormLayout& form, const PercentSetting& setting);
    void change(const std::function<void(PlayerSettings&)>& edit);

    const std::vector<GameModule>& m_games;
    Audio& m_audio;
    UserSettings& m_settings;
    QWidget* m_restartBar;
};

void applyVolumes(Audio& audio, const PlayerSettings& settings);

} // namespace tricade
