#pragma once

#include <QString>

#include <optional>

// The values in the fields of a reference, as databases really write them.
namespace caveat {

/// On one line, without the italics, subscripts and character entities of HTML. Any other "<" is text.
QString withoutMarkup(const QString &text);

/// The year in "2020 Feb", "2024///", "22/09/2010" or "20160512".
std::optional<int> yearIn(const QString &date);

/// The bare DOI in a field that is meant to hold one, whatever stands around it. Empty if there is none.
QString doiIn(const QString &field);

/// The same for a link or a note, where only an address at doi.org, "doi:" or the DOI alone counts: a publisher's
/// address may hold the DOI of something else, or go on after it.
QString labelledDoiIn(const QString &field);

QString pmidIn(const QString &field);

/// Letters and digits only, without case or accents, so that two databases' spellings of a title are equal.
QString matchingKey(const QString &text);

} // namespace caveat
