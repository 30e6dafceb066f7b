#include "games/taptap/menu/options_panel.h"

namespace tricade::taptap {

OptionsPanel::OptionsPanel(PlayChoices& choices, UserSettings& settings)
    : m_choices(choices), m_settings(settings) {
    setObjectName("optionsPanel");
    addArrowFields();
    addModeFields();
    addPracticeFields();
    addOffsetFields();
    connect(&choices, &PlayChoices::changed, this, &Inspector::refresh);
}

void OptionsPanel::showEvent(QShowEvent* event) {
    // The results and the calibration screen can change the offsets.
    m_preferences = Preferences::load(m_settings);
    refresh();
    Inspector::showEvent(event);
}

template <class Value>
Inspector::Binding<Value> OptionsPanel::preference(Value Preferences::*member) {
    return {[=, this] { return m_preferences.*member; },
            [=, this](Value value) {
                m_preferences.*member = value;
                m_preferences.save(m_settings);
            }};
}

template <class Value>
Inspector::Binding<Value> OptionsPanel::mode(Value PlayChoices::Modes::*member) {
    return {[=, this] { return m_choices.modes().*member; },
            [=, this](Value value) {
                PlayChoices::Modes modes = m_choices.modes();
                modes.*member = value;
                m_choices.setModes(modes);
            }};
}

void OptionsPanel::addArrowFields() {
    addHeading(tr("Arrows"));
    addInteger(tr("Speed"), {.low = slowestScroll, .high = fastestScroll, .step = 25},
               preference(&Preferences::scrollSpeed));
    const Binding<bool> constant = preference(&Preferences::constantSpeed);
    addChoice(tr("Scroll"), {tr("With the tempo"), tr("Constant")},
              {[=] { return constant.get() ? 1 : 0; }, [=](int index) { constant.set(index == 1); }});
    addToggle(tr("Reverse"), preference(&Preferences::reverse));
    addToggle(tr("Mirror"), mode(&PlayChoices::Modes::mirror));
}

void OptionsPanel::addModeFields() {
    addHeading(tr("Game"));
    QStringList seconds{tr("Nobody")};
    for (const auto& difficulty : difficultyNames)
        seconds << displayName(difficulty.value);
    const auto second = mode(&PlayChoices::Modes::secondPlayer);
    addChoice(tr("Second player"), seconds,
              {[=] { return second.get() ? static_cast<int>(*second.get()) + 1 : 0; },
               [=](int index) {
                   second.set(index > 0 ? std::optional(static_cast<Difficulty>(index - 1)) : std::nullopt);
               }});
    addNumber(tr("Music rate"), {slowestRate, fastestRate, "×", 2, 0.05}, mode(&PlayChoices::Modes::rate));
    addToggle(tr("No fail"), mode(&PlayChoices::Modes::noFail));
    addToggle(tr("Autoplay"), mode(&PlayChoices::Modes::autoplay));
    addToggle(tr("Assist tick"), preference(&Preferences::assistTick));
}

void OptionsPanel::addPracticeFields() {
    addHeading(tr("Practice"));
    const auto end = [this](double Section::*member) {
        return Binding<double>{[=, this] { return m_choices.section().*member; },
                               [=, this](double seconds) {
                                   Section section = m_choices.section();
                                   section.*member = seconds;
                                   m_choices.setSection(section);
                               }};
    };
    const Range seconds{0, toSeconds(longestReplay) - 1, tr(" s"), 1};
    addNumber(tr("From"), seconds, end(&Section::from));
    addNumber(tr("Until"), seconds, end(&Section::until));
}

void OptionsPanel::addOffsetFields() {
    addHeading(tr("Offsets"));
    const auto millis = [this](Micros Preferences::*member) {
        const Binding<Micros> offset = preference(member);
        return Binding<int>{[=] { return qRound(toMillis(offset.get())); },
                            [=](int value) { offset.set(fromMillis(value)); }};
    };
    const Range range{-toMillis(largestOffset), toMillis(largestOffset), tr(" ms")};
    addInteger(tr("Sound"), range, millis(&Preferences::soundOffset));
    addInteger(tr("Picture"), range, millis(&Preferences::pictureOffset));
    addToggle(tr("9 ms pack bias"), preference(&Preferences::packBias))
        ->setToolTip(tr("Many In The Groove packs have their arrows 9 ms early on purpose. This is for "
                        "packs with no Pack.ini that says. Built-in songs and your own are never moved."));
    addButton(tr("Calibrate…"), [this] { emit calibrationRequested(); });
}

} // namespace tricade::taptap
