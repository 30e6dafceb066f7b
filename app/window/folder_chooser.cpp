#include "app/window/folder_chooser.h"

#include "games/core/files.h"
#include "games/core/tr.h"
#include "games/engine/look/plain_text.h"

#include <QDir>
#include <QFileDialog>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>

namespace tricade {

FolderChooser::FolderChooser(const char* fieldName, const QString& label, const QString& suggested)
    : m_place(new QLineEdit(QDir::toNativeSeparators(suggested))), m_result(plainLabel({})) {
    m_place->setObjectName(fieldName);
    m_place->setAccessibleName(label);
    setFocusProxy(m_place);
    auto* browse = new QPushButton(Tr::tr("&Choose…"));
    browse->setAutoDefault(false);
    m_result->setProperty("dim", true);
    m_result->setWordWrap(true);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(m_place, 0, 0);
    grid->addWidget(browse, 0, 1);
    grid->addWidget(m_result, 1, 0, 1, 2);

    connect(m_place, &QLineEdit::textChanged, this, &FolderChooser::refresh);
    connect(browse, &QPushButton::clicked, this, [this] {
        if (const QString chosen = QFileDialog::getExistingDirectory(this, window()->windowTitle(), place());
            !chosen.isEmpty())
            m_place->setText(QDir::toNativeSeparators(chosen));
    });
}

void FolderChooser::setName(const QString& name, std::function<bool(const QString&)> canBeReplaced) {
    m_name = name;
    m_canBeReplaced = std::move(canBeReplaced);
    refresh();
}

QString FolderChooser::place() const {
    return QDir::cleanPath(QDir::fromNativeSeparators(m_place->text().trimmed()));
}

std::optional<QString> FolderChooser::newFolder() const {
    if (!QDir::isAbsolutePath(place()) || isBuiltIn(place()))
        return std::nullopt;
    return unusedPath(place(), m_name, {}, m_canBeReplaced);
}

void FolderChooser::refresh() {
    const std::optional<QString> folder = newFolder();
    m_result->setText(!folder
                          ? Tr::tr("Give the whole path of a folder.")
                          : (QFileInfo::exists(*folder)
                                 ? Tr::tr("It replaces the earlier one there, \"%1\".")
                                 : Tr::tr("It goes into a new folder there, \"%1\". Nothing is overwritten."))
                                .arg(QFileInfo(*folder).fileName()));
    emit changed();
}

} // namespace tricade
