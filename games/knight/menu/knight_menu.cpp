#include "games/knight/menu/knight_menu.h"

#include "games/core/built_in_text.h"
#include "games/core/file_error.h"
#include "games/core/files.h"
#include "games/engine/look/icons.h"
#include "games/engine/look/plain_text.h"
#include "games/engine/menu/background_reader.h"
#include "games/engine/menu/choice_page.h"
#include "games/engine/menu/shell.h"
#include "games/knight/content/folders.h"
#include "games/knight/menu/campaign.h"
#include "games/knight/menu/campaign_map.h"
#include "games/knight/scene/pictures.h"
#include "games/knight/scene/records.h"
#include "games/knight/scene/words.h"
#include "games/project/profile.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>

#include <QPushButton>
#include <QSpinBox>
#include <QVBoxLayout>

namespace tricade::knight {
namespace {

/// Those that have since been taken out of the level do not count.
CampaignMap::Tally tallyOf(const Level& level, ThingKind kind, const std::set<int>& found) {
    CampaignMap::Tally tally;
    for (const Thing& thing : level.things) {
        tally.all += thing.kind == kind ? 1 : 0;
        tally.found += thing.kind == kind && found.contains(thing.objectId) ? 1 : 0;
    }
    return tally;
}

class KnightMenu : public ChoicePage {
public:
    explicit KnightMenu(Shell& shell)
        : ChoicePage(shell, Tr::tr("Knight's Run"), [this](ChoicePage&) { fill(); }), m_shell(shell) {
        m_seed->setObjectName("seed");
        m_seed->setRange(0, 999'999);
        m_seed->setSpecialValueText(Tr::tr("Any seed"));
        m_seed->setPrefix(Tr::tr("Seed "));
        m_seed->setAccessibleName(Tr::tr("Seed"));
        m_seed->setToolTip(Tr::tr("The same seed sends the same enemies. The end of a run shows its seed."));
        m_company->setObjectName("players");
        m_company->setAccessibleName(Tr::tr("Players"));
        m_company->addItems({Tr::tr("One player"), Tr::tr("Two, together"), Tr::tr("Two, for score")});
        m_continue->setObjectName("continue");
        m_continue->setProperty("primary", true);
        m_continue->setAutoDefault(true);
        m_assists->setObjectName("assistMenu");
        m_assists->setToolTip(Tr::tr("Assists"));
        m_assists->setAccessibleName(Tr::tr("Assists"));
        m_assists->setAutoDefault(true);
        for (QWidget* control : std::initializer_list<QWidget*>{m_seed, m_company, m_assists, m_continue}) {
            control->setMinimumHeight(36);
            addHeaderWidget(control);
        }
        connect(this, &ChoicePage::aboutToShow, this, [this] { m_reader.forget(); });
        connect(m_assists, &QPushButton::clicked, this, &KnightMenu::chooseAssists);
        connect(m_company, &QComboBox::activated, this, &ChoicePage::refill);
        connect(m_continue, &QPushButton::clicked, this, [this] {
            m_leftBy.clear();
            m_shell.play(m_resume);
        });
    }

protected:
    void resizeEvent(QResizeEvent* event) override {
        nameButtons();
        ChoicePage::resizeEvent(event);
    }

private:
    void nameButtons() {
        const bool isNarrow = width() < 1100;
        m_assists->setText(isNarrow ? QString() : Tr::tr("Assists"));
        m_continue->setText(withoutMnemonics(isNarrow ? Tr::tr("Play") : m_continue->accessibleName()));
    }

    void chooseAssists() {
        auto* dialog = new QDialog(this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setWindowTitle(Tr::tr("Assists"));
        auto* close = new QDialogButtonBox(QDialogButtonBox::Ok);
        auto* column = new QVBoxLayout(dialog);
        column->addWidget(createAssistPanel(m_shell.settings()));
        column->addWidget(close);
        connect(close, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
        // Runs with other assists have other records.
        connect(dialog, &QDialog::finished, this, [this] {
            refill();
            m_assists->setFocus();
        });
        dialog->open();
    }

    Party party() const {
        return {static_cast<Party::Company>(m_company->currentIndex()),
                m_seed->value() == 0 ? std::nullopt : std::optional<std::uint64_t>(m_seed->value())};
    }

    void fill() {
        Progress progress;
        reportingErrors(this, Tr::tr("Your progress cannot be read."),
                        [&] { progress = readProgress(m_shell.profile().folder()); });
        if (const QStringList marks = Help::chosenIn(m_shell.settings()).marks(); !marks.isEmpty())
            addSection(Tr::tr("Records marked \"%1\"").arg(marks.join(" · ")));
        addCampaign({&m_shell.profile(), campaignOf(Project::builtIn())}, progress, true);
        addSection(Tr::tr("More to play"));
        addLevel(classicLevelPath);
        addLevel(endlessLevelPath);
        addSection(Tr::tr("Time Trials"));
        addCampaign({&m_shell.profile(), timeTrials()}, progress, false);
        const Project project = m_shell.project();
        const QStringList levels = levelsIn(project);
        if (!levels.isEmpty())
            addSection(project.title());
        if (const QStringList own = campaignOf(project); !own.isEmpty())
            addCampaign({&m_shell.profile(), own}, progress, own.contains(progress.lastLevel));
        for (const QString& path : levels)
            addLevel(path);
    }

    void readLevel(const QString& path, QObject* receiver,
                   std::function<void(const Reading<LoadedLevel>&)> done) {
        m_reader.request(
            path, [path] { return loadLevel(path); }, receiver, std::move(done));
    }

    /// The few built-in levels are quick to read, and the page would look bare without their names.
    const LoadedLevel& builtInLevel(const QString& path) {
        if (!m_builtInLevels.contains(path))
            m_builtInLevels[path] = loadLevel(path);
        return m_builtInLevels[path];
    }

    ScoreTable tableOf(const Level& level) const {
        return scoreTableOf(level, party().players(),
                            Help::chosenIn(m_shell.settings()).allowedIn(level.settings));
    }

    void addCampaign(const Campaign& campaign, const Progress& progress, bool isContinued) {
        std::vector<CampaignMap::Stop> stops;
        for (const QString& path : campaign.levels) {
            stops.push_back(
                {.title = QFileInfo(path).completeBaseName(), .won = progress.won.contains(path)});
            if (isBuiltIn(path))
                stops.back() = described(stops.back(), *builtInLevel(path).level, progress.finds.value(path));
        }
        const int current = campaign.currentIndex(progress);
        auto* map = new CampaignMap(std::move(stops), current);
        const auto nameContinue = [=, this] {
            if (!isContinued)
                return;
            m_continue->setAccessibleName(campaign.isBegun(progress)
                                              ? Tr::tr("Continue: %1").arg(map->stop(current).title)
                                              : Tr::tr("Begin the Campaign"));
            nameButtons();
        };
        const auto describe = [=, this](int index) {
            if (isBuiltIn(campaign.levels[index]))
                return;
            // If it cannot be read, choosing it will say why.
            readLevel(campaign.levels[index], map, [=, this](const Reading<LoadedLevel>& loaded) {
                if (loaded.value)
                    map->setStop(index, described(map->stop(index), *loaded.value->level,
                                                  progress.finds.value(campaign.levels[index])));
                if (index == current)
                    nameContinue();
            });
        };
        connect(map, &CampaignMap::stopShown, this, describe);
        connect(map, &CampaignMap::stopChosen, this, [=, this](int index) {
            m_leftBy = isContinued ? QString() : campaign.levels.first();
            // The Continue button takes up the current level's checkpoint. Any other is offered here.
            playStop(campaign, index,
                     isContinued && index == current ? std::nullopt
                                                     : progress.checkpointIn(campaign.levels[index]));
        });
        if (isContinued) {
            m_resume = [=, this] { return campaign.resume(progress, party()); };
            nameContinue();
            describe(current);
        }
        addWidget(map);
        // She comes back to the map that she left by, however far down the page it is.
        if (!campaign.levels.isEmpty() && campaign.levels.first() == m_leftBy)
            setFocusProxy(map);
        else if (m_leftBy.isEmpty() && isContinued)
            setFocusProxy(m_continue);
    }

    void playStop(const Campaign& campaign, int index, std::optional<int> checkpoint) {
        if (checkpoint) {
            const auto answer =
                ask(window(), Tr::tr("Go on from your checkpoint?"),
                    Tr::tr("You left this level part of the way through."),
                    QMessageBox::Yes | QMessageBox::No | QMessageBox::Cancel, QMessageBox::Yes);
            if (answer == QMessageBox::Cancel)
                return;
            if (answer == QMessageBox::No)
                checkpoint.reset();
        }
        m_shell.play([&] { return campaign.play(index, party(), checkpoint); });
    }

    CampaignMap::Stop described(CampaignMap::Stop stop, const Level& level, const Finds& finds) const {
        stop.title = shownText(level.settings.title);
        if (level.look.scenery)
            stop.scenery = *level.look.scenery;
        const ScoreTable table = tableOf(level);
        if (const auto best = m_shell.profile().scores(table).best)
            stop.medal = medalForScore(static_cast<int>(*best), level.settings);
        if (const auto fastest = fastestRun(m_shell.profile(), table)) {
            stop.bestTime = fastest->time;
            stop.medal = std::max(stop.medal, medalForTime(fastest->time, level.settings));
        }
        // A time trial is run for its time alone.
        if (!level.settings.isTimeTrial()) {
            stop.gems = tallyOf(level, ThingKind::Gem, finds.gems);
            stop.secrets = tallyOf(level, ThingKind::Secret, finds.secrets);
        }
        return stop;
    }

    Choice described(Choice choice, const Reading<LoadedLevel>& loaded) const {
        if (!loaded.value)
            return {.title = choice.title, .detail = loaded.error, .path = choice.path};
        const Level& level = *loaded.value->level;
        choice.title = shownText(level.settings.title);
        choice.detail = goalText(level.settings);
        choice.picture = pictureOf(*loaded.value);
        choice.table = tableOf(level);
        return choice;
    }

    void addLevel(const QString& path) {
        const Choice choice{.title = QFileInfo(path).completeBaseName(),
                            .start =
                                [path, this] {
                                    m_leftBy.clear();
                                    m_shell.play([&] { return sessionKeepingFinds(party().setupFor(path)); });
                                },
                            .path = path};
        if (isBuiltIn(path)) {
            addChoice(described(choice, {builtInLevel(path)}));
            return;
        }
        ChoiceCard* card = &addChoice(choice);
        connect(card, &ChoiceCard::seen, this, [this, card] {
            readLevel(card->choice().path, card, [this, card](const Reading<LoadedLevel>& loaded) {
                card->setChoice(described(card->choice(), loaded));
            });
        });
    }

    Shell& m_shell;
    BackgroundReader<LoadedLevel> m_reader;
    QHash<QString, LoadedLevel> m_builtInLevels;
    QSpinBox* m_seed = new QSpinBox;
    QComboBox* m_company = new QComboBox;
    QPushButton* m_assists = new QPushButton(themeIcon("universal-access"), {});
    QPushButton* m_continue = new QPushButton(themeIcon("play-fill", theme::night), {});
    std::function<SessionFactory()> m_resume;
    /// The map that play was last started from, by its first level. Empty for the map that Continue serves,
    /// and for a single level.
    QString m_leftBy;
};

} // namespace

QWidget* createMenu(Shell& shell) {
    return new KnightMenu(shell);
}

} // namespace tricade::knight
