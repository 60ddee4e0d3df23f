#include "core/appraisal/across/Cohort.h"

#include "core/appraisal/Team.h"
#include "core/appraisal/Wording.h"
#include "core/base/Tr.h"
#include "core/document/text/PersonNames.h"

namespace caveat {
namespace {

QString plainStudyLabel(const Citation &citation)
{
    constexpr qsizetype longest = 32;
    QString name = familyName(citation.authors.value(0));
    if (name.isEmpty())
        name = displayTitle(citation);
    if (name.size() > longest)
        name = name.first(longest - 1).trimmed() + u'…';
    return citation.year ? name + u' ' + QString::number(*citation.year) : name;
}

/// Those with an answer: one that was only begun says nothing yet.
std::set<AppraisalId> answeredAppraisals(const Paper &paper)
{
    std::set<AppraisalId> answered;
    for (const Answer &answer : paper.answers.inOrder()) {
        if (!answer.value.isNull() && paper.appraisals.find(answer.id.appraisal))
            answered.insert(answer.id.appraisal);
    }
    return answered;
}

const Appraisal *latestAppraisal(const Paper &paper, const ReviewerId &reviewer, const ChecklistId &checklist)
{
    const Appraisal *latest = nullptr;
    for (const AppraisalId &id : answeredAppraisals(paper)) {
        if (id.review.reviewer == reviewer && id.checklist == checklist)
            latest = paper.appraisals.find(id);
    }
    return latest;
}

std::pair<ReviewerId, int> busiestReviewer(const ChecklistUse &use)
{
    return *std::ranges::max_element(use.papersByReviewer, {}, [](const auto &entry) { return entry.second; });
}

void addUnits(Cohort &cohort, const Paper &paper, const QString &label, const Summary &summary)
{
    const bool ratesResults = summary.sheets.first().checklist().perResult && !summary.resultSheets.isEmpty();
    if (!ratesResults)
        cohort.units.append({label, summary.sheets.first()});
    QHash<QString, int> uses;
    for (const Sheet &sheet : summary.resultSheets) {
        QString name = paper.results.valueOr(sheet.result()).name;
        if (const int use = ++uses[name]; use > 1 || name.isEmpty())
            name = (name + u' ' + QString::number(use)).trimmed();
        cohort.units.append({Tr::tr("%1: %2").arg(label, name), sheet, ratesResults});
    }
}

} // namespace

QStringList studyLabels(const QList<Citation> &citations)
{
    QStringList labels;
    QHash<QString, int> uses;
    for (const Citation &citation : citations) {
        labels << plainStudyLabel(citation);
        ++uses[labels.constLast()];
    }
    QHash<QString, int> seen;
    for (QString &label : labels) {
        if (uses.value(label) == 1)
            continue;
        const int number = seen[label]++;
        if (number < 26 && label.back().isDigit())
            label += QChar(u'a' + number);
        else
            label = Tr::tr("%1 (%2)").arg(label, QString::number(number + 1));
    }
    return labels;
}

Cohort gatherCohort(const QList<Paper> &papers, const ReviewerId &reviewer, const ChecklistId &checklist,
                    const ChecklistCopies &copies)
{
    Cohort cohort;
    QList<const Paper *> appraised;
    QList<Citation> citations;
    for (const Paper &paper : papers) {
        const Appraisal *appraisal = latestAppraisal(paper, reviewer, checklist);
        const ChecklistPtr version = appraisal ? copies.value(appraisal->version) : nullptr;
        if (!version) {
            ++cohort.notAppraised;
            continue;
        }
        if (!cohort.checklist || version->version > cohort.checklist->version)
            cohort.checklist = version;
        appraised << &paper;
        citations << paper.citation;
        cohort.summaries << summarise(paper, appraisal->id.review, {{appraisal->version, version}});
    }
    const QStringList labels = studyLabels(citations);
    for (qsizetype i = 0; i < appraised.size(); ++i)
        addUnits(cohort, *appraised.at(i), labels.at(i), cohort.summaries.at(i));
    return cohort;
}

ReviewerId usualReviewer(const ChecklistUse &use, const ReviewerId &user)
{
    for (const ReviewerId &reviewer : {consensusReviewer().id, user}) {
        if (use.papersByReviewer.contains(reviewer))
            return reviewer;
    }
    return busiestReviewer(use).first;
}

bool hasJudgements(const Checklist &checklist)
{
    return std::ranges::count(checklist.items, ItemRole::Judgement, &Item::role) > 0;
}

QList<ChecklistUse> checklistsInUse(const QList<Paper> &papers, const ChecklistCopies &copies)
{
    std::map<ChecklistId, ChecklistUse> byId;
    for (const Paper &paper : papers) {
        std::set<std::pair<ChecklistId, ReviewerId>> counted;
        for (const AppraisalId &id : answeredAppraisals(paper)) {
            const ChecklistPtr version = copies.value(paper.appraisals.find(id)->version);
            if (!version || !counted.emplace(id.checklist, id.review.reviewer).second)
                continue;
            byId[id.checklist].checklist = version;
            ++byId[id.checklist].papersByReviewer[id.review.reviewer];
        }
    }
    QList<ChecklistUse> uses;
    for (const auto &[id, use] : byId)
        uses << use;
    std::ranges::stable_sort(uses, std::greater(), [](const ChecklistUse &use) {
        return std::pair(hasJudgements(*use.checklist), busiestReviewer(use).second);
    });
    return uses;
}

} // namespace caveat
