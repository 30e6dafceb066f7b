#include "editors/tiling/dialogs/dialogs.h"

#include "editors/common/form_dialog.h"

#include <QDir>
#include <QFileDialog>
#include <QImageReader>

namespace tricade::tiling {

QString folderNear(const Document& document) {
    return document.hasOwnFile() ? QFileInfo(document.path()).path() : QDir::homePath();
}

QString askForImage(QWidget* parent, const Document& document, const QString& title) {
    QStringList patterns;
    for (const QByteArray& format : QImageReader::supportedImageFormats())
        patterns << "*." + QString::fromLatin1(format);
    return QFileDialog::getOpenFileName(parent, title, folderNear(document),
                                        FormDialog::tr("Images (%1)").arg(patterns.join(' ')));
}

} // namespace tricade::tiling
