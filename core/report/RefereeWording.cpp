#include "core/report/RefereeWording.h"

#include "core/appraisal/Wording.h"
#include "core/base/Files.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/base/Translations.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace caveat {
namespace {

const OptionId conflictingOption{u"conflicting"_s};

/// The checklists teach clinicians, by examples that would read oddly in a letter about another study.
struct WordsForAuthors
{
    QHash<PointKey, QString> reasons;
    QHash<PointKey, QString> questions; ///< where the checklist's own is put to the reviewer
};

const WordsForAuthors &wordsForAuthors()
{
    static const WordsForAuthors words = [] {
        const QJsonDocument json = QJsonDocument::fromJson(resource(u"referee.json"_s));
        WordsForAuthors read;
        for (const auto &reason : json["reasons"_L1].toArray()) {
            for (const auto &point : reason["points"_L1].toArray())
                read.reasons.insert({point.toString()}, translatedData(reason["why"_L1].toString()));
        }
        const QJsonObject questions = json["questions"_L1].toObject();
        for (auto question = questions.begin(); question != questions.end(); ++question)
            read.questions.insert({question.key()}, translatedData(question->toString()));
        return read;
    }();
    return words;
}

PointKey itemKey(const Ground &ground)
{
    return {u"item/%1/%2"_s.arg(ground.checklist->id.text, ground.item->id.text)};
}

PointKey subjectKey(const Ground &ground)
{
    return ground.item->finding.isNull() ? itemKey(ground) : PointKey{"finding/"_L1 + ground.item->finding.text};
}

QString questionFor(const Ground &ground)
{
    return wordsForAuthors().questions.value(itemKey(ground), ground.item->question);
}

bool hasOwnHeadline(const Ground &ground)
{
    return headline(*ground.item, *ground.option) == ground.item->flag;
}

bool isPartlyReported(const Ground &ground)
{
    return ground.checklist->kind == ChecklistKind::Reporting && ground.option->meaning == Meaning::Partial;
}

/// Anything short of a plain "no" is put as the question, which overstates nothing.
QString headingFor(const Ground &ground)
{
    if (hasOwnHeadline(ground))
        return ground.item->flag;
    if (ground.option->id == conflictingOption)
        return Tr::tr("%1: the accounts differ").arg(ground.item->title);
    return isPartlyReported(ground) ? Tr::tr("%1: reported only in part").arg(ground.item->title) : questionFor(ground);
}

/// For a point with no note, whose heading is a question.
QString bareObservation(const Ground &ground)
{
    if (headingFor(ground) != questionFor(ground))
        return {};
    if (ground.option->meaning == Meaning::Unknown)
        return Tr::tr("This could not be judged from the manuscript.");
    if (ground.option->meaning == Meaning::Partial)
        return Tr::tr("From the manuscript, this seems to hold only in part.");
    return Tr::tr("From the manuscript, the answer seems to be “%1”.").arg(ground.option->label);
}

/// Empty unless the point is made of some results alone.
QString resultsConcerned(const Point &point)
{
    QStringList names;
    for (const Ground &ground : point.grounds)
        names << ground.resultName;
    names.removeDuplicates();
    return names.contains(QString()) ? QString() : Tr::tr("This concerns: %1.").arg(names.join("; "_L1));
}

QString requestFor(NumbersTool tool)
{
    if (tool == NumbersTool::Size)
        return Tr::tr("Please justify the sample size, and say what it means for the precision of the results.");
    if (tool == NumbersTool::Split)
        return Tr::tr("Please clarify how the data were divided and used, and account for every patient.");
    if (tool == NumbersTool::Fit)
        return Tr::tr("Please give the counts behind these figures, and say whether they are averages.");
    return Tr::tr("Please check these figures, and supply the counts from which they were calculated.");
}

PointText remarkText(const Remark &remark, const Paper &paper)
{
    // A flag raised on the Numbers screen shares the id of its check.
    const SavedCheck *check = paper.checks.find({remark.id.value});
    const QString words = remark.title + remark.detail;
    //: Not shown. A flag of the reviewer's own that holds this word is taken to make its own request.
    const bool asksAlready = words.contains(u'?') || words.contains(Tr::tr("please"), Qt::CaseInsensitive);
    const QString general =
        asksAlready ? QString() : Tr::tr("Please address this in the manuscript, or explain why no change is needed.");
    return {.heading = remark.title,
            .observation = remark.detail.trimmed(),
            .why = check && check->tool == NumbersTool::Fit
                       ? Tr::tr("Readers cannot rely on any of these figures until it is clear how they fit together.")
                       : QString(),
            .request = check ? requestFor(check->tool) : general,
            .quotes = remark.quotes};
}

} // namespace

QString asSentence(const QString &text)
{
    const QString trimmed = text.trimmed();
    return trimmed.isEmpty() || u".?!。…:"_s.contains(trimmed.back()) ? trimmed : trimmed + u'.';
}

PointKey keyOf(const Point &point)
{
    return point.remark ? PointKey{"remark/"_L1 + point.remark->id.toString()} : subjectKey(point.grounds.first());
}

PointText proposedText(const Point &point, const Paper &paper)
{
    if (point.remark)
        return remarkText(*point.remark, paper);
    const Ground &lead = point.grounds.first();
    QStringList observations = detailsOf(point).notes;
    if (observations.isEmpty())
        observations << bareObservation(lead) << resultsConcerned(point);
    observations.removeAll(QString());
    // The item's own request is for something that is missing.
    const bool conflicting = lead.option->id == conflictingOption;
    return {.heading = headingFor(lead),
            .observation = observations.join(u'\n').trimmed(),
            .why = wordsForAuthors().reasons.value(subjectKey(lead), lead.item->why),
            .request = conflicting ? Tr::tr("Please say which is right, and make the text, tables and figures agree.")
                                   : lead.item->ask,
            .quotes = point.quotes()};
}

QString proposedOpening(const Findings &findings)
{
    const QString thanks = Tr::tr("Thank you for the opportunity to read this manuscript.");
    const QString study = asSentence(findings.paper.profile.studyLine);
    return study.isEmpty() ? thanks : Tr::tr("%1 In brief: %2").arg(thanks, study);
}

QString proposedClosing(const Findings &findings)
{
    if (findings.summary.flags.isEmpty() && findings.summary.queries.isEmpty())
        return findings.review.round > 1 ? Tr::tr("Thank you for revising the manuscript.") : QString();
    return Tr::tr("Some of these points may be matters of reporting alone, and no conclusion is drawn about their "
                  "cause. Where something has been overlooked or misread, a pointer to the page would be welcome.");
}

QStringList strengthLines(const Findings &findings)
{
    QStringList own;
    QStringList answered;
    for (const Point &strength : findings.summary.strengths) {
        if (strength.remark)
            own << (asSentence(strength.remark->title) + u' ' + strength.remark->detail).simplified();
        else
            answered << asSentence(headline(strength));
    }
    QStringList lines = own + answered;
    lines.removeDuplicates();
    lines.removeAll(QString());
    return lines;
}

} // namespace caveat
