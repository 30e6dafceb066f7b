#include "app/window/file_report.h"

#include "games/core/files.h"
#include "games/core/tr.h"
#include "games/engine/look/plain_text.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QListWidgetItem>
#include <QPushButton>
#include <QVBoxLayout>

namespace tricade {

ReportAnswer showReport(QWidget* parent, const FileReport& report) {
    QDialog dialog(parent);
    dialog.setObjectName("fileReport");
    dialog.setWindowTitle(report.windowTitle);
    dialog.resize(QSize(720, 400).boundedTo(parent->window()->size()));
    QLabel* heading = plainLabel(report.heading);
    heading->setWordWrap(true);
    auto* list = new QListWidget;
    list->setAccessibleName(report.windowTitle);
    list->setWordWrap(true);
    list->setTextElideMode(Qt::ElideNone);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setSpacing(3);
    for (const FileReport::Row& row : report.rows)
        new QListWidgetItem(row.icon, row.title.simplified() + '\n' + row.text, list);

    ReportAnswer answer;
    auto* buttons =
        new QDialogButtonBox(report.goOnLabel.isEmpty() ? QDialogButtonBox::Close : QDialogButtonBox::Cancel);
    QPushButton* open = buttons->addButton(Tr::tr("&Open It"), QDialogButtonBox::ActionRole);
    open->setObjectName("openFile");
    open->setProperty("primary", true);
    open->setDefault(true);
    if (!report.goOnLabel.isEmpty())
        buttons->addButton(report.goOnLabel, QDialogButtonBox::AcceptRole)->setObjectName("goOn");
    const auto chosenFile = [&] { return report.rows.value(list->currentRow()).file; };
    QObject::connect(list, &QListWidget::currentRowChanged, &dialog,
                     [&] { open->setEnabled(isFile(chosenFile())); });
    QObject::connect(list, &QListWidget::itemDoubleClicked, open, &QPushButton::click);
    QObject::connect(open, &QPushButton::clicked, &dialog, [&] {
        answer.fileToOpen = chosenFile();
        dialog.reject();
    });
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    open->setEnabled(false);
    list->setCurrentRow(0);

    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(heading);
    column->addWidget(list);
    column->addWidget(buttons);
    answer.goesOn = dialog.exec() == QDialog::Accepted;
    list->disconnect(&dialog);
    return answer;
}

} // namespace tricade
