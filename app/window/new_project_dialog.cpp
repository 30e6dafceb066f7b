#include "app/window/new_project_dialog.h"

#include "app/window/folder_chooser.h"
#include "games/core/images/image_file.h"
#include "games/engine/look/plain_text.h"
#include "games/engine/menu/background_work.h"
#include "games/project/pack.h"
#include "games/project/user_folders.h"
#include "games/title/cover_view.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QListWidgetItem>
#include <QPixmap>
#include <QPushButton>

#include <algorithm>

namespace tricade {
namespace {

/// What a new project starts as; nothing for an empty one.
using Origin = std::optional<Project>;

class ProjectDialog : public QDialog {
public:
    ProjectDialog(QWidget* parent, const QString& heading, std::vector<Origin> origins, const QString& title,
                  const QString& note)
        : QDialog(parent), m_origins(std::move(origins)) {
        setWindowTitle(heading);
        setMinimumWidth(600);
        m_title->setObjectName("projectTitle");
        m_title->setText(title);
        m_title->selectAll();

        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        m_create = buttons->addButton(Tr::tr("Create"), QDialogButtonBox::AcceptRole);
        m_create->setProperty("primary", true);
        m_create->setDefault(true);

        auto* form = new QFormLayout(this);
        form->setVerticalSpacing(10);
        if (m_origins.size() > 1)
            form->addRow(listOfOrigins());
        if (!note.isEmpty()) {
            QLabel* label = plainLabel(note);
            label->setWordWrap(true);
            form->addRow(label);
        }
        form->addRow(Tr::tr("&Title"), m_title);
        form->addRow(Tr::tr("In the folder"), m_place);
        form->addRow(buttons);
        m_title->setFocus();

        connect(m_title, &QLineEdit::textChanged, this,
                [this] { m_place->setName(fileNameFor(this->title())); });
        connect(m_place, &FolderChooser::changed, this,
                [this] { m_create->setEnabled(m_place->newFolder() && !this->title().isEmpty()); });
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        m_place->setName(fileNameFor(this->title()));
    }

    std::optional<Project> create() {
        if (exec() != QDialog::Accepted)
            return std::nullopt;
        const Origin& origin = m_origins[m_chosen];
        if (!origin)
            return Project::openOrCreate(folder(), title());
        std::optional<Project> made;
        runInBackground(parentWidget(), Tr::tr("Copying…"),
                        [&, to = folder(), named = title()](WorkProgress& progress) {
                            made = copyAsNewProject(*origin, to, named, progress);
                        });
        return made;
    }

private:
    QString title() const { return m_title->text().simplified(); }
    QString folder() const { return m_place->newFolder().value(); }

    QListWidget* listOfOrigins() {
        constexpr QSize picture(160, 90);
        auto* list = new QListWidget;
        list->setObjectName("templates");
        list->setAccessibleName(Tr::tr("Start from"));
        list->setIconSize(picture);
        list->setWordWrap(true);
        list->setSpacing(3);
        for (const Origin& origin : m_origins) {
            const Manifest game = origin ? origin->manifest() : Manifest();
            const QString text =
                origin
                    ? Tr::tr("%1, to take apart\nA whole small game with its own tiles, hero, sky and music.")
                          .arg(game.title)
                    : Tr::tr("An empty project\nStart with nothing, and add songs, levels and maps.");
            new QListWidgetItem(QPixmap::fromImage(coverImage(imageOrNothing(game.cover), picture)), text,
                                list);
        }
        list->setFixedHeight(list->count() * (picture.height() + 8) + 6);
        list->setCurrentRow(0);
        connect(list, &QListWidget::currentRowChanged, this,
                [this](int row) { m_chosen = std::max(0, row); });
        return list;
    }

    std::vector<Origin> m_origins;
    int m_chosen = 0;
    QLineEdit* m_title = new QLineEdit;
    FolderChooser* m_place = new FolderChooser("projectPlace", Tr::tr("In the folder"), projectsFolder());
    QPushButton* m_create = nullptr;
};

} // namespace

std::vector<Project> projectTemplates() {
    std::vector<Project> templates;
    for (const QFileInfo& folder : QDir(":/templates").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        templates.push_back(Project::open(folder.filePath()));
    return templates;
}

std::optional<Project> askForNewProject(QWidget* parent) {
    std::vector<Origin> origins;
    std::ranges::copy(projectTemplates(), std::back_inserter(origins));
    origins.emplace_back();
    return ProjectDialog(parent, Tr::tr("New Project"), origins, Tr::tr("My Game"), {}).create();
}

std::optional<Project> askToRemix(QWidget* parent, const Project& game) {
    const QString licence = game.manifest().licence.simplified().left(300);
    const QString terms = licence.isEmpty() ? Tr::tr("Its author has not said what others may do with it.")
                                            : Tr::tr("Its author says: %1").arg(licence);
    return ProjectDialog(parent, Tr::tr("Remix"), {game}, Tr::tr("%1 Remix").arg(game.title()),
                         Tr::tr("This unpacks the game into a project of your own.") + ' ' + terms)
        .create();
}

} // namespace tricade
