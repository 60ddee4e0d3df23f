#include "core/workspace/Sample.h"

#include "core/base/Files.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/checklist/Catalogue.h"
#include "core/workspace/Appraising.h"
#include "core/workspace/Importing.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace caveat {
namespace {

/// The sample's records are written as a project stores them, less the ids.
template <typename T>
T sampleRecord(const QJsonValue &json)
{
    return std::get<T>(decodeRecord(subjectOf(T()).kind, QJsonDocument(json.toObject()).toJson()).value());
}

QList<Quote> quotesFrom(const DocumentHash &document, QList<Quote> quotes)
{
    for (Quote &quote : quotes)
        quote.document = document;
    return quotes;
}

Edit workedAppraisal(const Paper &paper, const QJsonDocument &sample, const DocumentHash &document)
{
    const ReviewId review{workedExample().id};
    const QJsonObject answers = sample[u"answers"].toObject();
    QList<ChecklistPtr> checklists = builtInChecklists();
    checklists.removeIf([&](const ChecklistPtr &checklist) { return !answers.contains(checklist->id.text); });

    Edit step = beginning(paper, review, checklists);
    step.changes << QList<Change>{{paper.id, sampleRecord<Profile>(sample[u"profile"])},
                                  {paper.id, Reading{review, {document}}},
                                  {paper.id, Verdict{review, sample[u"verdict"].toString()}}};
    for (const ChecklistPtr &checklist : std::as_const(checklists)) {
        const QJsonObject given = answers[checklist->id.text].toObject();
        for (auto entry = given.begin(); entry != given.end(); ++entry) {
            auto answer = sampleRecord<Answer>(entry.value());
            answer.id = {{review, checklist->id}, {entry.key()}};
            answer.quotes = quotesFrom(document, answer.quotes);
            step.changes.append({paper.id, answer});
        }
    }
    int position = 0;
    for (const auto &json : sample[u"remarks"].toArray()) {
        auto remark = sampleRecord<Remark>(json);
        remark.id = RemarkId::create();
        remark.review = review;
        remark.quotes = quotesFrom(document, remark.quotes);
        remark.position = position++;
        step.changes.append({paper.id, remark});
    }
    return step;
}

} // namespace

Reviewer workedExample()
{
    return {ReviewerId::fromString(u"5a3b1e00-7c1d-4e52-9b0a-6d2f8c4e1a77"), Tr::tr("Worked example (model-labelled)")};
}

PaperId addSample(Workspace &workspace)
{
    const QJsonDocument sample = QJsonDocument::fromJson(resource(u"sample/appraisal.json"_s));
    const SourceFile file = withHash({u"sample.pdf"_s, DocumentFormat::Pdf, resource(u"sample/paper.pdf"_s)});
    const PaperId id = addPaper(workspace, {file, sampleRecord<Citation>(sample[u"citation"])}).paper;
    if (workspace.paper(id).appraisalsOf({workedExample().id}).isEmpty())
        workspace.record(workedAppraisal(workspace.paper(id), sample, file.hash), workedExample());
    return id;
}

} // namespace caveat
