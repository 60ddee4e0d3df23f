#include "core/document/pdf/Ligatures.h"

#include <QString>

#include <array>

namespace caveat::pdf {

namespace {

constexpr std::array<QStringView, 10> ligatures{u"ff", u"fi", u"fl", u"ffi", u"ffl", u"st", u"st", u"ft", u"Th", u"tt"};

struct LigatureContext
{
    QStringView letters;
    QStringView endsOfBefore; ///< an empty part matches anything
    QStringView startsOfAfter;
};

constexpr std::array ligatureContexts{
    LigatureContext{u"ffi", u"su|e|o|di|a|tra", u"cien|cac|ce|cial|cult|liat|nit|rm|ck"},
    LigatureContext{u"ffl", u"shu|o", u"e|in"},
    LigatureContext{u"fl", u"re|de|in", u"ect|ex|ict|at"},
    LigatureContext{u"ff", u"di|e|a|su|o|bu", u"er|ect|ort|ord|us|set"},
    LigatureContext{u"fl", u"", u"ow|uid|uen|uct|uor|ux|utt|am|at|ag|ar|aw|ex|ict|ip|oat|oor|y"},
    LigatureContext{u"ff", u"sta|cuto|tradeo", u""},
    LigatureContext{u"fi", u"", u"c|ed|es|er|el|n|rm|rs|l|t|g|x|ve|br|de|ft"},
};

template <typename Test>
bool anyPart(QStringView parts, Test test)
{
    for (const QStringView part : parts.tokenize(u'|')) {
        if (test(part))
            return true;
    }
    return false;
}

} // namespace

QStringView ligatureNamed(const char *glyphName)
{
    const QString letters = QString::fromLatin1(glyphName).section(u'.', 0, 0).remove(u'_');
    const auto *found = std::ranges::find(ligatures, QStringView(letters));
    return found == ligatures.end() ? QStringView() : *found;
}

QStringView ligatureCoded(int code)
{
    return code >= 0xFB00 && code <= 0xFB06 ? ligatures.at(size_t(code - 0xFB00)) : QStringView();
}

QStringView ligatureBetween(QStringView before, QStringView after)
{
    // A unit such as "µl" may lack its first letter too.
    if (before.isEmpty() && after.size() < 2 && after != u"t")
        return {};
    for (const auto &[letters, ends, starts] : ligatureContexts) {
        if (anyPart(ends, [&](QStringView end) { return before.endsWith(end, Qt::CaseInsensitive); })
            && anyPart(starts, [&](QStringView start) { return after.startsWith(start); }))
            return letters;
    }
    return {};
}

} // namespace caveat::pdf
