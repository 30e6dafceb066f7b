#include "games/engine/look/plain_text.h"

#include "games/core/file_error.h"
#include "games/core/tr.h"
#include "games/engine/look/icons.h"

#include <QApplication>
#include <QDesktopServices>
#include <QFileInfo>
#include <QPushButton>
#include <QUrl>

namespace tricade {
namespace {

void fillMessageBox(QMessageBox& box, const QString& headline, const QString& detail, const QIcon& icon) {
    box.setWindowTitle(QApplication::applicationName());
    box.setIconPixmap(icon.pixmap(36));
    box.setTextFormat(Qt::PlainText);
    // The informative text ignores the format in Qt 6.4, so both parts go into the main text.
    box.setText(detail.isEmpty() ? headline : headline + "\n\n" + detail);
    box.setTextInteractionFlags(Qt::TextSelectableByMouse);
}

QMessageBox* newMessageBox(QWidget* parent, const QString& headline, const QString& detail,
                           const QString& icon) {
    auto* box = new QMessageBox(parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    fillMessageBox(*box, headline, detail, themeIcon(icon, theme::amber));
    return box;
}

} // namespace

QLabel* plainLabel(const QString& text, QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : "<p style='white-space: pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString withoutMnemonics(QString text) {
    return text.replace('&', "&&");
}

void showError(QWidget* parent, const QString& headline, const QString& detail) {
    newMessageBox(parent, headline, detail, "exclamation-triangle-fill")->open();
}

void showNews(QWidget* parent, const QString& headline, const QString& detail) {
    newMessageBox(parent, headline, detail, "info-circle-fill")->open();
}

void showWritten(QWidget* parent, const QString& headline, const QString& detail, const QString& path) {
    QMessageBox* box = newMessageBox(parent, headline, detail, "check-circle-fill");
    QPushButton* ok = box->addButton(QMessageBox::Ok);
    box->setDefaultButton(ok);
    box->setEscapeButton(ok);
    QObject::connect(
        box->addButton(Tr::tr("Show the &Folder"), QMessageBox::ActionRole), &QPushButton::clicked,
        [path] { QDesktopServices::openUrl(QUrl::fromLocalFile(QFileInfo(path).absolutePath())); });
    box->open();
}

QMessageBox::StandardButton ask(QWidget* parent, const QString& question, const QString& detail,
                                QMessageBox::StandardButtons answers, QMessageBox::StandardButton safest) {
    QMessageBox box(parent);
    fillMessageBox(box, question, detail, themeIcon("question-circle-fill", theme::amber));
    box.setStandardButtons(answers);
    box.setDefaultButton(safest);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

bool reportingErrors(QWidget* parent, const QString& headline, const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const FileError& error) {
        qWarning("%s", qPrintable(error.message()));
        showError(parent ? parent->window() : nullptr, headline, error.message());
        return false;
    }
}

} // namespace tricade
