#include "games/interloper/menu/board_menu.h"

#include "games/core/built_in_text.h"
#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/engine/look/icons.h"
#include "games/engine/look/plain_text.h"
#include "games/engine/menu/background_reader.h"
#include "games/engine/menu/choice_page.h"
#include "games/interloper/content/content.h"
#include "games/interloper/content/folders.h"
#include "games/interloper/content/map_pieces.h"
#include "games/interloper/content/saved_games.h"
#include "games/interloper/menu/board_play.h"
#include "games/interloper/menu/chapter_bar.h"
#include "games/interloper/menu/daily_record.h"
#include "games/interloper/menu/rule_names.h"
#include "games/interloper/menu/timeline.h"
#include "games/interloper/rules/simulation.h"
#include "games/interloper/scene/pictures.h"
#include "games/interloper/scene/session.h"
#include "games/interloper/scene/wording.h"
#include "games/project/profile.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QComboBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QPushButton>

#include <span>

namespace tricade::interloper {
namespace {

constexpr QSizeF boardCardPicture(436, 200);
/// More saved games than this are folded away, so that they do not bury the maps.
constexpr int savesShownAtFirst = 8;

class BoardMenu : public ChoicePage {
public:
    explicit BoardMenu(Shell& shell)
        : ChoicePage(shell, Tr::tr("Interloper"), [this](ChoicePage&) { fill(); }), m_shell(shell) {
        auto* views = new QButtonGroup(this);
        for (QPushButton* view :
             {addHeaderButton("maps", "grid-3x3-gap-fill", Tr::tr("Maps")),
              m_timeline = addHeaderButton("timeline", "clock-history", Tr::tr("Timeline"))}) {
            view->setCheckable(true);
            view->setChecked(view != m_timeline);
            views->addButton(view);
        }
        connect(views, &QButtonGroup::buttonClicked, this, &ChoicePage::refill);
        connect(m_daily, &QPushButton::clicked, this, [this] { playDaily(); });
        connect(addHeaderButton("ruleLab", "sliders", Tr::tr("Rule Lab")), &QPushButton::clicked, this,
                [this] { m_shell.create(rulesTypeId); });
        connect(this, &ChoicePage::aboutToShow, this, [this] { m_reader.forget(); });
        showRuleIds(*m_rules);
        addOptions();
    }

private:
    QPushButton* addHeaderButton(const QString& name, const QString& icon, const QString& text) {
        auto* button = new QPushButton(themeIcon(icon), text);
        button->setObjectName(name);
        button->setMinimumHeight(36);
        button->setAutoDefault(true);
        addHeaderWidget(button);
        return button;
    }

    void addOptions() {
        m_players->addItems({Tr::tr("One player"), Tr::tr("Two, racing")});
        for (const auto& pair : colourPairNames)
            m_colours->addItem(Tr::tr("Colours: %1").arg(Look(pair.value).title()));
        m_seed->setPlaceholderText(Tr::tr("Seed: any"));
        m_seed->setToolTip(Tr::tr("The same seed gives the same Descent. Paste a friend's here."));
        m_seed->setClearButtonEnabled(true);
        m_seed->setStyleSheet(
            QString(
                "QLineEdit { border: 1px solid %1; padding-left: 6px } QLineEdit:focus { border-color: %2 }")
                .arg(theme::teal.name(), theme::icterine.name()));
        auto* row = new QHBoxLayout;
        row->setContentsMargins(0, 2, 12, 4);
        const auto add = [&](QWidget* control, const QString& name, const QString& label) {
            control->setObjectName(name);
            control->setAccessibleName(label);
            control->setMinimumSize(100, 34);
            row->addWidget(control, 1);
        };
        m_daily->setAutoDefault(true);
        add(m_daily, "daily", Tr::tr("Daily Puzzle"));
        add(m_rules, "rules", Tr::tr("Rules"));
        add(m_players, "players", Tr::tr("Players"));
        add(m_seed, "seed", Tr::tr("Seed"));
        add(m_colours, "colours", Tr::tr("Colours"));
        body().insertLayout(1, row);
        for (QComboBox* option : {m_rules, m_players}) {
            connect(option, &QComboBox::activated, this, [this] {
                m_reader.forget();
                refill();
            });
        }
        connect(m_colours, &QComboBox::activated, this, [this](int index) {
            setPreferredColours(m_shell.settings(), colourPairNames[index].value);
            refill();
        });
        connect(m_seed, &QLineEdit::returnPressed, this, [this] { play({}); });
    }

    ColourPair colours() const { return preferredColours(m_shell.settings()); }
    int players() const { return m_players->currentIndex() + 1; }

    std::optional<QString> chosenRules() const {
        return m_rules->currentIndex() > 0 ? std::optional(m_rules->currentData().toString()) : std::nullopt;
    }

    /// The rules in a seed's code come before those in the Rules box, but not before a card's own `version`.
    void play(const QString& path, const std::optional<QString>& version = {}) {
        m_shell.play([&] {
            PlayRequest request{.content = path, .rules = version ? version : chosenRules()};
            if (path.isEmpty() && !m_seed->text().trimmed().isEmpty()) {
                const GameSetup shared = parseSeedCode(m_seed->text());
                request.seed = shared.seed;
                if (!version && shared.options.contains(keys::rules))
                    request.rules = shared.options[keys::rules].toString();
            }
            return playBoard(request, players());
        });
    }

    void fill() {
        std::optional<Project> project;
        reportingErrors(this, Tr::tr("Your project cannot be opened."), [&] { project = m_shell.project(); });
        listRules(project);
        m_colours->setCurrentIndex(static_cast<int>(colours()));
        m_rules->setEnabled(!m_timeline->isChecked());
        if (m_timeline->isChecked())
            return addWidget(
                new Timeline(m_version, colours(), [this](const Preset& preset) { play({}, preset.id); }));

        addSavedGames();
        addChapters();
        addDaily();
        addSection(Tr::tr("Down a new board"));
        addChoice(choiceFor({}));
        for (const QString& path : chosenRules() ? QStringList() : ruleFilesIn(Project::builtIn())) {
            Choice variant = choiceFor({}, path);
            variant.title = shownText(readRuleFile(path).title);
            variant.path = path;
            addChoice(variant);
        }
        const QStringList own = project ? mapsIn(*project) : QStringList();
        if (!own.isEmpty())
            addSection(Tr::tr("Your maps"));
        for (const QString& path : own)
            describeWhenSeen(addChoice(bareChoice(path)));
    }

    void addChapters() {
        const std::vector<MapChapter> chapters = builtInChapters(m_shell.profile());
        int stars = 0;
        qsizetype maps = 0;
        std::optional<int> underWay;
        for (int index = 0; index < std::ssize(chapters); ++index) {
            stars += chapters[index].stars;
            maps += chapters[index].maps.size();
            if (!underWay && !chapters[index].firstUnwon.isEmpty())
                underWay = index;
        }
        const int shown = m_chapter.value_or(underWay.value_or(0));
        addSection(Tr::tr("Chapters") + " · " + Tr::tr("%1 of %2 stars").arg(stars).arg(maps * mostStars));
        m_chapterBar = createChapterBar(chapters, shown, [this](int index) {
            m_chapter = index;
            refill();
            m_chapterBar->findChildren<QPushButton*>().at(index)->setFocus();
        });
        addWidget(m_chapterBar);
        for (const QString& path : chapters[shown].maps)
            addChoice(choiceFor(path));
    }

    void playDaily() {
        m_shell.play([&] {
            return playBoard(
                {.content = DailyRecord::prepare(m_shell.profile().folder(), QDate::currentDate())});
        });
    }

    void addDaily() {
        const QDate today = QDate::currentDate();
        const DailyRecord record(m_shell.profile());
        const int streak = record.streak(today);
        const QString heading =
            streak == 0 ? Tr::tr("Daily Puzzle")
                        : Tr::tr("Daily Puzzle") + " · " + Tr::tr("Streak: %n day(s)", nullptr, streak);
        m_daily->setText(heading);
        m_daily->setIcon(themeIcon(record.winOn(today) ? "calendar-check" : "calendar-event"));
        addSection(heading);
        ChoiceCard& card =
            addChoice({.title = today.toString(Qt::ISODate), .start = [this] { playDaily(); }});
        connect(&card, &ChoiceCard::seen, this, [this, &card, today, folder = m_shell.profile().folder()] {
            m_reader.request(
                card.choice().title,
                [folder, today] { return puzzleFor({DailyRecord::prepare(folder, today)}); }, &card,
                [this, &card](const Reading<Puzzle>& puzzle) {
                    card.setChoice(described(card.choice(), puzzle, {card.choice().title}));
                });
        });
        if (QWidget* result = record.createResult(today))
            addWidget(result);
    }

    void listRules(const std::optional<Project>& project) {
        constexpr int ruleTitleRole = Qt::UserRole + 1;
        const bool wasChosen = chosenRules().has_value();
        const QVariant title = m_rules->currentData(ruleTitleRole);
        m_rules->clear();
        m_rules->addItem(Tr::tr("Each map's own rules"));
        for (const RuleFile& file : namedRules(project)) {
            m_rules->addItem(Tr::tr("Rules: %1").arg(file.title),
                             file.path.isEmpty() ? file.mix.preset : file.path);
            m_rules->setItemData(m_rules->count() - 1, presetIdOf(file), ruleIdRole);
            m_rules->setItemData(m_rules->count() - 1, file.title, ruleTitleRole);
        }
        m_rules->setCurrentIndex(wasChosen ? std::max(0, m_rules->findData(title, ruleTitleRole)) : 0);
    }

    void describeWhenSeen(ChoiceCard& card) {
        connect(&card, &ChoiceCard::seen, this, [this, &card] {
            const QString path = card.choice().path;
            m_reader.request(path, puzzleReader(path, {}), &card,
                             [this, &card](const Reading<Puzzle>& puzzle) {
                                 card.setChoice(described(card.choice(), puzzle, {card.choice().path}));
                             });
        });
    }

    /// Safe to call on another thread.
    std::function<Puzzle()> puzzleReader(const QString& path, const std::optional<QString>& rules) const {
        return [request = PlayRequest{.content = path, .rules = rules ? rules : chosenRules()},
                players = players()] {
            GameSetup setup = setupFor(request, players);
            setup.seed = 7;
            return puzzleFor(setup);
        };
    }

    Choice bareChoice(const QString& path, const std::optional<QString>& rules = {}) {
        return {.title = QFileInfo(path).completeBaseName(),
                .start = [this, path, rules] { play(path, rules); },
                .path = path};
    }

    Choice choiceFor(const QString& path, const std::optional<QString>& rules = {}) {
        return described(bareChoice(path, rules), Reading<Puzzle>::of(puzzleReader(path, rules)), {path});
    }

    Choice described(Choice choice, const Reading<Puzzle>& reading, const GameSetup& setup) const {
        if (!reading.value)
            return {.title = choice.title, .detail = reading.error, .path = choice.path};
        const Puzzle& puzzle = *reading.value;
        const bool isGenerated = setup.content.isEmpty();
        choice.title = isGenerated ? Tr::tr("The Descent") : shownText(puzzle.title);
        choice.detail = isGenerated ? Tr::tr("%1 rows, new each time").arg(puzzle.board.size.height())
                                    : goalText(puzzle.goal.kind);
        std::optional<int> stars;
        if (players() == 1)
            choice.table = scoreTableOf(puzzle, setup);
        if (players() == 1 && puzzle.par) {
            const auto best = bestWinOn(puzzle, setup, m_shell.profile());
            stars = best ? best->stars : 0;
            choice.detail += '\n' + Tr::tr("Par %1 · %2 of 3 stars").arg(*puzzle.par).arg(*stars);
            if (best && best->wasHinted)
                choice.detail += " · " + Tr::tr("hinted");
        }
        choice.picture = pictureOf(puzzle, boardCardPicture, isGenerated ? 7 : 14, colours(), stars);
        return choice;
    }

    void addSavedGames() {
        QStringList troubles;
        const std::vector<Replay> games = SavedGames(m_shell.profile().folder()).load(troubles);
        const int count = static_cast<int>(games.size());
        if (count > 0)
            addSection(Tr::tr("Saved games"));
        for (const Replay& saved : std::span(games).first(std::min(count, savesShownAtFirst)))
            addChoice(choiceToResume(saved));
        for (int index = savesShownAtFirst; m_showsAllSaves && index < count; ++index) {
            ChoiceCard& card = addChoice(bareChoiceToResume(games[index]));
            connect(&card, &ChoiceCard::seen, this,
                    [this, &card, saved = games[index]] { card.setChoice(choiceToResume(saved)); });
        }
        if (count > savesShownAtFirst)
            addFoldButton(count);
        if (!troubles.isEmpty() && std::exchange(m_troubles, troubles) != troubles)
            showError(window(), Tr::tr("A saved game cannot be read."), troubles.join('\n'));
    }

    void addFoldButton(int savedGames) {
        auto* button = new QPushButton(m_showsAllSaves ? Tr::tr("Show Fewer")
                                                       : Tr::tr("Show All %L1 Saved Games").arg(savedGames));
        button->setObjectName("allSaves");
        button->setMinimumHeight(36);
        button->setAutoDefault(true);
        connect(button, &QPushButton::clicked, this, [this] {
            m_showsAllSaves = !m_showsAllSaves;
            refill();
        });
        addWidget(button);
    }

    Choice bareChoiceToResume(const Replay& saved) {
        const QString& file = saved.setup.content;
        return {.title =
                    Tr::tr("Continue: %1")
                        .arg(file.isEmpty() ? Tr::tr("The Descent") : QFileInfo(file).completeBaseName()),
                .start = [this, saved] { m_shell.play([&] { return resumeBoard(saved); }); },
                .remove = [this, saved] { askToDelete(saved); }};
    }

    Choice choiceToResume(const Replay& saved) {
        const bool isGenerated = saved.setup.content.isEmpty();
        Choice choice = bareChoiceToResume(saved);
        try {
            Puzzle puzzle = puzzleOfSavedGame(saved);
            Game game = startGame(puzzle);
            playMoves(saved, game);
            puzzle.board = game.board();
            if (!isGenerated)
                choice.title = Tr::tr("Continue: %1").arg(shownText(puzzle.title));
            choice.detail = isGenerated ? Tr::tr("Turn %1, row %2 · seed %3")
                                              .arg(game.turns())
                                              .arg(game.player().cell.y())
                                              .arg(seedCode(saved.setup.seed, puzzle.mix.formula()))
                                        : Tr::tr("Turn %1").arg(game.turns());
            choice.detail +=
                '\n' + QLocale().toString(QFileInfo(saved.path).lastModified(), QLocale::ShortFormat);
            if (game.isRace())
                choice.detail += " · " + Tr::tr("Two, racing");
            choice.picture = pictureOf(puzzle, boardCardPicture, 7, colours());
        } catch (const FileError& error) {
            choice.detail = error.detail();
            choice.start = {};
        }
        return choice;
    }

    void askToDelete(const Replay& saved) {
        if (ask(window(), Tr::tr("Delete this saved game?"),
                Tr::tr("It has %n turn(s), and cannot be brought back.", nullptr,
                       static_cast<int>(saved.inputs.size())),
                QMessageBox::Yes | QMessageBox::Cancel, QMessageBox::Cancel) != QMessageBox::Yes)
            return;
        reportingErrors(this, Tr::tr("The saved game was not deleted."),
                        [&] { SavedGames::remove(saved.path); });
        refill();
    }

    Shell& m_shell;
    BackgroundReader<Puzzle> m_reader;
    bool m_showsAllSaves = false;
    /// Until the player chooses one, the page follows their progress.
    std::optional<int> m_chapter;
    QWidget* m_chapterBar = nullptr;
    QPushButton* m_daily = new QPushButton(Tr::tr("Daily Puzzle"));
    QPushButton* m_timeline = nullptr;
    QComboBox* m_rules = new QComboBox;
    QComboBox* m_players = new QComboBox;
    QLineEdit* m_seed = new QLineEdit;
    QComboBox* m_colours = new QComboBox;
    int m_version = 0;
    /// Those last shown, which need not be shown again.
    QStringList m_troubles;
};

} // namespace

QWidget* createMenu(Shell& shell) {
    return new BoardMenu(shell);
}

} // namespace tricade::interloper
