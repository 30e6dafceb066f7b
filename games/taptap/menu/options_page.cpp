#include "games/taptap/menu/options_page.h"

#include "games/core/file_error.h"
#include "games/engine/draw/software_renderer.h"
#include "games/engine/user_settings.h"
#include "games/taptap/menu/song_screen.h"
#include "games/taptap/scene/controls.h"
#include "games/taptap/scene/dance_floor.h"
#include "games/taptap/scene/lettering.h"
#include "games/taptap/scene/match_view.h"
#include "games/taptap/scene/preference_options.h"

#include <QPainter>
#include <QTabBar>

namespace tricade::taptap {
namespace {

constexpr QRectF previewArea{664, 88, 576, 324};
constexpr double optionHeight = 48;

/// One end of a filter's bounds. It goes from no limit through `lowest` to `highest`, and takes the other end
/// along.
Option boundOption(PlayChoices& choices, Option option, Bounds SongFilter::*bounds, int Bounds::*end,
                   std::array<int, 3> range, const std::function<QString(int)>& textOf) {
    option.value = [=, &choices] {
        const int value = choices.filter().*bounds.*end;
        return value == 0 ? Tr::tr("Any") : textOf(value);
    };
    option.change = [=, &choices](int steps) {
        const auto [lowest, highest, step] = range;
        SongFilter filter = choices.filter();
        Bounds& both = filter.*bounds;
        const int start = end == &Bounds::most && both.least > 0 ? both.least : lowest;
        const int value = both.*end == 0 ? (steps > 0 ? start : highest) : both.*end + steps * step;
        both.*end = value < lowest || value > highest ? 0 : value;
        if (both.most != 0 && both.least > both.most)
            both = {value, value};
        choices.setFilter(filter);
    };
    return option;
}

} // namespace

OptionsPage::OptionsPage(PlayChoices& choices, const SongListModel& songs, UserSettings& settings, Tab tab)
    : SubPage(tr("Options")), m_choices(choices), m_songs(songs), m_settings(settings),
      m_play(place(new OptionRow(choices.chart()
                                     ? command(SongAction::Choose, "play", tr("Play"))
                                     : Option{"done", tr("Done"), {}, {}, {}, [this] { emit finished(); }}),
                   {38, 86, 600, 54})),
      m_tabs(place(new QTabBar, {40, 148, 596, 42})) {
    setObjectName("optionsPage");
    m_play->setProperty("primary", true);
    m_tabs->setObjectName("optionTabs");
    m_tabs->setUsesScrollButtons(false);
    m_tabs->setProperty("drawsFocus", true);
    m_tabs->setStyleSheet(QString("QTabBar::tab { padding: 0.5em 0 } QTabBar::tab:selected:focus { color: "
                                  "%1; border: 2px solid %1; border-radius: 6px }")
                              .arg(theme::icterine.name()));
    for (const QString& title :
         {tr("Song"), tr("Arrows"), tr("Screen"), tr("Game"), tr("List"), tr("Timing")})
        m_tabs->addTab(title);
    m_tabs->setTabEnabled(static_cast<int>(Tab::Song), choices.song() != nullptr);
    m_tabs->setCurrentIndex(static_cast<int>(tab));
    connect(m_tabs, &QTabBar::currentChanged, this, &OptionsPage::fillRows);
    connect(&choices, &PlayChoices::changed, this, &OptionsPage::refresh);
    m_previewTimer.setSingleShot(true);
    m_previewTimer.setInterval(std::chrono::milliseconds(60));
    connect(&m_previewTimer, &QTimer::timeout, this, &OptionsPage::drawPreview);
    fillRows();
    setFocusProxy(tab == Tab::List ? m_rows.first() : m_play);
}

Option OptionsPage::command(SongAction action, const QString& name, const QString& label,
                            const QString& help) {
    return {.name = name, .label = label, .help = help, .run = [this, action] { emit requested(action); }};
}

QList<Option> OptionsPage::songOptions() {
    const SongEntry* song = m_choices.song();
    QList<Option> options;
    if (m_choices.chart()) {
        const auto label = [this] {
            const ChartSummary& chart = *m_choices.chart();
            return m_choices.song()->isClassic() ? displayName(static_cast<ClassicLevel>(chart.index))
                                                 : Chart{.type = nameOf(chartTypeNames, chart.style),
                                                         .difficulty = chart.difficulty,
                                                         .meter = chart.meter}
                                                       .label();
        };
        options << Option{
            "chart",
            tr("Chart"),
            {},
            [=, this] { return m_choices.chart() ? label() : QString(); },
            [this](int steps) { m_choices.setChartRow(m_choices.chartRow() + (steps < 0 ? -1 : 1)); }};
    }
    if (!song || song->isClassic())
        return options;
    options << switchOption(
        "favourite", tr("Favourite"), tr("Favourites head the list."),
        [this] { return m_choices.song() && m_choices.isFavourite(*m_choices.song()); },
        [this](bool) { emit requested(SongAction::Favourite); });
    if (m_choices.chart()) {
        const auto end = [this](const char* name, const QString& label, double Section::*member) {
            return Option{
                name, label, tr("The part that Practice loops. You can also drag across the song's graph."),
                [=, this] { return minutesText(m_choices.section().*member); },
                [=, this](int steps) {
                    Section section = m_choices.section();
                    section.*member =
                        std::clamp(section.*member + steps, 0.0,
                                   m_choices.chart() ? std::ceil(m_choices.chart()->seconds + 0.01) : 0);
                    m_choices.setSection(section);
                }};
        };
        options << command(SongAction::Coach, "coach", tr("Coach"),
                           tr("Where you lose points on this chart, and on what."))
                << command(SongAction::Practise, "practise", tr("Practice"),
                           tr("Loops a part of the chart, with no failing."))
                << end("from", tr("Practice from"), &Section::from)
                << end("until", tr("Practice until"), &Section::until)
                << command(SongAction::CheckSync, "checkSync", tr("Sync Check"),
                           tr("Measures the music against the steps."))
                << command(SongAction::CheckPackSync, "checkPackSync", tr("Check the Pack's Sync"),
                           tr("The same for every song in its pack."));
        if (m_choices.standings().hasScores(*song))
            options << command(SongAction::WatchBest, "watchBest", tr("Watch the Best Game of This Chart"));
    }
    return options << command(SongAction::Edit, "edit", tr("Edit"), tr("Opens this chart in the editor."));
}

QList<Option> OptionsPage::gameOptions() {
    using Modes = PlayChoices::Modes;
    const auto edit = [this](const std::function<void(Modes&)>& change) {
        Modes modes = m_choices.modes();
        change(modes);
        m_choices.setModes(modes);
    };
    const auto toggle = [=, this](const char* name, const QString& label, const QString& help,
                                  bool Modes::*member) {
        return switchOption(
            name, label, help, [=, this] { return m_choices.modes().*member; },
            [=](bool on) { edit([=](Modes& modes) { modes.*member = on; }); });
    };
    QStringList seconds{tr("Nobody")};
    for (const auto& difficulty : difficultyNames)
        seconds << displayName(difficulty.value);
    QStringList turns;
    for (const auto& turn : turnNames)
        turns << displayName(turn.value);
    return {choiceOption(
                "scoring", tr("Scoring"),
                tr("Arcade gives 100 a hit, and 20 misses end it. Precision grades your timing, with a life "
                   "bar."),
                {displayName(Scoring::Arcade), displayName(Scoring::Precision)},
                [this] { return static_cast<int>(m_choices.scoring()); },
                [this](int index) { m_choices.setScoring(static_cast<Scoring>(index)); }),
            choiceOption(
                "turn", tr("Turn", "of the lanes"), tr("Sends each lane's arrows to another."), turns,
                [this] { return static_cast<int>(m_choices.modes().turn); },
                [=](int index) { edit([=](Modes& modes) { modes.turn = static_cast<Turn>(index); }); }),
            choiceOption(
                "secondPlayer", tr("Second player"),
                tr("Plays the single nearest this difficulty, on the second pad or the arrow keys."), seconds,
                [this] {
                    return m_choices.modes().secondPlayer
                               ? static_cast<int>(*m_choices.modes().secondPlayer) + 1
                               : 0;
                },
                [=](int index) {
                    edit([=](Modes& modes) {
                        modes.secondPlayer =
                            index > 0 ? std::optional(static_cast<Difficulty>(index - 1)) : std::nullopt;
                    });
                }),
            {"rate", tr("Music rate"), tr("At the same pitch. Each rate has scores of its own."),
             [this] { return QLocale().toString(m_choices.modes().rate, 'f', 2) + "×"; },
             [=](int steps) {
                 edit([=](Modes& modes) {
                     modes.rate =
                         std::clamp(std::round(modes.rate * 20 + steps) / 20, slowestRate, fastestRate);
                 });
             }},
            toggle("noFail", tr("No fail"), tr("The game cannot be lost, and has scores of its own."),
                   &Modes::noFail),
            toggle("autoplay", tr("Autoplay"), tr("The game plays itself."), &Modes::autoplay),
            PreferenceOptions(m_settings).assistTick()};
}

QList<Option> OptionsPage::listOptions() {
    const auto edit = [this](const std::function<void(SongFilter&)>& change) {
        SongFilter filter = m_choices.filter();
        change(filter);
        m_choices.setFilter(filter);
    };
    QList<Option> options{
        choiceOption(
            "order", tr("Order"), {}, songOrderNames(),
            [this] { return static_cast<int>(m_choices.filter().order); },
            [=](int index) {
                edit([=](SongFilter& filter) { filter.order = static_cast<SongOrder>(index); });
            }),
        choiceOption(
            "style", tr("Style"), tr("A double is played on two pads, or on both players' keys."),
            {Tr::tr("Any"), Tr::tr("Singles"), Tr::tr("Doubles")},
            [this] { return m_choices.filter().style ? static_cast<int>(*m_choices.filter().style) + 1 : 0; },
            [=](int index) {
                edit([=](SongFilter& filter) {
                    filter.style = index > 0 ? std::optional(static_cast<Style>(index - 1)) : std::nullopt;
                });
            })};
    const auto addBounds = [&](const QString& name, const QString& from, const QString& to,
                               Bounds SongFilter::*bounds, std::array<int, 3> range,
                               const std::function<QString(int)>& textOf) {
        options << boundOption(m_choices, {name + "From", from}, bounds, &Bounds::least, range, textOf)
                << boundOption(m_choices, {name + "To", to}, bounds, &Bounds::most, range, textOf);
    };
    const auto number = [](int value) { return QString::number(value); };
    addBounds("meter", tr("Meter from"), tr("Meter up to"), &SongFilter::meter, {1, 30, 1}, number);
    addBounds("tempo", tr("Tempo from"), tr("Tempo up to"), &SongFilter::tempo, {60, 320, 10}, number);
    addBounds("length", tr("Length from"), tr("Length up to"), &SongFilter::seconds, {30, 900, 30},
              minutesText);
    return options << Option{.name = "clearFilter",
                             .label = tr("List Every Song"),
                             .run = [=] { edit([](SongFilter& filter) { filter = {filter.order}; }); }}
                   << command(SongAction::Random, "random", tr("Random Song"));
}

QList<Option> OptionsPage::optionsOf(Tab tab) {
    const SongEntry* song = m_choices.song();
    const bool showsTempo = song && !song->isClassic() && !song->hidesTempo;
    const PreferenceOptions preferences(
        m_settings, showsTempo ? std::optional(song->fastestBpm * m_choices.modes().rate) : std::nullopt);
    switch (tab) {
    case Tab::Song: return songOptions();
    case Tab::Arrows: return preferences.arrows();
    case Tab::Screen: return preferences.screen();
    case Tab::Game: return gameOptions();
    case Tab::List: return listOptions();
    default:
        return preferences.offsets() << command(SongAction::Calibrate, "calibrate", tr("Calibrate…"),
                                                tr("Measures both offsets as you tap along."));
    }
}

void OptionsPage::fillRows() {
    setFocusProxy(nullptr);
    qDeleteAll(std::exchange(m_rows, {}));
    for (const Option& option : optionsOf(static_cast<Tab>(m_tabs->currentIndex()))) {
        m_rows << place(new OptionRow(option),
                        {38, 200 + optionHeight * static_cast<double>(m_rows.size()), 600, optionHeight});
        connect(m_rows.last(), &OptionRow::changed, this, &OptionsPage::refresh);
        connect(m_rows.last(), &OptionRow::focused, this, [this, help = option.help] {
            m_help = help;
            update();
        });
    }
    m_help.clear();
    refresh();
}

void OptionsPage::refresh() {
    std::ranges::for_each(m_rows, &OptionRow::refresh);
    setSubtitle(m_choices.song() ? m_choices.song()->title : QString());
    // The list's page shows a count in its place, and must keep up with a held key.
    if (m_tabs->currentIndex() != static_cast<int>(Tab::List))
        m_previewTimer.start();
    update();
}

void OptionsPage::showEvent(QShowEvent* /*event*/) {
    // The results and the calibration can change the offsets.
    refresh();
}

void OptionsPage::resizeEvent(QResizeEvent* event) {
    SubPage::resizeEvent(event);
    refresh();
}

void OptionsPage::drawPreview() {
    if (!isVisible())
        return;
    try {
        const bool hasSong = m_choices.chart() && !m_choices.song()->isClassic();
        SessionSetup setup = hasSong ? m_choices.setup(false) : loadSetup(GameSetup{firstSong});
        const SessionSetup captioned = setup;
        setup.options.autoplay = true;
        Match match = setup.newMatch();
        const std::vector<Row>& rows = match.chart(0).rows;
        const Micros now =
            rows.empty() ? Micros() : rows[rows.size() * 2 / 5].time + std::chrono::milliseconds(110);
        runMatch(match, inputsOf({}, match), now);
        const Preferences preferences = Preferences::load(m_settings);
        DrawList list(m_settings.player());
        list.begin(stageSize);
        MatchView view(captioned, match, preferences, bindings(m_settings));
        view.draw(list, {.now = now});
        m_preview = QImage(pixelsOf(previewArea).size().expandedTo({16, 9}) * devicePixelRatioF(),
                           QImage::Format_RGB32);
        QPainter painter(&m_preview);
        paintView(painter, list, m_preview.rect(), m_rasters);
    } catch (const FileError& error) {
        m_preview = {};
        m_help = error.message();
    }
    update();
}

void OptionsPage::paintPage(QPainter& painter) {
    SubPage::paintPage(painter);
    paintPlate(painter, previewArea.adjusted(-2, -2, 2, 2), theme::slate, 4);
    if (m_tabs->currentIndex() == static_cast<int>(Tab::List)) {
        paintPlate(painter, previewArea, theme::panel, 3);
        letter(painter, previewArea.adjusted(20, 0, -20, -50), tr("%n song(s)", nullptr, m_songs.songCount()),
               {Typeface::Bold, 52, theme::icterine, Qt::AlignHCenter});
        letter(painter, previewArea.adjusted(20, 80, -20, 0), m_choices.filter().text(),
               {Typeface::Body, 19, theme::text, Qt::AlignHCenter});
    } else {
        painter.drawImage(previewArea, m_preview);
    }
    letterParagraph(painter, {previewArea.left(), 430, previewArea.width(), 200}, m_help,
                    {Typeface::Body, 19, theme::text});
    letter(painter, {previewArea.left(), 654, previewArea.width(), 24},
           tr("↑↓ choose   ←→ change   Esc or Select goes back"), {Typeface::Body, 15, theme::dimText});
}

} // namespace tricade::taptap
