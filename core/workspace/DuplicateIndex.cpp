#include "core/workspace/DuplicateIndex.h"

#include "core/document/text/PersonNames.h"
#include "core/exchange/references/FieldText.h"

namespace caveat {
namespace {

QString descriptionOf(const WorkKey &key)
{
    return key.title + u'|' + key.firstAuthor + u'|' + QString::number(key.year.value_or(0));
}

/// A shortDOI stands for a long one that we cannot look up.
bool doisDiffer(const WorkKey &a, const WorkKey &b)
{
    return !a.doi.isEmpty() && !b.doi.isEmpty() && a.doi != b.doi
           && a.doi.startsWith(u"10/") == b.doi.startsWith(u"10/");
}

/// A paper often appears online in the year before that of its issue.
bool couldBeOneWork(const WorkKey &a, const WorkKey &b)
{
    return !doisDiffer(a, b) && (!a.year || !b.year || std::abs(*a.year - *b.year) <= 1)
           && (a.firstAuthor.isEmpty() || b.firstAuthor.isEmpty() || a.firstAuthor == b.firstAuthor);
}

template <typename Key>
void putFirst(QHash<Key, PaperId> &index, const Key &key, const PaperId &paper)
{
    if (PaperId &held = index[key]; held.isNull())
        held = paper;
}

} // namespace

WorkKey::WorkKey(const Citation &citation)
    : doi(citation.doi.toCaseFolded()), title(matchingKey(citation.title)), year(citation.year)
{
    if (title.isEmpty())
        title = citation.title;
    // Only the last word, since "Given Family" does not show where a family name of several words begins.
    QString family = familyName(citation.authors.value(0));
    firstAuthor = matchingKey(family.replace(u'-', u' ').section(u' ', -1));
}

void DuplicateIndex::put(const Paper &paper, const WorkKey &key)
{
    bool hasMainText = false;
    for (const Attachment &attachment : paper.attachments.inOrder()) {
        if (attachment.role == DocumentRole::Main) {
            putFirst(m_byMainText, attachment.id.document, paper.id);
            hasMainText = true;
        }
    }
    if (const auto before = m_papers.constFind(paper.id); before != m_papers.cend()) {
        (before->hasMainText ? m_textsByTitle : m_recordsByTitle)[before->key.title].removeOne(paper.id);
        if (const QString description = descriptionOf(before->key);
            m_byDescriptionWithoutDoi.value(description) == paper.id)
            m_byDescriptionWithoutDoi.remove(description);
    }
    m_papers.insert(paper.id, {key, hasMainText});

    if (!key.doi.isEmpty())
        putFirst(m_byDoi, key.doi, paper.id);
    if (key.title.isEmpty())
        return;
    const QString description = descriptionOf(key);
    putFirst(m_byDescription, description, paper.id);
    if (key.doi.isEmpty())
        putFirst(m_byDescriptionWithoutDoi, description, paper.id);
    (hasMainText ? m_textsByTitle : m_recordsByTitle)[key.title] << paper.id;
}

PaperId DuplicateIndex::paperOfReference(const WorkKey &reference) const
{
    PaperId found = m_byDoi.value(reference.doi);
    if (found.isNull())
        found = (reference.doi.isEmpty() ? m_byDescription : m_byDescriptionWithoutDoi).value(descriptionOf(reference));
    if (!found.isNull())
        return found;
    for (const PaperId &paper : m_textsByTitle.value(reference.title)) {
        if (couldBeOneWork(m_papers.constFind(paper)->key, reference))
            return paper;
    }
    return {};
}

PaperId DuplicateIndex::paperHolding(const DocumentHash &document) const
{
    return m_byMainText.value(document);
}

PaperId DuplicateIndex::paperOfDocument(const WorkKey &document) const
{
    if (const auto same = m_papers.constFind(m_byDoi.value(document.doi)); same != m_papers.cend())
        return !same->hasMainText || same->key.title == document.title ? same.key() : PaperId();

    QList<PaperId> records = m_recordsByTitle.value(document.title);
    records.removeIf([&](const PaperId &paper) { return doisDiffer(m_papers.constFind(paper)->key, document); });
    if (records.size() > 1)
        records.removeIf(
            [&](const PaperId &paper) { return !couldBeOneWork(m_papers.constFind(paper)->key, document); });
    return records.size() == 1 ? records.first() : PaperId();
}

} // namespace caveat
