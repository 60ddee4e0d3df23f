#include "tests/support/Colleague.h"

#include "core/checklist/Catalogue.h"
#include "core/workspace/Appraising.h"
#include "core/workspace/Importing.h"

namespace caveat::test {
namespace {

template <typename T>
T needed(Expected<T> outcome)
{
    if (!outcome)
        qFatal("%s", qPrintable(outcome.error().message));
    if constexpr (!std::is_void_v<T>)
        return std::move(*outcome);
}

} // namespace

Reviewer person(const QString &name)
{
    return {ReviewerId::create(), name};
}

ChecklistPtr builtIn(const QString &id)
{
    return findChecklist(builtInChecklists(), {id});
}

QString copied(const QString &from, const QString &to)
{
    QFile::remove(to);
    QFile::copy(from, to);
    return to;
}

Colleague::Colleague(const QString &path, const Reviewer &reviewer)
    : m_workspace(needed(Workspace::open(path, reviewer, IfMissing::Create)))
{
}

PaperId Colleague::add(const Citation &citation, const QByteArray &document)
{
    if (document.isEmpty())
        return addPaperWithoutFile(*m_workspace, citation);
    return addPaper(*m_workspace, {withHash({u"paper.pdf"_s, DocumentFormat::Pdf, document}), citation}).paper;
}

const Paper &Colleague::paper()
{
    return m_workspace->paper(m_workspace->papers().value(0));
}

AnswerId Colleague::answerId(const ReviewerId &reviewer, qsizetype item, ResultId result)
{
    return {{{reviewer}, builtIn()->id}, builtIn()->items.at(item).id, result};
}

Answer Colleague::answerOf(const ReviewerId &reviewer, qsizetype item)
{
    return paper().answers.valueOr(answerId(reviewer, item));
}

void Colleague::answer(const PaperId &paper, qsizetype item, const Answer &given, ResultId result)
{
    const Paper &whole = m_workspace->paper(paper);
    Answer changed = whole.answers.valueOr(answerId(m_workspace->user().id, item, result));
    changed.value = given.value.isNull() ? changed.value : given.value;
    changed.note = given.note.isEmpty() ? changed.note : given.note;
    changed.privateNote = given.privateNote.isEmpty() ? changed.privateNote : given.privateNote;
    changed.quotes << given.quotes;
    Edit step = beginning(whole, changed.id.appraisal.review, {builtIn()});
    step.changes.append({paper, changed});
    m_workspace->edit(step);
}

void Colleague::answer(qsizetype item, const QString &value, const QString &note, const QString &privateNote)
{
    answer(paper().id, item, {.value = {value}, .note = note, .privateNote = privateNote});
}

void Colleague::set(const Record &record)
{
    m_workspace->edit(u"edit"_s, paper().id, record);
}

QString Colleague::share(const QString &path, ShareOptions options)
{
    if (options.papers.isEmpty())
        options.papers = m_workspace->papers();
    needed(m_workspace->share(path, options).result());
    return path;
}

QString Colleague::file()
{
    needed(m_workspace->flush());
    return m_workspace->path();
}

Expected<MergeReport> Colleague::tryMerge(const QStringList &paths, const MergeOptions &options)
{
    Expected<MergeReport> report = m_workspace->merge(paths, options).result();
    QCoreApplication::sendPostedEvents();
    return report;
}

MergeReport Colleague::merge(const QStringList &paths, const MergeOptions &options)
{
    return needed(tryMerge(paths, options));
}

std::pair<std::map<PaperId, Paper>, std::map<ReviewerId, QString>> Colleague::state()
{
    std::map<PaperId, Paper> papers;
    for (const PaperId &id : m_workspace->papers() + m_workspace->papers(Shelf::Removed))
        papers[id] = m_workspace->paper(id);
    std::map<ReviewerId, QString> names;
    for (const Reviewer &reviewer : m_workspace->reviewers())
        names[reviewer.id] = reviewer.name;
    return {papers, names};
}

} // namespace caveat::test
