#include "app/settings/start_up.h"

#include "games/engine/look/language.h"
#include "games/engine/player_settings.h"

namespace tricade {
namespace {

int startTextPercent = 100;
QString startLanguage = "en";

QString playersLanguage() {
    const QString& chosen = playerSettings().language;
    return languageFor(chosen.isEmpty() ? QLocale::system() : QLocale(chosen));
}

} // namespace

void withTextSize(const std::function<void()>& makeApplication) {
    constexpr auto variable = "QT_SCALE_FACTOR";
    const QByteArray usersOwn = qgetenv(variable);
    startTextPercent = playerSettings().textPercent;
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

void installPlayersLanguage() {
    startLanguage = playersLanguage();
    installLanguage(startLanguage);
}

int textPercentInUse() {
    return startTextPercent;
}

bool needsRestart() {
    return playerSettings().textPercent != startTextPercent || playersLanguage() != startLanguage;
}

} // namespace tricade
