#include "core/appraisal/Reconcile.h"

namespace caveat {
namespace {

constexpr QStringView inOneLine = u" / ";

template <typename T>
void fillIn(T &field, const T &rival)
{
    if (field == T())
        field = rival;
}

template <typename T>
void unite(std::set<T> &values, const std::set<T> &rival)
{
    values.insert(rival.begin(), rival.end());
}

void combine(Citation &held, const Citation &rival)
{
    fillIn(held.title, rival.title);
    fillIn(held.authors, rival.authors);
    fillIn(held.year, rival.year);
    fillIn(held.journal, rival.journal);
    fillIn(held.doi, rival.doi);
}

void combine(Publication &held, const Publication &rival)
{
    for (const auto field :
         {&Publication::abstract, &Publication::volume, &Publication::issue, &Publication::pages, &Publication::pmid})
        fillIn(held.*field, rival.*field);
    fillIn(held.keywords, rival.keywords);
}

/// A wider profile switches off fewer questions, so nobody's answers stop counting.
void combine(Profile &held, const Profile &rival)
{
    held.studyLine = bothTexts(held.studyLine, rival.studyLine, inOneLine);
    unite(held.data, rival.data);
    unite(held.tasks, rival.tasks);
    unite(held.stages, rival.stages);
}

void combine(Attachment &held, const Attachment &rival)
{
    held.role = std::min(held.role, rival.role);
}

void combine(Result &held, const Result &rival)
{
    if (held.name.simplified().compare(rival.name.simplified(), Qt::CaseInsensitive) != 0)
        held.name = bothTexts(held.name, rival.name, inOneLine);
    fillIn(held.testing, rival.testing);
}

void combine(Appraisal &held, const Appraisal &rival)
{
    if (held.view != rival.view)
        held.view = {};
}

void combine(Reading &held, const Reading &rival)
{
    unite(held.documentsRead, rival.documentsRead);
    held.suggestionsShown = held.suggestionsShown || rival.suggestionsShown;
}

void combine(Verdict &held, const Verdict &rival)
{
    held.text = bothTexts(held.text, rival.text);
}

void combine(Remark &held, const Remark &rival)
{
    held.severity = std::max(held.severity, rival.severity);
    held.title = bothTexts(held.title, rival.title, inOneLine);
    held.detail = bothTexts(held.detail, rival.detail);
    fillIn(held.working, rival.working);
    held.quotes = withQuotes(held.quotes, rival.quotes);
}

void combine(ConfidentialComments &held, const ConfidentialComments &rival)
{
    held.text = bothTexts(held.text, rival.text);
}

void combine(FollowUp &held, const FollowUp &rival)
{
    held.resolution = std::max(held.resolution, rival.resolution);
    held.note = bothTexts(held.note, rival.note);
}

void keepBoth(std::optional<QString> &wording, const std::optional<QString> &rival, QStringView separator = u"\n")
{
    if (rival)
        wording = bothTexts(wording.value_or(QString()), *rival, separator);
}

void combine(RefereeEdits &held, const RefereeEdits &rival)
{
    for (const auto part : {&RefereeEdits::opening, &RefereeEdits::strengths, &RefereeEdits::closing})
        keepBoth(held.*part, rival.*part);
    fillIn(held.order, rival.order);
    for (const PointEdit &edit : rival.points) {
        const auto same = std::ranges::find(held.points, edit.key, &PointEdit::key);
        if (same == held.points.end()) {
            held.points << edit;
            continue;
        }
        keepBoth(same->heading, edit.heading, inOneLine);
        for (const auto part : {&PointEdit::observation, &PointEdit::why, &PointEdit::request})
            keepBoth((*same).*part, edit.*part);
        fillIn(same->group, edit.group);
        fillIn(same->basis, edit.basis);
        same->dropped = same->dropped && edit.dropped;
        same->keptWithoutFlag = same->keptWithoutFlag || edit.keptWithoutFlag;
    }
}

void addConflict(Paper &paper, const Answer &held, const Answer &rival)
{
    if (held == rival)
        return;
    QList<Answer> &versions = paper.conflicts.try_emplace(held.id, QList{held}).first->second;
    if (!versions.contains(rival))
        versions << rival;
}

} // namespace

QString bothTexts(const QString &first, const QString &second, QStringView separator)
{
    if (first.contains(second))
        return first;
    return second.contains(first) ? second : first + separator.toString() + second;
}

void addRival(Paper &paper, const Record &rival)
{
    Change current = currentState(paper, rival);
    if (const auto *answer = std::get_if<Answer>(&rival)) {
        addConflict(paper, std::get<Answer>(current.record), *answer);
        return;
    }
    std::visit(
        [&]<typename T>(T &held) {
            if constexpr (requires { combine(held, held); })
                combine(held, std::get<T>(rival));
        },
        current.record);
    applyChange(paper, current);
}

} // namespace caveat
