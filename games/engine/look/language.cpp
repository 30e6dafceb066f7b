#include "games/engine/look/language.h"

#include <QCoreApplication>
#include <QHash>
#include <QMutex>
#include <QPointer>
#include <QTranslator>

#include <algorithm>
#include <map>

namespace tricade {
namespace {

class RememberingTranslator : public QTranslator {
public:
    explicit RememberingTranslator(const QString& code) : QTranslator(QCoreApplication::instance()) {
        m_hasOurs = m_ours.load(":/i18n/tricade_" + code + ".qm");
        m_hasQts = m_qts.load(":/i18n/qtbase_" + code + ".qm");
    }

    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* source, const char* comment, int n) const override {
        // Users' own titles and signs pass through here too, and there is no end to those.
        if (n >= 0 || qstrcmp(context, "Content") == 0)
            return lookUp(context, source, comment, n);
        const auto view = [](const char* text) { return std::string_view(text ? text : ""); };
        const std::tuple key(view(context), view(source), view(comment));
        const QMutexLocker lock(&m_mutex);
        auto found = m_translations.find(key);
        if (found == m_translations.end()) {
            found = m_translations.emplace(key, lookUp(context, source, comment, n)).first;
            m_sources.insert(found->second, QString::fromUtf8(source));
        }
        return found->second;
    }

    QString sourceOf(const QString& shown) const {
        const QMutexLocker lock(&m_mutex);
        return m_sources.value(shown, shown);
    }

private:
    QString lookUp(const char* context, const char* source, const char* comment, int n) const {
        QString text = m_hasOurs ? m_ours.translate(context, source, comment, n) : QString();
        if (text.isNull() && m_hasQts)
            text = m_qts.translate(context, source, comment, n);
        return text.isNull() ? QString::fromUtf8(source) : text;
    }

    QTranslator m_ours;
    QTranslator m_qts;
    bool m_hasOurs;
    bool m_hasQts;
    mutable QMutex m_mutex;
    mutable std::map<std::tuple<std::string, std::string, std::string>, QString, std::less<>> m_translations;
    mutable QHash<QString, QString> m_sources;
};

QPointer<RememberingTranslator> installedTranslator;

} // namespace

const std::vector<Language>& languages() {
    static const std::vector<Language> all{{"en", "English"}, {"es", "Español"}, {"ja", "日本語"}};
    return all;
}

QString languageFor(const QLocale& system) {
    for (const QString& wanted : system.uiLanguages()) {
        if (const QString code = wanted.section('-', 0, 0);
            std::ranges::count(languages(), code, &Language::code))
            return code;
    }
    return languages().front().code;
}

void installLanguage(const QString& code) {
    delete installedTranslator;
    installedTranslator = new RememberingTranslator(code);
    QCoreApplication::installTranslator(installedTranslator);
}

QString untranslated(const QString& shown) {
    return installedTranslator ? installedTranslator->sourceOf(shown) : shown;
}

} // namespace tricade
