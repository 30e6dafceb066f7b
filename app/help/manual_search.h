#pragma once

#include "editors/common/module.h"

namespace tricade {

/// A section of the manual.
struct ManualHit {
    /// "page#section", as Manual::showPage takes it.
    QString place;
    QString heading;
    QString pageTitle;
};

/// The Markdown of a page, by its file's name without ".md".
QString manualText(const QString& page);
/// What a link calls the section under that heading.
QString anchorOf(const QString& heading);

/// The sections that have all of the words, those with most of them in their heading first.
QList<ManualHit> searchManual(const std::vector<ManualPage>& pages, const QStringList& words);

} // namespace tricade
