#include "app/settings/start_up.h"

#include "games/engine/look/language.h"

namespace tricade {
namespace {

int startTextPercent = 100;
QString startLanguage = "en";

QString playersLanguage(const PlayerSettings& settings) {
    const QString& chosen = settings.language;
    return languageFor(chosen.isEmpty() ? QLocale::system() : QLocale(chosen));
}

} // namespace

void withTextSize(const PlayerSettings& settings, const std::function<void()>& makeApplication) {
    constexpr auto variable = "QT_SCALE_FACTOR";
    const QByteArray usersOwn = qgetenv(variable);
    startTextPercent = settings.textPercent;
    if (startTextPercent != 100)
        qputenv(variable, QByteArray::number((usersOwn.toDouble() > 0 ? usersOwn.toDouble() : 1) *
                                             startTextPercent / 100));
    makeApplication();
    // A restart inherits the environment.
    if (usersOwn.isEmpty())
        qunsetenv(variable);
    else
        qputenv(variable, usersOwn);
}

void installPlayersLanguage(const PlayerSettings& settings) {
    startLanguage = playersLanguage(settings);
    installLanguage(startLanguage);
}

int textPercentInUse() {
    return startTextPercent;
}

bool needsRestart(const PlayerSettings& settings) {
    return settings.textPercent != startTextPercent || playersLanguage(settings) != startLanguage;
}

} // namespace tricade
