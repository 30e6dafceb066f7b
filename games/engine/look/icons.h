#pragma once

#include "games/core/problem.h"
#include "games/engine/look/theme.h"

#include <QIcon>

namespace tricade {

/// One of Bootstrap Icons, by its file's name without ".svg", in one colour and sharp at any size.
QIcon themeIcon(const QString& name, const QColor& color = theme::text);
QIcon severityIcon(Severity severity);

} // namespace tricade
