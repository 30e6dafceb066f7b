#pragma once

#include "editors/common/module.h"

#include <QDialog>

class QLineEdit;
class QListWidget;
class QTextBrowser;

namespace tricade {

/// The pages of docs/, which are embedded in the program.
class Manual : public QDialog {
    Q_OBJECT
public:
    /// `pages` are those of the modules.
    Manual(const std::vector<ManualPage>& pages, QWidget* parent);

    /// By its file's name without ".md", perhaps followed by "#section".
    void showPage(const QString& page);
    QString page() const;

private:
    void follow(const QUrl& link);
    void search();
    void markWords();

    std::vector<ManualPage> m_pages;
    QListWidget* m_contents;
    QTextBrowser* m_text;
    QLineEdit* m_search;
    QListWidget* m_hits;
};

} // namespace tricade
