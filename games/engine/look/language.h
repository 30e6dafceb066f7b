#pragma once

#include <QLocale>

#include <vector>

namespace tricade {

struct Language {
    QString code;
    /// In that language.
    QString name;
};

/// English first.
const std::vector<Language>& languages();

/// The first of the system's languages that we have, or else English.
QString languageFor(const QLocale& system);

/// Translates from now on. Text that is already made stays as it is, so call it before any is.
/// Every translation is remembered, English too, so that a frame can ask for one without allocating.
void installLanguage(const QString& code);

/// The English that `shown` was last translated from, or else itself: for keeping settings under.
QString untranslated(const QString& shown);

} // namespace tricade
