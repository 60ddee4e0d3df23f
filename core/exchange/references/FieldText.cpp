#include "core/exchange/references/FieldText.h"

#include "core/base/Literals.h"

#include <QHash>
#include <QRegularExpression>
#include <QUrl>

namespace caveat {
namespace {

QString entityText(const QString &name)
{
    static const QHash<QStringView, char16_t> signs{
        {u"amp", u'&'},   {u"lt", u'<'},    {u"gt", u'>'},     {u"quot", u'"'},  {u"apos", u'\''}, {u"nbsp", u' '},
        {u"ndash", u'–'}, {u"mdash", u'—'}, {u"lsquo", u'‘'},  {u"rsquo", u'’'}, {u"ldquo", u'“'}, {u"rdquo", u'”'},
        {u"le", u'≤'},    {u"ge", u'≥'},    {u"plusmn", u'±'}, {u"times", u'×'}, {u"copy", u'©'},  {u"reg", u'®'},
        {u"alpha", u'α'}, {u"beta", u'β'},  {u"gamma", u'γ'},  {u"mu", u'μ'},    {u"szlig", u'ß'}, {u"oslash", u'ø'}};
    static const QHash<QStringView, char16_t> accents{{u"grave", 0x300}, {u"acute", 0x301}, {u"circ", 0x302},
                                                      {u"tilde", 0x303}, {u"uml", 0x308},   {u"ring", 0x30a},
                                                      {u"cedil", 0x327}};
    if (name.startsWith(u'#')) {
        const char32_t code =
            name.at(1).toLower() == u'x' ? name.sliced(2).toUInt(nullptr, 16) : name.sliced(1).toUInt();
        const bool isText = code <= QChar::LastValidCodePoint && (QChar::isPrint(code) || QChar::isSpace(code));
        return isText ? QString::fromUcs4(&code, 1) : QString();
    }
    if (const char16_t sign = signs.value(name))
        return {QChar(sign)};
    if (const char16_t accent = accents.value(QStringView(name).sliced(1)))
        return (name.first(1) + QChar(accent)).normalized(QString::NormalizationForm_C);
    return {};
}

QString withEntitiesReplaced(const QString &text)
{
    static const QRegularExpression entity(u"&(#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z]{2,7});"_s);
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : entity.globalMatch(text)) {
        if (const QString replacement = entityText(match.captured(1)); !replacement.isEmpty()) {
            result.append(QStringView(text).sliced(copied, match.capturedStart() - copied)).append(replacement);
            copied = match.capturedEnd();
        }
    }
    return result.append(QStringView(text).sliced(copied));
}

bool isAsciiDigit(QChar character)
{
    return character >= u'0' && character <= u'9';
}

/// A DOI may end in a bracket of its own, but not in one that closes the text around it.
QString withoutTrailingPunctuation(QString doi)
{
    qsizetype unopened =
        doi.count(u')') + doi.count(u']') + doi.count(u'>') - doi.count(u'(') - doi.count(u'[') - doi.count(u'<');
    while (QStringView(u".,;:\"'}").contains(doi.back())
           || (QStringView(u")]>").contains(doi.back()) && unopened-- > 0))
        doi.chop(1);
    return doi;
}

} // namespace

QString withoutMarkup(const QString &text)
{
    static const QRegularExpression inlineTag(
        uR"(</?(?:(?:jats:)?(?:i|b|em|strong|italic|bold|su[bp]|inf|scp?)|(?:span|mml:\w+)(?: [^<>]{0,200})?)>)"_s,
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression blockTag(uR"(</?(?:jats:)?(?:p|sec|title|h\d|br)(?: [^<>]{0,200})?/?>)"_s);
    QString plain = text;
    if (plain.contains(u'&'))
        plain = withEntitiesReplaced(plain);
    if (plain.contains("</"_L1))
        plain.remove(inlineTag).replace(blockTag, u" "_s);
    return std::move(plain).simplified();
}

std::optional<int> yearIn(const QString &date)
{
    for (auto start = date.begin(); (start = std::find_if(start, date.end(), isAsciiDigit)) != date.end();) {
        const auto end = std::find_if_not(start, date.end(), isAsciiDigit);
        const int year = end - start == 4 || end - start == 8 ? QStringView(start, 4).toInt() : 0;
        if (year >= 1500 && year < 2200)
            return year;
        start = end;
    }
    return std::nullopt;
}

QString doiIn(const QString &field)
{
    // The second form is a shortDOI, which Zotero can keep in place of the long one.
    static const QRegularExpression doi(
        uR"((?<![\w.])10\.\d{4,9}(?:\.\d+)*/[^\s\x{a0}]*\w[^\s\x{a0}]*|(?:^|(?<=org/))10/[a-z][a-z0-9]+$)"_s);
    QString text = field.trimmed();
    if (text.contains(u'%') && text.contains("doi.org/"_L1))
        text = QUrl::fromPercentEncoding(text.toUtf8());
    text.remove(u'\\');
    const QString found = doi.match(text.contains(u'&') ? withEntitiesReplaced(text) : text).captured();
    return found.isEmpty() ? found : withoutTrailingPunctuation(found);
}

QString labelledDoiIn(const QString &field)
{
    static const QRegularExpression labelled(uR"((?:^|doi\.org/|^doi:? *)(10\.\d\S+))"_s,
                                             QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = labelled.match(field.trimmed());
    return match.hasMatch() ? doiIn(match.captured()) : QString();
}

QString pmidIn(const QString &field)
{
    const QString text = field.trimmed();
    return text.size() <= 9 && std::ranges::all_of(text, isAsciiDigit) ? text : QString();
}

QString matchingKey(const QString &text)
{
    const QString spelledOut = text.normalized(QString::NormalizationForm_KD);
    QString key(spelledOut.size(), Qt::Uninitialized);
    QChar *end = key.data();
    for (const QChar character : spelledOut) {
        const char16_t code = character.unicode();
        if (code >= u'A' && code <= u'Z')
            *end++ = QChar(code + (u'a' - u'A'));
        else if (character.isLetterOrNumber() || character.isSurrogate() || (code > 0x36f && character.isMark()))
            *end++ = code < 0x80 ? character : character.toCaseFolded();
    }
    key.truncate(end - key.constData());
    return key;
}

} // namespace caveat
