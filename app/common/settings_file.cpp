#include "app/common/settings_file.h"

#include "games/core/files.h"
#include "games/core/tr.h"
#include "games/engine/look/plain_text.h"
#include "games/engine/user_settings.h"

#include <QDir>

namespace tricade {

SettingsFile::SettingsFile(const UserSettings& settings) : m_path(settings.stored().fileName()) {
    const UserSettings::FileState state = settings.inspectFile();
    if (state == UserSettings::FileState::Sound)
        return;
    const auto aside = state == UserSettings::FileState::Damaged ? setAside(m_path) : std::nullopt;
    m_fault = aside ? Fault::SetAside : Fault::Unusable;
    m_path = aside.value_or(m_path);
}

void SettingsFile::report(QWidget* parent) const {
    if (m_fault == Fault::None)
        return;
    const QString headline = Tr::tr("There is trouble with your settings.");
    const QString detail =
        (m_fault == Fault::SetAside
             ? Tr::tr("Their file was damaged, and has been set aside as %1. Your projects and scores are "
                      "untouched.")
             : Tr::tr("%1 cannot be read or written, so changes to them last only until Tricade closes."))
            .arg(QDir::toNativeSeparators(m_path));
    qWarning("%s %s", qPrintable(headline), qPrintable(detail));
    if (parent)
        showError(parent, headline, detail);
}

} // namespace tricade
