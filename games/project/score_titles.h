#pragma once

#include <QString>

namespace tricade {

/// A score table's title, such as "Leaf Fall · Hard 9", is stored in the language that it was played in. This
/// puts its parts that are the program's own words into today's.
QString inPresentLanguage(const QString& storedTitle);

} // namespace tricade
