#pragma once

#include <QCoreApplication>

namespace tricade {

/// `Tr::tr("...")` marks and translates text in code that is not a QObject.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tricade)
};

} // namespace tricade
