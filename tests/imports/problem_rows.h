#pragma once

#include "tests/support/suite.h"

#include <QListWidget>

namespace tricade::test {

/// The problem list of a window, as its user reads and clicks it.
class ProblemRows {
public:
    explicit ProblemRows(const QWidget& window) : m_list(*window.findChild<QListWidget*>("problems")) {}

    QListWidget& list() const { return m_list; }
    bool has(const QString& words) const { return !m_list.findItems(words, Qt::MatchContains).isEmpty(); }

    /// Waits for a row with those words in it. False if none comes.
    [[nodiscard]] bool click(const QString& words) const {
        if (!QTest::qWaitFor([&] { return has(words); }, patienceMillis))
            return false;
        const QListWidgetItem* row = m_list.findItems(words, Qt::MatchContains).first();
        m_list.scrollToItem(row);
        QTest::mouseClick(m_list.viewport(), Qt::LeftButton, {}, m_list.visualItemRect(row).center());
        return true;
    }

private:
    QListWidget& m_list;
};

} // namespace tricade::test
