#include "core/store/PaperMatching.h"

#include "core/base/Literals.h"
#include "core/store/PaperReading.h"

namespace caveat {
namespace {

constexpr auto idKey = "id:"_L1;
constexpr auto doiKey = "doi:"_L1;
constexpr auto documentKey = "document:"_L1;

QStringList contentKeys(const Paper &paper)
{
    QStringList keys;
    // From "10." on, so that an address or "doi:" before it does not count, and nor does a placeholder such as "n/a".
    const QString doi = paper.citation.doi.trimmed().toLower();
    if (const qsizetype start = doi.indexOf("10."_L1); start >= 0 && doi.indexOf(u'/', start) > 0)
        keys << doiKey + doi.sliced(start);
    for (const Attachment &attachment : paper.attachments.inOrder()) {
        if (attachment.role == DocumentRole::Main)
            keys << documentKey + attachment.id.document.text;
    }
    return keys;
}

void addResultAlias(Database &database, PaperNumber paper, const ResultId &gone, const ResultId &kept)
{
    // Always towards the lower id, so aliases cannot run in a circle.
    if (!kept.isNull() && kept.toString() < gone.toString())
        database.execute(u"INSERT INTO result_alias VALUES (?, ?, ?) ON CONFLICT DO NOTHING"_s,
                         {bound(paper), gone.toString(), kept.toString()});
}

void applyResultAliases(Database &database, PaperNumber paper)
{
    QList<Database::Values> aliases;
    database.forEachRow(u"SELECT gone, kept FROM result_alias WHERE paper = ? ORDER BY gone DESC, kept"_s,
                        {bound(paper)}, [&](const Database::Values &row) { aliases << row; });
    for (const Database::Values &alias : std::as_const(aliases))
        database.execute(u"UPDATE revision SET subject = replace(subject, ?, ?), value = replace(value, ?, ?) "
                         "WHERE %1 AND paper = ? AND instr(subject, ?)"_s.arg(kindIsOneOf()),
                         alias + alias + Database::Values{bound(paper), alias[0]});
}

} // namespace

PaperKeys keysOf(Database &database, const Paper &paper)
{
    PaperKeys found{paper.id, {idKey + paper.id.toString()}};
    database.forEachRow(u"SELECT key FROM paper JOIN paper_key ON paper = number WHERE id = ? AND key LIKE 'id:%'"_s,
                        {paper.id.toString()}, [&](const Database::Values &row) { found.keys << row[0].toString(); });
    found.keys << contentKeys(paper);
    found.keys.removeDuplicates();
    return found;
}

PaperNumber numberOf(Database &database, const PaperId &paper)
{
    return PaperNumber(database.value(u"SELECT number FROM paper WHERE id = ?"_s, {paper.toString()}).toLongLong());
}

Paper partOf(Database &database, PaperNumber paper, const Record &like)
{
    const QString id = database.value(u"SELECT id FROM paper WHERE number = ?"_s, {bound(paper)}).toString();
    return readPaper(database, PaperId::fromString(id), {subjectOf(like).kind}).paper;
}

PaperMatcher::PaperMatcher(Database &project) : m_project(project)
{
    QHash<PaperId, PaperNumber> numbers;
    project.forEachRow(u"SELECT number, id, merged FROM paper"_s, {}, [&](const Database::Values &row) {
        const PaperNumber paper{row[0].toLongLong()};
        m_papers[paper] = {PaperId::fromString(row[1].toString()), row[2].toBool()};
        m_lastNumber = std::max(m_lastNumber, row[0].toLongLong());
        numbers.insert(m_papers[paper].id, paper);
        index(paper, idKey + row[1].toString());
    });
    project.forEachRow(u"SELECT paper, key FROM paper_key"_s, {}, [&](const Database::Values &row) {
        index(PaperNumber(row[0].toLongLong()), row[1].toString());
    });
    for (const StoredPaper &stored : readListedPapers(project)) {
        for (const QString &key : contentKeys(stored.paper))
            index(numbers.value(stored.paper.id), key);
    }
}

void PaperMatcher::index(PaperNumber paper, const QString &key)
{
    m_papers[paper].keys << key;
    m_byKey[key].insert(paper);
}

QList<PaperNumber> PaperMatcher::match(const QList<PaperKeys> &incoming)
{
    // Matches by id are settled first, so that none of them is taken by another paper's DOI.
    QList<std::optional<PaperNumber>> sameId;
    std::set<PaperNumber> taken;
    for (const PaperKeys &paper : incoming) {
        const std::set<PaperNumber> found = m_byKey.value(idKey + paper.id.toString());
        const auto own = std::ranges::find(found, paper.id, [this](PaperNumber n) { return m_papers.at(n).id; });
        sameId << (found.empty() ? std::nullopt : std::optional(own == found.end() ? *found.begin() : *own));
        if (sameId.constLast())
            taken.insert(*sameId.constLast());
    }
    QList<PaperNumber> placed;
    for (const PaperKeys &paper : incoming)
        placed << place(paper, sameId.at(placed.size()), taken);
    for (PaperNumber &paper : placed)
        paper = survivor(paper);
    return placed;
}

/// The best first: by id, then DOI, then document.
QList<PaperNumber> PaperMatcher::candidates(const PaperKeys &paper, const std::set<PaperNumber> &taken) const
{
    std::map<PaperNumber, int> strength;
    for (const QString &key : paper.keys) {
        for (const PaperNumber candidate : m_byKey.value(key)) {
            if (!taken.contains(candidate))
                strength[candidate] |= key.startsWith(idKey) ? 4 : key.startsWith(doiKey) ? 2 : 1;
        }
    }
    QList<PaperNumber> found;
    for (const auto &[candidate, bits] : strength)
        found << candidate;
    std::ranges::sort(found, {}, [&](PaperNumber n) { return std::pair(-strength.at(n), m_papers.at(n).id); });
    return found;
}

PaperNumber PaperMatcher::place(const PaperKeys &paper, std::optional<PaperNumber> sameId, std::set<PaperNumber> &taken)
{
    QList<PaperNumber> group = candidates(paper, taken);
    if (sameId)
        group.prepend(survivor(*sameId));
    if (group.isEmpty()) {
        group << PaperNumber(++m_lastNumber);
        m_project.execute(u"INSERT INTO paper VALUES (?, ?, 1)"_s, {m_lastNumber, paper.id.toString()});
        m_papers[group.first()] = {paper.id, true};
    }

    // Papers that earlier files brought in apart become one, as they would have if this file had come first. The
    // project's own papers are never joined to each other.
    const auto isOwn = [this](PaperNumber number) { return !m_papers.at(number).merged; };
    const auto own = std::ranges::find_if(group, isOwn);
    const PaperNumber kept = own == group.end() ? *std::ranges::min_element(group) : *own;
    for (const PaperNumber other : std::as_const(group)) {
        if (other != kept && !isOwn(other))
            absorb(kept, other);
    }
    remember(kept, paper);
    taken.insert(kept);
    return kept;
}

void PaperMatcher::absorb(PaperNumber kept, PaperNumber gone)
{
    for (const QString &statement : {u"UPDATE revision SET paper = ? WHERE %1 AND paper = ?"_s.arg(kindIsOneOf()),
                                     u"UPDATE OR IGNORE result_alias SET paper = ? WHERE paper = ?"_s})
        m_project.execute(statement, {bound(kept), bound(gone)});
    m_project.execute(u"DELETE FROM paper WHERE number = ?"_s, {bound(gone)});
    const auto removed = m_papers.extract(gone);
    for (const QString &key : std::as_const(removed.mapped().keys)) {
        m_byKey[key].erase(gone);
        index(kept, key);
    }
    m_absorbed[gone] = kept;
}

/// Keys are kept for good, so that a DOI which one file corrects still matches a file that comes later.
void PaperMatcher::remember(PaperNumber paper, const PaperKeys &incoming)
{
    for (const QString &key : incoming.keys)
        index(paper, key);
    Known &known = m_papers.at(paper);
    for (const QString &key : std::as_const(known.keys)) {
        m_project.execute(u"INSERT INTO paper_key VALUES (?, ?) ON CONFLICT DO NOTHING"_s, {bound(paper), key});
        // The project's own paper keeps its id. Any other takes the lowest that it has had, whichever came first.
        const PaperId id = key.startsWith(idKey) ? PaperId::fromString(key.sliced(idKey.size())) : PaperId();
        if (known.merged && !id.isNull() && id < known.id && m_byKey.value(key).size() == 1)
            known.id = id;
    }
    m_project.execute(u"UPDATE paper SET id = ? WHERE number = ? AND id <> ?"_s,
                      {known.id.toString(), bound(paper), known.id.toString()});
}

PaperNumber PaperMatcher::survivor(PaperNumber paper) const
{
    while (m_absorbed.contains(paper))
        paper = m_absorbed.at(paper);
    return paper;
}

void copyResultAliases(Database &from, PaperNumber there, Database &to, PaperNumber here)
{
    from.forEachRow(
        u"SELECT gone, kept FROM result_alias WHERE paper = ?"_s, {bound(there)}, [&](const Database::Values &row) {
            addResultAlias(to, here, ResultId::fromString(row[0].toString()), ResultId::fromString(row[1].toString()));
        });
}

void joinResults(Database &database, PaperNumber paper)
{
    applyResultAliases(database, paper);
    std::map<QString, QList<Result>> byName;
    for (const Result &result : partOf(database, paper, Result()).results.inOrder())
        byName[result.name.simplified().toCaseFolded()] << result;

    for (const auto &[name, results] : byName) {
        std::set<std::optional<Testing>> testings{std::nullopt};
        for (const Result &result : results)
            testings.insert(result.testing);
        if (name.isEmpty() || results.size() < 2 || testings.size() > 2)
            continue;
        const ResultId kept = std::ranges::min(results, {}, [](const Result &r) { return r.id.toString(); }).id;
        for (const Result &result : results)
            addResultAlias(database, paper, result.id, kept);
        applyResultAliases(database, paper);
    }
}

} // namespace caveat
