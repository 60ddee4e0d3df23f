#include "core/exchange/references/CslReader.h"

#include "core/base/Literals.h"
#include "core/exchange/references/Draft.h"
#include "core/exchange/references/LineCursor.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace caveat {
namespace {

/// Crossref gives a list where CSL has a string, and any program may give a number.
QString cslText(const QJsonValue &value)
{
    if (value.isArray())
        return cslText(value[0]);
    if (value.isObject())
        return cslText(value["date-parts"_L1]) + u' ' + value["raw"_L1].toString() + u' '
               + value["literal"_L1].toString();
    return value.toVariant().toString();
}

QString cslName(const QJsonValue &person)
{
    const auto part = [&](QLatin1StringView name) { return person[name].toString(); };
    const QString family = (part("non-dropping-particle"_L1) + u' ' + part("family"_L1)).trimmed();
    const QString given = (part("given"_L1) + u' ' + part("dropping-particle"_L1)).trimmed();
    if (family.isEmpty() || given.isEmpty())
        return person.toString() + part("literal"_L1) + part("name"_L1) + family + given;
    return family + ", "_L1 + given;
}

void addCslItem(const QJsonObject &item, qint64 line, ReferenceList &list)
{
    if (list.excess())
        return;
    if (const QJsonValue message = item["message"_L1]; message.isObject()) {
        addCslItem(message.toObject(), line, list);
        return;
    }
    if (const QJsonValue items = item["items"_L1]; items.isArray()) {
        for (const auto &inner : items.toArray())
            addCslItem(inner.toObject(), line, list);
        return;
    }

    using enum ReferencePart;
    // clang-format off
    static const FieldNames names{
        {Title, u"title title-short shorttitle"}, {Subtitle, u"subtitle"}, {Authors, u"author authors editor"},
        {Date, u"issued published published-print published-online year date"},
        {Journal, u"container-title container-title-short journal event-title"}, {Doi, u"doi"}, {Link, u"url note"},
        {Abstract, u"abstract"}, {Volume, u"volume"}, {Issue, u"issue"}, {Pages, u"page"}, {Pmid, u"pmid"},
        {Keywords, u"keyword"}};
    // clang-format on
    Draft draft;
    for (auto field = item.begin(); field != item.end(); ++field) {
        const std::optional<FieldMeaning> meaning = names.meaningOf(field.key().toLower());
        if (meaning && meaning->part == Authors && field->isArray()) {
            for (const auto &person : field->toArray())
                draft.add(*meaning, cslName(person));
        } else if (meaning) {
            draft.add(*meaning, cslText(*field));
        }
    }
    draft.finish(line, list);
}

/// Just past the brace that closes the one at `start`, or -1. A string ends with its line at the latest.
qsizetype endOfObject(QStringView text, qsizetype start)
{
    int depth = 0;
    bool inString = false;
    for (qsizetype i = start; i < text.size(); ++i) {
        const QChar character = text.at(i);
        if (inString) {
            i += character == u'\\';
            inString = character != u'"' && character != u'\n';
        } else if (character == u'"') {
            inString = true;
        } else if (depth += (character == u'{') - (character == u'}'); depth == 0) {
            return i + 1;
        }
    }
    return -1;
}

} // namespace

bool beginsJsonRecords(QStringView text)
{
    QStringView rest = text.trimmed();
    if (rest.startsWith(u'['))
        rest = rest.sliced(1).trimmed();
    return rest == u"]" || (rest.startsWith(u'{') && rest.sliced(1).trimmed().startsWith(u'"'));
}

// Each item is parsed by itself, so that a broken one has a line number and spoils no other.
ReferenceList readCsl(QStringView text)
{
    ReferenceList list;
    LineCounter lines(text);
    for (qsizetype start = text.indexOf(u'{'); start >= 0 && !list.excess();) {
        const qint64 line = lines.lineAt(start);
        const qsizetype end = endOfObject(text, start);
        if (end < 0) {
            list.unreadable.append({line, UnreadableRecord::Cause::CutShort});
            break;
        }
        if (const QJsonDocument json = QJsonDocument::fromJson(text.sliced(start, end - start).toUtf8());
            json.isObject())
            addCslItem(json.object(), line, list);
        else
            list.unreadable.append({line, UnreadableRecord::Cause::Syntax});
        start = text.indexOf(u'{', end);
    }
    return list;
}

} // namespace caveat
