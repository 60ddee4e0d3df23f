#pragma once

#include "core/appraisal/Paper.h"

#include <QHash>

namespace caveat {

/// What tells one work from another, without letter case, accents or punctuation.
struct WorkKey
{
    explicit WorkKey(const Citation &citation);

    QString doi;
    QString title;
    QString firstAuthor;
    std::optional<int> year;
};

/// Finds the paper that a reference or a document belongs to. Each finder gives a null id if there is none.
class DuplicateIndex
{
public:
    /// Call it again when the paper's citation or documents have changed. Of two equal papers the first is found.
    void put(const Paper &paper, const WorkKey &key);

    /// The same DOI or, if either has none, the same title, year and first author. A paper that came as a document
    /// may lack those, so its title is enough where nothing speaks against it.
    PaperId paperOfReference(const WorkKey &reference) const;

    /// The paper that has this as its main text.
    PaperId paperHolding(const DocumentHash &document) const;
    /// A record with no main text and the same DOI, or else the same title. A paper that has a main text must agree
    /// in both.
    PaperId paperOfDocument(const WorkKey &document) const;

private:
    struct Known
    {
        WorkKey key;
        bool hasMainText = false;
    };

    QHash<PaperId, Known> m_papers;
    QHash<QString, PaperId> m_byDoi;
    QHash<QString, PaperId> m_byDescription;
    QHash<QString, PaperId> m_byDescriptionWithoutDoi;
    QHash<QString, QList<PaperId>> m_recordsByTitle;
    QHash<QString, QList<PaperId>> m_textsByTitle;
    QHash<DocumentHash, PaperId> m_byMainText;
};

} // namespace caveat
