#pragma once

#include <QLocale>

#include <optional>

namespace caveat {

/// Those that have a catalogue.
QList<QLocale::Language> languages();
/// In that language.
QString languageName(QLocale::Language language);

/// Nothing stands for the system's.
std::optional<QLocale::Language> savedLanguage();
void saveLanguage(std::optional<QLocale::Language> language);

/// Sets the language, and the locale of numbers and dates. Call it once the application exists and before any
/// checklist is read.
void installTranslations(std::optional<QLocale::Language> wanted, const QLocale &system = QLocale::system());

/// For text from `resources/`, which `translations/data-strings.jq` extracts.
QString translatedData(const QString &english);

/// While one lives, its thread's text is English, as that of a file that programs read must be.
class InEnglish
{
public:
    InEnglish();
    ~InEnglish();
    Q_DISABLE_COPY_MOVE(InEnglish)
};

} // namespace caveat
