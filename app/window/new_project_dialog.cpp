#include "app/window/new_project_dialog.h"

#include "games/core/images/image_file.h"
#include "games/engine/look/plain_text.h"
#include "games/engine/menu/background_work.h"
#include "games/project/pack.h"
#include "games/title/cover_view.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QFormLayout>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QListWidgetItem>
#include <QPixmap>
#include <QPushButton>
#include <QStandardPaths>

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
        m_place->setObjectName("projectPlace");
        m_place->setText(QDir::toNativeSeparators(
            QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/Tricade"));
        auto* browse = new QPushButton(Tr::tr("&Choose…"));
        browse->setAutoDefault(false);
        auto* placeRow = new QHBoxLayout;
        placeRow->addWidget(m_place, 1);
        placeRow->addWidget(browse);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        m_create = buttons->addButton(Tr::tr("Create"), QDialogButtonBox::AcceptRole);
        m_create->setProperty("primary", true);
        m_create->setDefault(true);
        m_result->setProperty("dim", true);
        m_result->setWordWrap(true);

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
        form->addRow(Tr::tr("In the folder"), placeRow);
        m_place->setAccessibleName(Tr::tr("In the folder"));
        form->addRow(m_result);
        form->addRow(buttons);
        m_title->setFocus();

        for (const QLineEdit* field : {m_title, m_place})
            connect(field, &QLineEdit::textChanged, this, [this] { refresh(); });
        connect(browse, &QPushButton::clicked, this, [this, heading] {
            if (const QString chosen = QFileDialog::getExistingDirectory(this, heading, place());
                !chosen.isEmpty())
                m_place->setText(QDir::toNativeSeparators(chosen));
        });
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        refresh();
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
    QString place() const { return QDir::cleanPath(QDir::fromNativeSeparators(m_place->text().trimmed())); }
    QString folder() const { return unusedPath(place(), fileNameFor(title())); }

    void refresh() {
        const bool isPlace = QDir::isAbsolutePath(place()) && !isBuiltIn(place());
        m_create->setEnabled(isPlace && !title().isEmpty());
        m_result->setText(!isPlace
                              ? Tr::tr("Give the whole path of a folder.")
                              : Tr::tr("It goes into a new folder there, \"%1\". Nothing is overwritten.")
                                    .arg(QFileInfo(folder()).fileName()));
    }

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
    QLineEdit* m_place = new QLineEdit;
    QLabel* m_result = plainLabel({});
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
