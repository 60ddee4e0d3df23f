#pragma once

#include <QByteArray>

namespace caveat::test {

/// A small PDF that stands for any amount of drawing. Each page says "We imputed missing values." and draws form
/// `levels`; each form draws the one before it ten times, and the first draws `content`.
inline QByteArray nestedFormsPdf(const QByteArray &content, int levels, int pages)
{
    const auto stream = [](int number, const QByteArray &commands) {
        return QByteArray::number(number) + " 0 obj <</Subtype/Form/BBox[0 0 595 842]/Resources 3 0 R/Length "
               + QByteArray::number(commands.size()) + ">> stream\n" + commands + "\nendstream endobj\n";
    };
    const auto use = [](int level) { return "/X" + QByteArray::number(level) + " Do "; };
    QByteArray objects = stream(4, "BT /F 10 Tf 72 700 Td (We imputed missing values.) Tj ET " + use(levels));
    QByteArray forms;
    for (int level = 0; level <= levels; ++level) {
        objects += stream(5 + level, level == 0 ? content : use(level - 1).repeated(10));
        forms += "/X" + QByteArray::number(level) + ' ' + QByteArray::number(5 + level) + " 0 R";
    }
    QByteArray kids;
    for (int page = 0; page < pages; ++page) {
        kids += QByteArray::number(100 + page) + " 0 R ";
        objects += QByteArray::number(100 + page) + " 0 obj <</Type/Page/Resources 3 0 R/Contents 4 0 R>> endobj\n";
    }
    return "%PDF-1.4\n1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj\n2 0 obj <</Type/Pages/Count "
           + QByteArray::number(pages) + "/Kids[" + kids
           + "]>> endobj\n3 0 obj <</Font<</F<</Subtype/Type1/BaseFont/Helvetica>>>>/XObject<<" + forms
           + ">>>> endobj\n" + objects + "trailer <</Root 1 0 R>>\n%%EOF\n";
}

} // namespace caveat::test
