#pragma once

#include <QString>

class QWidget;

namespace tricade {

class UserSettings;

/// Looks the settings file over, which must happen before anything reads it. QSettings would drop what it
/// cannot understand and write over the rest, so a damaged file is set aside first.
class SettingsFile {
public:
    explicit SettingsFile(const UserSettings& settings);

    /// Says what was wrong, if anything: in a message over `parent`, or with none only on standard error.
    void report(QWidget* parent) const;

private:
    enum class Fault { None, SetAside, Unusable };

    Fault m_fault = Fault::None;
    QString m_path;
};

} // namespace tricade
