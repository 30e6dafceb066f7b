#pragma once

#include <QCoreApplication>

namespace tricade {

/// A title, sign or hint from a content file, for showing. Those of the built-in content come out in the
/// player's language, and any other text as it is.
inline QString shownText(const QString& stored) {
    const QByteArray source = stored.toUtf8();
    return source.contains('\0') ? stored : QCoreApplication::translate("Content", source.constData());
}

} // namespace tricade
