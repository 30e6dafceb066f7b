#pragma once

#include <QLabel>
#include <QMessageBox>

#include <functional>

// Qt guesses whether a string is markup. These keep titles and file names as they were typed.
namespace tricade {

QLabel* plainLabel(const QString& text, QWidget* parent = nullptr);

/// For tool tips, which have no plain mode.
QString plainToolTip(const QString& text);

/// For tabs, menus and buttons, where "&" marks a shortcut.
QString withoutMnemonics(QString text);

/// Shows the message without waiting for it to be read.
void showError(QWidget* parent, const QString& headline, const QString& detail);

/// The same for what is no error.
void showNews(QWidget* parent, const QString& headline, const QString& detail);

/// News of a file or folder that was written, with a button that opens the folder around it.
void showWritten(QWidget* parent, const QString& headline, const QString& detail, const QString& path);

/// Waits for the answer.
QMessageBox::StandardButton ask(QWidget* parent, const QString& question, const QString& detail,
                                QMessageBox::StandardButtons answers, QMessageBox::StandardButton safest);

/// Runs `action`, and shows a FileError from it under `headline`. False if there was one.
bool reportingErrors(QWidget* parent, const QString& headline, const std::function<void()>& action);

} // namespace tricade
