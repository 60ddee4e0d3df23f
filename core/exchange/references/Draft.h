#pragma once

#include "core/exchange/references/Reference.h"

#include <QHash>

namespace caveat {

/// Every format has its own names for these.
enum class ReferencePart {
    Title,
    Subtitle,
    Authors,
    Date,
    Journal,
    Doi,
    Link, ///< gives a DOI only if it plainly is one
    Abstract,
    Volume,
    Issue,
    Pages,
    LastPage,
    Pmid,
    Keywords,
};

/// What a field's name stands for. Of several fields for one part, the lowest rank that is filled in counts.
struct FieldMeaning
{
    ReferencePart part = ReferencePart::Title;
    int rank = 0;
};

/// A format's field names.
class FieldNames
{
public:
    /// For each part a literal of names with spaces between, the most trusted first.
    FieldNames(std::initializer_list<std::pair<ReferencePart, QStringView>> names);

    std::optional<FieldMeaning> meaningOf(QStringView name) const;

private:
    QHash<QStringView, FieldMeaning> m_meanings;
};

/// Gathers the fields of a record in any order, and makes a reference of them.
class Draft
{
public:
    /// One person to an Authors field, and one term or several with semicolons to a Keywords field.
    void add(FieldMeaning meaning, QString value);
    /// Adds a wrapped line to the field added last.
    void extend(QStringView line);
    /// Adds the record to the list, as a reference or as unreadable, and begins anew.
    void finish(qint64 line, ReferenceList &list);

private:
    struct Field
    {
        FieldMeaning meaning;
        QString value;
    };

    template <typename Parse>
    auto best(ReferencePart part, Parse parse) const;
    QStringList allOfBest(ReferencePart part) const;
    Citation citation() const;
    Publication publication() const;

    std::vector<Field> m_fields;
    qsizetype m_fieldCount = 0; ///< once split at semicolons, and with those dropped past the limit
};

} // namespace caveat
