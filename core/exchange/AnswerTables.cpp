#include "core/exchange/AnswerTables.h"

#include "core/appraisal/Tags.h"
#include "core/appraisal/Team.h"
#include "core/base/Literals.h"

namespace caveat {
namespace {

using Cells = DataTable::Cells;

CsvCell numberCell(std::optional<int> number)
{
    return number ? CsvCell(double(*number)) : CsvCell();
}

CsvCell yesOrNo(bool truth)
{
    return truth ? u"yes"_s : u"no"_s;
}

Cells quoteCells(const QList<Quote> &quotes)
{
    QStringList texts;
    QStringList pages;
    for (const Quote &quote : quotes) {
        texts << quote.text.simplified();
        pages << (quote.page ? QString::number(*quote.page) : QString());
    }
    const bool hasPages = !pages.join(QString()).isEmpty();
    return {{"quotes", texts.join(u'\n')}, {"pages", hasPages ? pages.join("; "_L1) : QString()}};
}

/// Blank for the specimen row.
struct Setting
{
    const Checklist *checklist = nullptr;
    const Item *item = nullptr;
    bool applies = true;
    bool isInConflict = false;
};

} // namespace

class AnswerTabulator::PaperRows
{
public:
    PaperRows(AnswerTabulator &all, const Paper &paper, QString label)
        : m_all(all), m_paper(paper), m_label(std::move(label))
    {
    }

    AnswerTables specimens() const
    {
        return {{u"answers"_s, answerRow({}, {})},
                {u"quotes"_s, quoteRow({}, {})},
                {u"remarks"_s, remarkRow({}, {})},
                {u"papers"_s, paperRow()}};
    }

    void addTo(AnswerTables &tables)
    {
        tables.papers.add(paperRow());
        for (const Appraisal &appraisal : m_paper.appraisals.inOrder()) {
            if (const ChecklistPtr checklist = m_all.m_checklists.value(appraisal.version)) {
                addSheet(tables, Sheet(m_paper, appraisal, checklist));
                for (const Result &result : m_paper.results.inOrder())
                    addSheet(tables, Sheet(m_paper, appraisal, checklist, result.id));
            }
        }
        for (const Remark &remark : m_paper.remarks.inOrder())
            tables.remarks.add(remarkRow(remark, nameOf(remark.kind)));
        for (const Verdict &verdict : m_paper.verdicts.inOrder()) {
            if (!verdict.text.isEmpty())
                tables.remarks.add(remarkRow({.review = verdict.id, .detail = verdict.text}, u"verdict"_s));
        }
    }

private:
    void addSheet(AnswerTables &tables, const Sheet &sheet)
    {
        for (const Row &row : sheet.rows()) {
            const auto rivals = m_paper.conflicts.find(row.own.id);
            const bool isInConflict = rivals != m_paper.conflicts.end();
            for (Answer answer : isInConflict ? rivals->second : QList{row.own}) {
                if (m_all.m_privateNotes == PrivateNotes::LeftOut)
                    answer.privateNote.clear();
                if (answer == Answer{answer.id})
                    continue;
                ++m_all.m_answerCount;
                tables.answers.add(answerRow(answer, {&sheet.checklist(), row.item, row.applies, isInConflict}));
                for (const Quote &quote : std::as_const(answer.quotes))
                    tables.quotes.add(quoteRow(answer.id, quote));
            }
        }
    }

    Cells studyCells() const
    {
        return {{"study", m_label},
                {"title", m_paper.citation.title},
                {"year", numberCell(m_paper.citation.year)},
                {"doi", m_paper.citation.doi}};
    }

    Cells reviewCells(const ReviewId &review) const
    {
        return {{"round", double(review.round)}, {"reviewer", m_all.m_names.value(review.reviewer)}};
    }

    Cells placeCells(const AnswerId &id) const
    {
        return reviewCells(id.appraisal.review)
               + Cells{{"checklist", id.appraisal.checklist.text},
                       {"result", m_paper.results.valueOr(id.result).name},
                       {"item", id.item.text}};
    }

    Cells idCells(const ReviewId &review) const
    {
        return {{"paper_id", m_paper.id.toString()}, {"reviewer_id", review.reviewer.toString()}};
    }

    Cells answerRow(const Answer &answer, const Setting &setting) const
    {
        const Item *item = setting.item;
        const Option *option = item ? item->option(answer.value) : nullptr;
        const Row row{.item = item, .applies = setting.applies, .answer = answer, .chosen = option};
        const std::optional<Severity> severity = row.severity();
        Cells cells =
            studyCells() + placeCells(answer.id)
            + Cells{{"section", item ? setting.checklist->sections.at(item->section).name : QString()},
                    {"question", item ? item->question : QString()},
                    {"answer", answer.value.text},
                    {"meaning", option && item->role != ItemRole::Condition ? nameOf(option->meaning) : QString()},
                    {"severity", severity ? nameOf(*severity) : QString()},
                    {"severity_reason", severity && answer.severity ? answer.severity->reason : QString()},
                    {"note", answer.note}};
        if (m_all.m_privateNotes == PrivateNotes::Included)
            cells.append({"private_note", answer.privateNote});
        return cells + quoteCells(answer.quotes)
               + Cells{{"applies", yesOrNo(setting.applies)},
                       {"come_back", yesOrNo(answer.comeBack)},
                       {"conflict", yesOrNo(setting.isInConflict)},
                       {"checklist_version", item ? double(setting.checklist->version) : 0}}
               + idCells(answer.id.appraisal.review) + Cells{{"answer_number", double(m_all.m_answerCount)}};
    }

    Cells quoteRow(const AnswerId &id, const Quote &quote) const
    {
        const Attachment source = m_paper.attachments.valueOr({id.appraisal.review.round, quote.document});
        return Cells{{"answer_number", double(m_all.m_answerCount)}, {"study", m_label}} + placeCells(id)
               + Cells{{"text", quote.text},
                       {"page", numberCell(quote.page)},
                       {"line", numberCell(quote.line)},
                       {"document", source.name}};
    }

    Cells remarkRow(const Remark &remark, const QString &kind) const
    {
        return studyCells() + reviewCells(remark.review)
               + Cells{{"kind", kind},
                       {"severity", kind == nameOf(RemarkKind::Flag) ? nameOf(remark.severity) : QString()},
                       {"heading", remark.title},
                       {"text", remark.detail}}
               + quoteCells(remark.quotes) + idCells(remark.review);
    }

    Cells paperRow() const
    {
        return studyCells()
               + Cells{{"authors", m_paper.citation.authors.join("; "_L1)},
                       {"journal", m_paper.citation.journal},
                       {"tags", tagNames(m_paper).join("; "_L1)},
                       {"paper_id", m_paper.id.toString()}};
    }

    AnswerTabulator &m_all;
    const Paper &m_paper;
    QString m_label;
};

AnswerTabulator::AnswerTabulator(const QList<Reviewer> &reviewers, ChecklistCopies checklists,
                                 PrivateNotes privateNotes)
    : m_checklists(std::move(checklists)), m_privateNotes(privateNotes)
{
    for (const Reviewer &reviewer : reviewers)
        m_names.insert(reviewer.id, distinctName(reviewer, reviewers));
    m_blank = PaperRows(*this, {}, {}).specimens();
}

AnswerTables AnswerTabulator::rowsOf(const Paper &paper, const QString &label)
{
    AnswerTables tables = m_blank;
    PaperRows(*this, paper, label).addTo(tables);
    return tables;
}

} // namespace caveat
