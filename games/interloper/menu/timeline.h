#pragma once

#include "games/interloper/content/presets.h"
#include "games/interloper/scene/look.h"

#include <QWidget>

#include <functional>

class QLabel;
class QPushButton;

namespace tricade::interloper {

/// The presets in a row, oldest first. The chosen one tells what it changed, and can be played.
class Timeline : public QWidget {
    Q_OBJECT
public:
    /// `chosen` is a place among presets(), and follows the user's choice.
    Timeline(int& chosen, ColourPair colours, const std::function<void(const Preset&)>& play,
             QWidget* parent = nullptr);

private:
    void showPreset(int index);

    std::vector<Preset> m_presets = presets();
    ColourPair m_colours;
    QLabel* m_picture;
    QLabel* m_title;
    QLabel* m_story;
    QLabel* m_changes;
    QPushButton* m_play;
};

} // namespace tricade::interloper
