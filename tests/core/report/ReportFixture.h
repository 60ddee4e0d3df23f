#pragma once

#include "core/checklist/Catalogue.h"
#include "core/document/Pages.h"
#include "core/document/markup/Package.h"
#include "core/report/Findings.h"
#include "core/report/ReportKinds.h"
#include "core/workspace/Appraising.h"
#include "core/workspace/Importing.h"
#include "tests/support/Papers.h"
#include "tests/support/Testing.h"

#include <QTemporaryDir>

namespace caveat::test {

inline Expected<> writeReport(const report::Report &report, const ReportFile &file)
{
    return writeReportFile([&](const QString &) { return reportBytes(report, file); }, file.path);
}

inline const QString awkwardText = u"<b>Age <65</b> & \"%1\" αβγ"_s;

/// The text of each page of a PDF, with single spaces between words.
inline QStringList pdfPageTexts(const QByteArray &pdf)
{
    QStringList texts;
    Expected<Pages> pages = Pages::open(sourceFile(pdf));
    for (int index = 0; pages && index < pages->sizes().size(); ++index)
        texts << pages->text(index).characters.simplified();
    return texts;
}

inline QString pdfText(const QByteArray &pdf)
{
    return pdfPageTexts(pdf).join(u' ');
}

inline QString partOfWordFile(const QByteArray &docx, const QString &name)
{
    return QString::fromUtf8(markup::Package::open({.bytes = docx}).value().part(name).value());
}

/// Keeps a file to look at, if CAVEAT_SCREENSHOTS names a folder.
inline void keepForViewing(const QString &name, const QByteArray &bytes)
{
    if (const QString folder = qEnvironmentVariable("CAVEAT_SCREENSHOTS"); !folder.isEmpty())
        written(folder + u'/' + name, bytes);
}

/// A project with one paper, and short ways to appraise it.
struct ReportFixture
{
    QTemporaryDir folder;
    std::unique_ptr<Workspace> workspace =
        Workspace::open(folder.filePath(u"test.caveat"_s), {ReviewerId::create(), u"Ada Byron"_s}, IfMissing::Create)
            .value();
    SourceFile file = sourceFile(paperPdf(u"Title"_s, {u"One"_s, u"Two"_s}));
    PaperId paper =
        addPaper(*workspace, {file, {.title = awkwardText, .authors = {u"Okafor N"_s}, .year = 2024}}).paper;

    static ChecklistPtr checklist(const QString &id) { return findChecklist(builtInChecklists(), {id}); }
    ReviewId review() const { return workspace->review(paper); }
    Findings findings(ResultId result = {}) const { return findingsOf(*workspace, paper, review().reviewer, result); }
    Answer stored(const AnswerId &id) const { return workspace->paper(paper).answers.valueOr(id); }
    void put(const Record &record) const { workspace->edit(u"test"_s, paper, record); }

    /// `given` supplies the note, quotes and the like.
    AnswerId answer(const QString &checklistId, const Item &item, Meaning meaning, Answer given = {}) const
    {
        workspace->edit(beginning(workspace->paper(paper), review(), {checklist(checklistId)}));
        given.id = {{review(), {checklistId}}, item.id, given.id.result};
        given.value = item.firstMeaning(meaning)->id;
        put(given);
        return given.id;
    }

    AnswerId answer(const QString &checklistId, const QString &item, Meaning meaning, const Answer &given = {}) const
    {
        return answer(checklistId, *checklist(checklistId)->item({item}), meaning, given);
    }

    /// Gives each item that offers it the next of `meanings`, round and round.
    void answerAll(const QString &checklistId, const QList<Meaning> &meanings) const
    {
        qsizetype next = 0;
        for (const Item &item : checklist(checklistId)->items) {
            const Meaning wanted = meanings.at(next++ % meanings.size());
            answer(checklistId, item, item.firstMeaning(wanted) ? wanted : Meaning::Met);
        }
    }

    ResultId addResult(const QString &name) const
    {
        const Result result{
            .id = ResultId::create(), .name = name, .position = workspace->paper(paper).results.nextPosition()};
        put(result);
        return result.id;
    }
};

} // namespace caveat::test
