#pragma once

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace tricade {

/// Rows of things that can be bound, with the buttons that change them. Its owner does the binding.
class BindingTable : public QWidget {
    Q_OBJECT
public:
    enum class Change { Replace, Add, Clear };

    /// The first column names the row.
    explicit BindingTable(const QStringList& columns, QWidget* parent = nullptr);

    /// Keeps the place in the list.
    void setRows(const QList<QStringList>& rows);
    /// Hides the rows that do not hold the text.
    void filter(const QString& text);
    /// After a change: what lost its key to it, and what now shares the key.
    void showConflicts(const QStringList& robbed, const QStringList& sharing = {});
    /// For the current row.
    void request(Change change);

signals:
    void changeRequested(int row, tricade::BindingTable::Change change);
    void defaultsRequested();

private:
    QTreeWidget* m_list;
    QLabel* m_note;
};

} // namespace tricade
