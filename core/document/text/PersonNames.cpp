#include "core/document/text/PersonNames.h"

#include "core/base/Literals.h"

#include <QRegularExpression>

namespace caveat {
namespace {

/// "DK", "M.E." or "N.-E.".
bool isInitials(QStringView word)
{
    constexpr qsizetype longestInitials = 30;
    if (word.size() > longestInitials)
        return false;
    const auto letters = std::ranges::count_if(word, [](QChar character) { return character.isUpper(); });
    const auto marks =
        std::ranges::count_if(word, [](QChar character) { return QStringView(u".- ").contains(character); });
    return letters > 0 && letters + marks == word.size() && letters <= (word.contains(u'.') ? 5 : 3);
}

/// Where the initials at the end of "Griffin D K" begin, or -1.
qsizetype trailingInitials(QStringView name)
{
    qsizetype start = -1;
    for (qsizetype space = name.lastIndexOf(u' '); space > 0 && isInitials(name.sliced(space + 1));
         space = name.lastIndexOf(u' ', space - 1))
        start = space;
    return start;
}

} // namespace

QStringList splitNames(const QString &cell)
{
    static const QRegularExpression plainSeparator(uR"([;|\n])"_s);
    static const QRegularExpression conjunction(uR"(,? (?:and|&) )"_s);
    if (cell.contains(plainSeparator))
        return cell.split(plainSeparator, Qt::SkipEmptyParts);

    QStringList names;
    for (const QString &group : cell.split(conjunction, Qt::SkipEmptyParts)) {
        const QStringList pieces = group.split(u',', Qt::SkipEmptyParts);
        const auto isWholeName = [](const QString &piece) {
            return piece.trimmed().contains(u' ') && !isInitials(piece);
        };
        if (pieces.size() == 2 && !std::ranges::all_of(pieces, isWholeName)) {
            names << group;
            continue;
        }
        for (const QString &piece : pieces) {
            if (isInitials(piece) && !names.isEmpty())
                names.last() += u',' + piece;
            else
                names << piece;
        }
    }
    return names;
}

QString tidyName(const QString &name)
{
    static const QRegularExpression databaseId(uR"(\s*\(\d+\)$)"_s);
    QString tidy = name.endsWith(u')') ? QString(name).remove(databaseId) : name;
    if (tidy.endsWith(u','))
        tidy.chop(1);
    for (const auto filler :
         {"others"_L1, "et al"_L1, "et al."_L1, "[No author name available]"_L1, "[Anonymous]"_L1}) {
        if (tidy.compare(filler, Qt::CaseInsensitive) == 0)
            return {};
    }
    if (const qsizetype initials = tidy.contains(u',') ? -1 : trailingInitials(tidy); initials > 0) {
        // PubMed ends its list of authors with a full stop, which is no part of the last one's initials.
        if (tidy.endsWith(u'.') && tidy.count(u'.') == 1 && tidy.size() - initials > 3)
            tidy.chop(1);
        tidy.insert(initials, u',');
    }
    return tidy;
}

QString familyName(const QString &name)
{
    const QString tidy = tidyName(name.simplified());
    if (tidy.contains(u','))
        return tidy.section(u',', 0, 0).trimmed();
    QStringList words = tidy.split(u' ');
    if (words.size() > 2 && (words.constLast() == "Jr"_L1 || words.constLast() == "Jr."_L1))
        words.removeLast();
    // With a capital, these are given names too, but then they come first.
    static const QStringList capitalised{u"De"_s, u"Del"_s, u"Della"_s, u"Di"_s, u"La"_s, u"Le"_s, u"Von"_s};
    const auto particle = std::find_if(words.cbegin(), words.cend() - 1, [&](const QString &word) {
        return word.front().isLower() || (&word != &words.constFirst() && capitalised.contains(word));
    });
    return QStringList(particle, words.cend()).join(u' ');
}

} // namespace caveat
