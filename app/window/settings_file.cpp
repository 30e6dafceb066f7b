#include "app/window/settings_file.h"

#include "games/core/files.h"
#include "games/core/tr.h"
#include "games/engine/look/plain_text.h"

#include <QDir>
#include <QSettings>

namespace tricade {
namespace {

/// QSettings takes a file of zeros, which is what a power cut leaves, for an empty one.
bool holdsNoSettingsText(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return false;
    const QByteArray bytes = file.read(16 * mebibyte);
    return !file.atEnd() || bytes.contains('\0') || !bytes.isValidUtf8();
}

} // namespace

SettingsFile::SettingsFile() : m_path(QSettings().fileName()) {
    // Elsewhere settings are the system's, and are no file of text.
    if (!QFileInfo(m_path).isFile() || !QStringList{"conf", "ini"}.contains(extensionOf(m_path)))
        return;
    // By its path, since the settings of an app with no organisation always report an error.
    QSettings settings(m_path, QSettings::IniFormat);
    // Sections are parsed, and their errors found, only once they are read.
    settings.allKeys();
    settings.sync();
    if (settings.status() == QSettings::FormatError || holdsNoSettingsText(m_path)) {
        const QFileInfo file(m_path);
        const QString aside = unusedPath(file.path(), file.completeBaseName() + " damaged", file.suffix());
        m_fault = QFile::rename(m_path, aside) ? Fault::SetAside : Fault::Unusable;
        m_path = m_fault == Fault::SetAside ? aside : m_path;
    } else if (settings.status() == QSettings::AccessError || !settings.isWritable()) {
        m_fault = Fault::Unusable;
    }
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
