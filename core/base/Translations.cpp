#include "core/base/Translations.h"

#include "core/base/Literals.h"

#include <QCoreApplication>
#include <QTranslator>

namespace caveat {

void installTranslations()
{
    auto *english = new QTranslator(QCoreApplication::instance());
    if (english->load(u":/i18n/caveat_en.qm"_s))
        QCoreApplication::installTranslator(english);
}

} // namespace caveat
