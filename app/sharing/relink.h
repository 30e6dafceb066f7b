#pragma once

#include "games/project/links.h"

namespace tricade {

/// The Relinker for every kind of file that Tricade reads. Built-in content is never redirected.
std::optional<QByteArray> relink(const QString& path, const QByteArray& bytes, const QString& newPath,
                                 const Redirect& redirect);

} // namespace tricade
