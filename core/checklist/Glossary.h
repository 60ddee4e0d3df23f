#pragma once

#include "core/base/Ids.h"

#include <QHash>

namespace caveat {

struct Term
{
    TermId id;
    QString name;
    QString category;
    QString clinicalName;
    QString machineLearningName;
    QStringList spellings;
    QString definition;
    QString formula;
    QList<TermId> seeAlso;
    bool linked = true; ///< false for everyday words, which would fill a page with links
};

/// Where a term stands in a text.
struct TermUse
{
    qsizetype start = 0;
    qsizetype length = 0;
    const Term *term = nullptr;
};

/// Translates between the words of machine learning and those of clinical statistics.
class Glossary
{
public:
    static const Glossary &builtIn();

    const QList<Term> &terms() const { return m_terms; }
    const Term *term(const TermId &id) const;
    /// Terms with every word of the query: those that have it in a name first, then in their definition.
    QList<const Term *> search(const QString &query) const;
    /// The first use of each term, preferring longer phrases, in the order of the text.
    QList<TermUse> usesIn(const QString &text) const;

private:
    struct Phrase
    {
        QString text;
        qsizetype term = 0;
    };

    explicit Glossary(const QByteArray &json);
    const Phrase *phraseAt(QStringView rest) const;

    QList<Term> m_terms;
    QHash<QString, QList<Phrase>> m_phrasesByFirstWord; ///< longest first
};

} // namespace caveat
