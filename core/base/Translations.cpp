#include "core/base/Translations.h"

#include "core/base/Literals.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QSettings>
#include <QTranslator>

namespace caveat {
namespace {

constexpr auto languageKey = "language"_L1;

bool isTranslating = false;
thread_local int englishScopes = 0;

class ForeignTranslator : public QTranslator
{
public:
    using QTranslator::QTranslator;

    QString translate(const char *context, const char *source, const char *comment, int n) const override
    {
        return englishScopes > 0 ? QString() : QTranslator::translate(context, source, comment, n);
    }
};

QString catalogueOf(QLocale::Language language)
{
    return u":/i18n/caveat_%1.qm"_s.arg(QLocale::languageToCode(language));
}

void install(QTranslator *translator, const QString &file)
{
    if (translator->load(file))
        QCoreApplication::installTranslator(translator);
}

QLocale::Language languageFor(const QLocale &system)
{
    for (const QString &name : system.uiLanguages()) {
        if (const QLocale::Language language = QLocale(name).language(); languages().contains(language))
            return language;
    }
    return QLocale::English;
}

/// The names of months and the "and" of a list must be in the language, and the decimal mark the user's own.
QLocale localeFor(QLocale::Language language, const QLocale &system)
{
    if (system.language() == language)
        return system;
    const QLocale local(language, system.territory());
    if (local.territory() == system.territory() || language != QLocale::English)
        return local;
    return {language, system.decimalPoint() == u',' ? QLocale::Germany : QLocale::UnitedKingdom};
}

} // namespace

QList<QLocale::Language> languages()
{
    QList<QLocale::Language> found;
    for (const QFileInfo &catalogue : QDir(u":/i18n"_s).entryInfoList())
        found << QLocale::codeToLanguage(catalogue.baseName().section(u'_', 1));
    return found;
}

QString languageName(QLocale::Language language)
{
    QTranslator catalogue;
    //: The name of your language, in your language. Say so if a model made the translation.
    constexpr const char *english = QT_TRANSLATE_NOOP("Language", "English");
    const QString name = catalogue.load(catalogueOf(language)) ? catalogue.translate("Language", english) : QString();
    return name.isEmpty() ? QLocale::languageToString(language) : name;
}

std::optional<QLocale::Language> savedLanguage()
{
    const QLocale::Language language = QLocale::codeToLanguage(QSettings().value(languageKey).toString());
    return languages().contains(language) ? std::optional(language) : std::nullopt;
}

void saveLanguage(std::optional<QLocale::Language> language)
{
    QSettings().setValue(languageKey, language ? QLocale::languageToCode(*language) : QString());
}

void installTranslations(std::optional<QLocale::Language> wanted, const QLocale &system)
{
    const QLocale::Language language = wanted.value_or(languageFor(system));
    QLocale::setDefault(localeFor(language, system));
    // English needs a catalogue too, for its plurals.
    QCoreApplication *application = QCoreApplication::instance();
    install(new QTranslator(application), catalogueOf(QLocale::English));
    isTranslating = language != QLocale::English;
    if (isTranslating) {
        const QDir ofQt(QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        install(new ForeignTranslator(application), ofQt.filePath("qtbase_"_L1 + QLocale::languageToCode(language)));
        install(new ForeignTranslator(application), catalogueOf(language));
    }
}

QString translatedData(const QString &english)
{
    return isTranslating && !english.isEmpty() ? QCoreApplication::translate("Data", english.toUtf8().constData())
                                               : english;
}

InEnglish::InEnglish()
{
    ++englishScopes;
}

InEnglish::~InEnglish()
{
    --englishScopes;
}

} // namespace caveat
