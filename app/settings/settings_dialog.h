#pragma once

#include "games/engine/player_settings.h"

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
    SettingsDialog(Audio& audio, const Pads& pads, const QString& gameId, QWidget* parent);

private:
    QWidget* createGeneralPage();
    void addLanguage(QFormLayout& form);
    void addTextSize(QFormLayout& form);
    void addPalette(QFormLayout& form);
    void addSwitch(QFormLayout& form, const QString& text, bool PlayerSettings::*field);
    QWidget* percentSlider(const QString& name, int least, int PlayerSettings::*field);
    void change(const std::function<void(PlayerSettings&)>& edit);

    Audio& m_audio;
    QWidget* m_restartBar;
};

void applyVolumes(Audio& audio);

} // namespace tricade
