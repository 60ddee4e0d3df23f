#pragma once

#include "core/document/Document.h"
#include "core/document/revision/Terms.h"

#include <QHash>

namespace caveat::revision {

/// Sentences that follow one another in one document, by their places in a Version.
struct Stretch
{
    qsizetype first = 0;
    qsizetype last = 0;
};

/// How much of each word a text has. Rare words weigh more, and endings are ignored.
using Bag = QHash<QString, double>;

/// The sentences of all the documents of one round. The documents must outlive it.
class Version
{
public:
    explicit Version(const QList<Document> &documents);

    qsizetype size() const { return m_entries.size(); }
    const Terms &terms(qsizetype sentence) const { return m_entries[sentence].terms; }
    SectionKind section(qsizetype sentence) const { return m_entries[sentence].sentence().section; }
    bool isWithinOneDocument(const Stretch &stretch) const;
    Quote quote(const Stretch &stretch) const;

    /// The whole sentences that a quote of this version was taken from.
    std::optional<Stretch> sentencesOf(const Quote &quote) const;
    /// Every stretch that has just these terms.
    QList<Stretch> copiesOf(const Terms &wanted) const;

    /// Weighed by how rare the words are in this version.
    Bag bagOf(const Terms &terms) const;
    Terms termsIn(const Stretch &stretch) const;
    /// Those of the sentence before and the sentence after.
    Terms termsAround(const Stretch &stretch) const;

private:
    struct Entry
    {
        const Document *document = nullptr;
        qsizetype index = 0;
        Terms terms;
        qsizetype foldedStart = 0;

        const Sentence &sentence() const { return document->sentences.at(index); }
    };

    qsizetype sentenceAt(qsizetype foldedOffset) const;
    std::optional<Stretch> sentencesUnder(const Quote &quote) const;

    QList<Entry> m_entries;
    QString m_folded;
    QHash<QString, int> m_stemCounts;
};

} // namespace caveat::revision
