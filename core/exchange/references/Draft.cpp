#include "core/exchange/references/Draft.h"

#include "core/base/Literals.h"
#include "core/document/Limits.h"
#include "core/document/text/PersonNames.h"
#include "core/exchange/references/FieldText.h"

namespace caveat {
namespace {

bool isList(ReferencePart part)
{
    return part == ReferencePart::Authors || part == ReferencePart::Keywords;
}

} // namespace

FieldNames::FieldNames(std::initializer_list<std::pair<ReferencePart, QStringView>> names)
{
    for (const auto &[part, list] : names) {
        int rank = 0;
        for (const QStringView name : list.split(u' '))
            m_meanings.insert(name, {part, rank++});
    }
}

std::optional<FieldMeaning> FieldNames::meaningOf(QStringView name) const
{
    const auto found = m_meanings.constFind(name);
    return found == m_meanings.cend() ? std::nullopt : std::optional(*found);
}

void Draft::add(FieldMeaning meaning, QString value)
{
    m_fieldCount += 1 + (isList(meaning.part) ? value.count(u';') : 0);
    if (m_fieldCount <= limits::referenceFields)
        m_fields.push_back({meaning, std::move(value)});
}

void Draft::extend(QStringView line)
{
    if (m_fieldCount > limits::referenceFields)
        return;
    m_fieldCount += isList(m_fields.back().meaning.part) ? line.count(u';') : 0;
    m_fields.back().value.append(u' ').append(line);
}

/// The first value that parses to something, by rank and then by order in the record.
template <typename Parse>
auto Draft::best(ReferencePart part, Parse parse) const
{
    using Value = std::invoke_result_t<Parse, QString>;
    Value found{};
    int foundRank = std::numeric_limits<int>::max();
    for (const Field &field : m_fields) {
        if (field.meaning.part != part || field.meaning.rank >= foundRank)
            continue;
        if (Value parsed = parse(field.value); parsed != Value()) {
            found = std::move(parsed);
            foundRank = field.meaning.rank;
        }
    }
    return found;
}

QStringList Draft::allOfBest(ReferencePart part) const
{
    QStringList values;
    int foundRank = std::numeric_limits<int>::max();
    for (const Field &field : m_fields) {
        if (field.meaning.part != part || field.meaning.rank > foundRank)
            continue;
        const QString text = withoutMarkup(field.value);
        if (text.isEmpty())
            continue;
        if (std::exchange(foundRank, field.meaning.rank) != field.meaning.rank)
            values.clear();
        if (!text.contains(u';')) {
            values << text;
            continue;
        }
        for (const QString &piece : text.split(u';')) {
            if (!piece.trimmed().isEmpty())
                values << piece.trimmed();
        }
    }
    return values;
}

Citation Draft::citation() const
{
    using enum ReferencePart;
    Citation made{.title = best(Title, withoutMarkup),
                  .year = best(Date, yearIn),
                  .journal = best(Journal, withoutMarkup),
                  .doi = best(Doi, doiIn)};
    if (const QString subtitle = best(Subtitle, withoutMarkup); !subtitle.isEmpty() && !made.title.contains(subtitle))
        made.title += (made.title.isEmpty() ? ""_L1 : ": "_L1) + subtitle;
    if (made.doi.isEmpty())
        made.doi = best(Link, labelledDoiIn);
    for (const QString &author : allOfBest(Authors)) {
        if (QString name = tidyName(author); !name.isEmpty())
            made.authors << std::move(name);
    }
    return made;
}

Publication Draft::publication() const
{
    using enum ReferencePart;
    Publication made{.abstract = best(Abstract, withoutMarkup),
                     .volume = best(Volume, withoutMarkup),
                     .issue = best(Issue, withoutMarkup),
                     .pages = best(Pages, withoutMarkup),
                     .pmid = best(Pmid, pmidIn),
                     .keywords = allOfBest(Keywords)};
    if (const QString last = best(LastPage, withoutMarkup); !last.isEmpty() && !made.pages.isEmpty())
        made.pages += u'-' + last;
    return made;
}

void Draft::finish(qint64 line, ReferenceList &list)
{
    list.fieldCount += std::exchange(m_fieldCount, 0);
    if (list.excess())
        m_fields.clear();
    Citation found = citation();
    // A rule of dashes under a table is no paper.
    const auto isOfWord = [](QChar c) { return c.isLetterOrNumber() || c.isSurrogate(); };
    if (std::ranges::none_of(std::as_const(found.title), isOfWord) && found.doi.isEmpty())
        list.unreadable.append({line, UnreadableRecord::Cause::NoTitle});
    else
        list.references.append({std::move(found), publication()});
    m_fields.clear();
}

} // namespace caveat
