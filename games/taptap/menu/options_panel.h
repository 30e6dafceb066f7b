#pragma once

#include "games/engine/menu/inspector.h"
#include "games/taptap/menu/play_choices.h"
#include "games/taptap/scene/preferences.h"

namespace tricade::taptap {

/// The song screen's column of play options.
class OptionsPanel : public Inspector {
    Q_OBJECT
public:
    OptionsPanel(PlayChoices& choices, UserSettings& settings);

signals:
    void calibrationRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addArrowFields();
    void addModeFields();
    void addPracticeFields();
    void addOffsetFields();
    template <class Value>
    Binding<Value> preference(Value Preferences::*member);
    template <class Value>
    Binding<Value> mode(Value PlayChoices::Modes::*member);

    PlayChoices& m_choices;
    UserSettings& m_settings;
    Preferences m_preferences = Preferences::load(m_settings);
};

} // namespace tricade::taptap
