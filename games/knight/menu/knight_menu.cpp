#include "games/knight/menu/knight_menu.h"

#include "games/core/built_in_text.h"
#include "games/core/file_error.h"
#include "games/engine/look/icons.h"
#include "games/engine/look/plain_text.h"
#include "games/engine/menu/choice_page.h"
#include "games/engine/menu/shell.h"
#include "games/engine/play_request.h"
#include "games/knight/content/folders.h"
#include "games/knight/menu/campaign_map.h"
#include "games/knight/menu/progress.h"
#include "games/knight/scene/knight_session.h"
#include "games/knight/scene/pictures.h"
#include "games/knight/scene/speed.h"
#include "games/knight/scene/words.h"
#include "games/project/profile.h"

#include <QComboBox>
#include <QFileInfo>
#include <QPushButton>
#include <QSpinBox>

namespace tricade::knight {
namespace {

enum class Company { Alone, Together, Rivals };

/// What the page's header has chosen.
struct Party {
    Company company = Company::Alone;
    std::optional<std::uint64_t> seed;

    int players() const { return company == Company::Alone ? 1 : 2; }

    SessionSetup setupFor(const QString& path) const {
        return {.level = loadLevel(path),
                .script = {.options = {.players = players()}},
                .rivals = company == Company::Rivals,
                .drawSeed = [request = PlayRequest{.seed = seed}] { return request.seedForRun(); }};
    }
};

/// A copy is all that a run needs to save progress and go on to the next level.
struct Campaign {
    Profile* profile;
    QStringList levels;

    void changeProgress(const std::function<void(Progress&)>& change) const {
        try {
            Progress progress = readProgress(profile->folder());
            change(progress);
            writeProgress(progress, profile->folder());
        } catch (const FileError& error) {
            emit profile->trouble(Tr::tr("Your progress was not saved. %1").arg(error.message()));
        }
    }

    void noteWin(int index) const {
        changeProgress([&](Progress& progress) {
            progress = {progress.won << levels[index], levels.value(index + 1)};
        });
    }

    SessionFactory play(int index, const Party& party, std::optional<int> checkpoint = {}) const {
        SessionSetup setup = party.setupFor(levels[index]);
        setup.script.options.checkpoint = checkpoint;
        setup.onWin = [*this, index] { noteWin(index); };
        setup.onCheckpoint = [*this, index](int reached) {
            changeProgress([&](Progress& progress) { progress = {progress.won, levels[index], reached}; });
        };
        if (index + 1 < levels.size())
            setup.next = Sequel{Tr::tr("Next Level"), [*this, index, party](const GameContext& context) {
                                    return play(index + 1, party)(context);
                                }};
        return sessionFactory(std::move(setup));
    }

    /// Where the player was last, or else the first level not yet won.
    int currentIndex(const Progress& progress) const {
        const auto unwon =
            std::ranges::find_if(levels, [&](const QString& level) { return !progress.won.contains(level); });
        const auto last = levels.indexOf(progress.lastLevel);
        return static_cast<int>(last >= 0 ? last : unwon == levels.end() ? 0 : unwon - levels.begin());
    }
};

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
        for (QWidget* control : std::initializer_list<QWidget*>{m_seed, m_company, m_continue}) {
            control->setMinimumHeight(36);
            addHeaderWidget(control);
        }
        connect(m_company, &QComboBox::activated, this, &ChoicePage::refill);
        connect(m_continue, &QPushButton::clicked, this, [this] { m_shell.play(m_resume); });
    }

private:
    Party party() const {
        return {static_cast<Company>(m_company->currentIndex()),
                m_seed->value() == 0 ? std::nullopt : std::optional<std::uint64_t>(m_seed->value())};
    }

    void fill() {
        Progress progress;
        reportingErrors(this, Tr::tr("Your progress cannot be read."),
                        [&] { progress = readProgress(m_shell.profile().folder()); });
        addCampaign({&m_shell.profile(), Project::builtIn().order(campaignList)}, progress, true);
        addSection(Tr::tr("More to play"));
        addLevel(classicLevelPath);
        addLevel(endlessLevelPath);
        const Project project = m_shell.project();
        const QStringList levels = levelsIn(project);
        if (!levels.isEmpty())
            addSection(project.title());
        if (const QStringList own = project.order(campaignList); !own.isEmpty())
            addCampaign({&m_shell.profile(), own}, progress, own.contains(progress.lastLevel));
        for (const QString& path : levels)
            addLevel(path);
    }

    void addCampaign(const Campaign& campaign, const Progress& progress, bool isContinued) {
        std::vector<CampaignMap::Stop> stops;
        for (int index = 0; const QString& path : campaign.levels) {
            stops.push_back(stopFor(path, progress));
            stops.back().start = [=, this] { m_shell.play([&] { return campaign.play(index, party()); }); };
            ++index;
        }
        const int current = campaign.currentIndex(progress);
        if (isContinued) {
            const auto checkpoint =
                progress.lastLevel == campaign.levels[current] ? progress.checkpoint : std::nullopt;
            m_resume = [=, this] { return campaign.play(current, party(), checkpoint); };
            m_continue->setText(withoutMnemonics(progress.lastLevel.isEmpty()
                                                     ? Tr::tr("Begin the Campaign")
                                                     : Tr::tr("Continue: %1").arg(stops[current].title)));
        }
        auto* map = new CampaignMap(std::move(stops), current);
        addWidget(map);
        setFocusProxy(m_continue);
    }

    CampaignMap::Stop stopFor(const QString& path, const Progress& progress) const {
        CampaignMap::Stop stop{.title = QFileInfo(path).completeBaseName(),
                               .won = progress.won.contains(path)};
        try {
            const auto level = loadLevel(path).level;
            const auto best =
                m_shell.profile()
                    .scores(scoreTableOf(*level, party().players(), speedPercent(m_shell.settings())))
                    .best;
            stop.title = shownText(level->settings.title);
            stop.region = level->settings.region;
            stop.medal = best ? medalFor(static_cast<int>(*best), level->settings) : std::nullopt;
        } catch (const FileError&) {
            // Choosing it will say what is wrong.
            stop.medal.reset();
        }
        return stop;
    }

    void addLevel(const QString& path) {
        try {
            const LoadedLevel loaded = loadLevel(path);
            const Settings& settings = loaded.level->settings;
            addChoice({shownText(settings.title), goalText(settings), pictureOf(loaded),
                       scoreTableOf(*loaded.level, party().players(), speedPercent(m_shell.settings())),
                       [=, this] { m_shell.play([&] { return sessionFactory(party().setupFor(path)); }); },
                       path});
        } catch (const FileError& error) {
            addChoice({.title = QFileInfo(path).completeBaseName(), .detail = error.detail(), .path = path});
        }
    }

    Shell& m_shell;
    QSpinBox* m_seed = new QSpinBox;
    QComboBox* m_company = new QComboBox;
    QPushButton* m_continue = new QPushButton(themeIcon("play-fill", theme::night), {});
    std::function<SessionFactory()> m_resume;
};

} // namespace

QWidget* createMenu(Shell& shell) {
    return new KnightMenu(shell);
}

} // namespace tricade::knight
