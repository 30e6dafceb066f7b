#include "games/core/links.h"

#include "games/core/files.h"

#include <QDirIterator>

namespace tricade {

bool mayHoldLinks(const QString& path) {
    static const QStringList extensions{"tmx",  "tmj",   "tsx", "tsj", "tx",      "tj",
                                        "json", "board", "sm",  "ssc", "tricade", "replay"};
    return extensions.contains(extensionOf(path));
}

QStringList filesUnder(const QString& folder) {
    QStringList paths;
    for (QDirIterator it(folder, QDir::Files, QDirIterator::Subdirectories); it.hasNext();)
        paths << it.next();
    paths.sort();
    return paths;
}

} // namespace tricade
