#include "core/exchange/references/ReferenceReader.h"

#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/document/Limits.h"
#include "core/exchange/references/BibtexReader.h"
#include "core/exchange/references/CslReader.h"
#include "core/exchange/references/LineCursor.h"
#include "core/exchange/references/ReferenceTable.h"
#include "core/exchange/references/TaggedReader.h"
#include "core/stats/NumberText.h"

namespace caveat {
namespace {

/// In place, as the text may be large. Citavi ends some lines with CR CR LF.
void endLinesWithLf(QString &text)
{
    if (!text.contains(u'\r'))
        return;
    QChar *out = text.data();
    const QChar *const end = out + text.size();
    for (const QChar *in = out; in != end;) {
        const QChar *const returns = std::find(in, end, u'\r');
        out = std::move(in, returns, out);
        in = std::find_if(returns, end, [](QChar character) { return character != u'\r'; });
        if (in == end || *in != u'\n')
            out = std::fill_n(out, in - returns, u'\n');
    }
    text.truncate(out - text.constData());
}

/// By the first line, among that many, that only one format has.
std::optional<ReferenceList> readByTellingLine(QStringView text, qint64 lines)
{
    for (LineCursor cursor(text); cursor.next() && cursor.number() <= lines;) {
        if (const std::optional<TaggedFormat> format = taggedFormatShownBy(cursor.line()))
            return readTagged(text, *format);
        if (beginsBibtexEntry(cursor.line()))
            return readBibtex(text);
    }
    return std::nullopt;
}

std::optional<ReferenceList> readUntypedTags(QStringView text)
{
    if (text.contains(u"\nER  -"))
        return readTagged(text, TaggedFormat::Ris);
    for (LineCursor cursor(text); cursor.next();) {
        if (isMedlineTitle(cursor.line()))
            return readTagged(text, TaggedFormat::Medline);
    }
    return std::nullopt;
}

} // namespace

std::optional<ReferenceList::Excess> ReferenceList::excess() const
{
    if (references.size() + unreadable.size() > limits::referenceRecords)
        return Excess::Records;
    if (fieldCount > limits::referenceFields)
        return Excess::Fields;
    if (abbreviatedCharacters > limits::abbreviatedCharacters)
        return Excess::Abbreviations;
    return std::nullopt;
}

std::optional<ReferenceList> readReferences(QString text)
{
    endLinesWithLf(text);
    if (beginsJsonRecords(text))
        return readCsl(text);
    // Further down, a telling line could be part of a note in a table.
    constexpr qint64 opening = 8;
    std::optional<ReferenceList> list = readByTellingLine(text, opening);
    if (!list)
        list = readReferenceTable(text);
    if (!list)
        list = readByTellingLine(text, std::numeric_limits<qint64>::max());
    if (!list)
        list = readUntypedTags(text);
    return list;
}

QString describe(const UnreadableRecord &record, const QString &fileName)
{
    const auto sentence = [&] {
        switch (record.cause) {
        case UnreadableRecord::Cause::NoTitle:
            return Tr::tr("%1, line %2: the record has neither a title nor a DOI.");
        case UnreadableRecord::Cause::CutShort:
            return Tr::tr("%1, line %2: the file ends in the middle of this record.");
        case UnreadableRecord::Cause::CellCount:
            return Tr::tr("%1, line %2: the record has more cells than the header.");
        case UnreadableRecord::Cause::Syntax:
            break;
        }
        return Tr::tr("%1, line %2: the record has a bracket, comma or quotation mark missing or out of place.");
    };
    return sentence().arg(fileName, QString::number(record.line));
}

QString describe(ReferenceList::Excess excess, const QString &fileName)
{
    switch (excess) {
    case ReferenceList::Excess::Records:
        return Tr::tr("%1 has more than the limit of %2 records.").arg(fileName, countText(limits::referenceRecords));
    case ReferenceList::Excess::Fields:
        return Tr::tr("%1 has more than the limit of %2 authors, keywords and other fields.")
            .arg(fileName, countText(limits::referenceFields));
    case ReferenceList::Excess::Abbreviations:
        break;
    }
    return Tr::tr("%1 defines abbreviations that expand past the limit of %2 characters.")
        .arg(fileName, countText(limits::abbreviatedCharacters));
}

} // namespace caveat
