#pragma once

#include "core/appraisal/Records.h"
#include "core/document/Citation.h"

#include <algorithm>

namespace caveat {

/// The records of one kind, by id.
template <typename T>
class Records
{
public:
    using Id = decltype(T::id);

    const T *find(const Id &id) const
    {
        const auto found = m_records.find(id);
        return found == m_records.end() ? nullptr : &found->second;
    }

    /// The record, or a blank one with that id.
    T valueOr(const Id &id) const
    {
        const T *found = find(id);
        return found ? *found : T{id};
    }

    QList<T> inOrder() const
    {
        QList<T> listed;
        for (const auto &[id, record] : m_records)
            listed << record;
        if constexpr (requires { T::position; })
            std::ranges::stable_sort(listed, {}, &T::position);
        return listed;
    }

    /// The position that puts a new record last.
    int nextPosition() const
    {
        int next = 0;
        for (const auto &[id, record] : m_records)
            next = std::max(next, record.position + 1);
        return next;
    }

    bool isEmpty() const { return m_records.empty(); }
    void put(const T &record) { m_records.insert_or_assign(record.id, record); }
    void erase(const Id &id) { m_records.erase(id); }
    bool operator==(const Records &) const = default;

private:
    std::map<Id, T> m_records;
};

/// A paper with everyone's work on it.
struct Paper
{
    PaperId id;
    Citation citation;
    Shelf shelf = Shelf::Library;
    Records<Attachment> attachments;
    Records<Tag> tags;

    Publication publication;
    Profile profile;
    Records<Result> results;
    Records<Appraisal> appraisals;
    Records<Reading> readings;
    Records<Answer> answers;
    Records<Remark> remarks;
    Records<Verdict> verdicts;
    Records<SavedCheck> checks;
    Records<RefereeEdits> refereeEdits;
    Records<ConfidentialComments> confidentialComments;
    Records<FollowUp> followUps;
    /// Every version of each answer that was changed in two places at once. `answers` holds one of them
    /// until the next change settles it.
    std::map<AnswerId, QList<Answer>> conflicts;

    int latestRound() const;
    /// The main text, if there is one, and then the supplements.
    QList<Attachment> documents(int round) const;
    QList<Appraisal> appraisalsOf(const ReviewId &review) const;

    bool operator==(const Paper &) const = default;
};

/// `quotes`, followed by those of `more` whose words are not among them.
QList<Quote> withQuotes(QList<Quote> quotes, const QList<Quote> &more);
bool hasQuote(const QList<Quote> &quotes, const Quote &quote);

} // namespace caveat
