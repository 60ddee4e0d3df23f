#pragma once

#include <QHashFunctions>
#include <QString>
#include <QUuid>

#include <compare>

namespace caveat {

/// A name chosen by a person or derived from content. The tag keeps one kind from passing as another.
template <typename Tag>
struct Name
{
    QString text;

    bool isNull() const { return text.isEmpty(); }
    friend bool operator==(const Name &a, const Name &b) { return a.text == b.text; }
    friend std::strong_ordering operator<=>(const Name &a, const Name &b) { return a.text.compare(b.text) <=> 0; }
    friend size_t qHash(const Name &name, size_t seed = 0) { return qHash(name.text, seed); }
};

/// A random id, so that files made apart can be merged.
template <typename Tag>
struct Uuid
{
    QUuid value;

    static Uuid create() { return {QUuid::createUuid()}; }
    static Uuid fromString(QStringView text) { return {QUuid::fromString(text)}; }
    QString toString() const { return value.toString(QUuid::WithoutBraces); }
    bool isNull() const { return value.isNull(); }
    friend bool operator==(const Uuid &a, const Uuid &b) { return a.value == b.value; }
    friend std::strong_ordering operator<=>(const Uuid &a, const Uuid &b)
    {
        if (a.value == b.value)
            return std::strong_ordering::equal;
        return a.value < b.value ? std::strong_ordering::less : std::strong_ordering::greater;
    }
    friend size_t qHash(const Uuid &id, size_t seed = 0) { return qHash(id.value, seed); }
};

using ChecklistId = Name<struct ChecklistTag>;
using SectionId = Name<struct SectionTag>;
using ItemId = Name<struct ItemTag>;
using OptionId = Name<struct OptionTag>;
using TopicId = Name<struct TopicTag>;
using FindingId = Name<struct FindingTag>;
using TermId = Name<struct TermTag>;
/// SHA-256 of a document's bytes, in hexadecimal.
using DocumentHash = Name<struct DocumentTag>;
/// SHA-256 of a checklist's JSON: one exact wording.
using ChecklistHash = Name<struct ChecklistCopyTag>;

using PaperId = Uuid<struct PaperTag>;
using ReviewerId = Uuid<struct ReviewerTag>;
using ResultId = Uuid<struct ResultTag>;
using RemarkId = Uuid<struct RemarkTag>;
using CheckId = Uuid<struct CheckTag>;
using RevisionId = Uuid<struct RevisionTag>;

} // namespace caveat
