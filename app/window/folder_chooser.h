#pragma once

#include <QWidget>

#include <functional>

class QLabel;
class QLineEdit;

namespace tricade {

/// Asks in which folder a new one is to be made, and says what that will be called.
class FolderChooser : public QWidget {
    Q_OBJECT
public:
    /// `label` names the field for screen readers.
    FolderChooser(const char* fieldName, const QString& label, const QString& suggested);

    /// A folder of that name is used again if `canBeReplaced` says so. Otherwise the name gets a number.
    void setName(const QString& name, std::function<bool(const QString& folder)> canBeReplaced = {});
    /// Nothing while what is typed is no whole path.
    std::optional<QString> newFolder() const;

signals:
    void changed();

private:
    QString place() const;
    void refresh();

    QLineEdit* m_place;
    QLabel* m_result;
    QString m_name;
    std::function<bool(const QString&)> m_canBeReplaced;
};

} // namespace tricade
