#include "core/workspace/Walkthrough.h"

#include "core/workspace/Appraising.h"

namespace caveat {

Walkthrough::Walkthrough(Workspace &workspace, QObject *parent) : QObject(parent), m_workspace(workspace)
{
    connect(&workspace, &Workspace::changed, this, [this](const QList<Change> &changes) {
        if (std::ranges::count(changes, m_place.paper, &Change::paper) > 0)
            settle(m_place);
    });
    connect(&workspace, &Workspace::reloaded, this, [this] { settle(m_place); });
}

const Sheet *Walkthrough::sheet() const
{
    const auto found = std::ranges::find(m_sheets, m_place.checklist, [](const Sheet &s) { return s.checklist().id; });
    return found == m_sheets.end() ? nullptr : &*found;
}

const Row *Walkthrough::row() const
{
    return sheet() ? sheet()->row(m_place.item) : nullptr;
}

void Walkthrough::settle(Bookmark wanted)
{
    if (!m_workspace.paper(wanted.paper).results.find(wanted.result))
        wanted.result = {};
    m_sheets = sheetsOf(m_workspace, wanted.paper, wanted.result);
    const Bookmark before = std::exchange(m_place, wanted);
    if (!sheet())
        m_place.checklist = {};
    if (!row())
        m_place.item = {};
    emit changed();
    if (m_place != before)
        emit moved();
}

void Walkthrough::open(const PaperId &paper)
{
    goTo(m_workspace.bookmark(paper));
}

void Walkthrough::goTo(const Bookmark &place)
{
    // Copied, since storing what was typed renews the sheets, which the argument may point into.
    Bookmark wanted = place;
    emit aboutToMove();
    settle(std::move(wanted));
    if (!m_place.paper.isNull())
        m_workspace.setBookmark(m_place);
}

void Walkthrough::goTo(const ChecklistId &checklist, const ItemId &item)
{
    goTo({m_place.paper, checklist, item, m_place.result});
}

bool Walkthrough::goTo(const Row *target)
{
    if (!target)
        return false;
    goTo(target->own.id.appraisal.checklist, target->item->id);
    return true;
}

void Walkthrough::setResult(const ResultId &result)
{
    goTo({m_place.paper, m_place.checklist, m_place.item, result});
}

void Walkthrough::begin(const QList<ChecklistPtr> &checklists)
{
    m_workspace.edit(beginning(paper(), m_workspace.review(m_place.paper), checklists));
    for (const ChecklistPtr &checklist : checklists) {
        for (const Row *stop : stops()) {
            if (stop->own.id.appraisal.checklist == checklist->id && stop->isOpen()) {
                goTo(stop);
                return;
            }
        }
    }
    goTo(checklists.first()->id);
}

void Walkthrough::discardChecklist()
{
    if (!sheet())
        return;
    const Appraisal appraisal = sheet()->appraisal();
    Edit step{tr("remove checklist"), {{m_place.paper, appraisal, true}}};
    for (const Answer &answer : paper().answers.inOrder()) {
        if (answer.id.appraisal == appraisal.id)
            step.changes.append({m_place.paper, answer, true});
    }
    m_workspace.edit(step);
}

QList<const Row *> Walkthrough::stops() const
{
    const Row *current = row();
    QList<const Row *> rows;
    for (const Sheet &listed : m_sheets) {
        for (const Row &candidate : listed.rows()) {
            if (candidate.applies || &candidate == current)
                rows << &candidate;
        }
    }
    return rows;
}

bool Walkthrough::next()
{
    const QList<const Row *> rows = stops();
    if (row() || !sheet())
        return goTo(rows.value(rows.indexOf(row()) + 1));
    const auto first =
        std::ranges::find(rows, m_place.checklist, [](const Row *r) { return r->own.id.appraisal.checklist; });
    return first != rows.end() && goTo(*first);
}

bool Walkthrough::previous()
{
    if (!sheet())
        return false;
    const QList<const Row *> rows = stops();
    if (!goTo(rows.value(rows.indexOf(row()) - 1)))
        goTo(ChecklistId());
    return true;
}

bool Walkthrough::nextUnanswered()
{
    QList<const Row *> rows = stops();
    std::ranges::rotate(rows, rows.begin() + rows.indexOf(row()) + 1);
    const auto open = std::ranges::find_if(std::as_const(rows),
                                           [](const Row *r) { return r->isOpen() || (r->applies && r->own.comeBack); });
    return open != rows.cend() && goTo(*open);
}

bool Walkthrough::isLastQuestion() const
{
    return row() && stops().endsWith(row());
}

void Walkthrough::editAnswer(const QString &description, const std::function<void(Answer &)> &change,
                             const QString &typedField)
{
    if (!row())
        return;
    Answer answer = row()->own;
    change(answer);
    if (answer != row()->own || paper().conflicts.contains(answer.id))
        m_workspace.edit(description, m_place.paper, answer, typedField);
}

void Walkthrough::choose(const OptionId &option)
{
    editAnswer(tr("answer"), [&](Answer &answer) { answer.setValue(option); });
}

void Walkthrough::pin(const QList<Quote> &quotes)
{
    editAnswer(tr("pin quote"), [&](Answer &answer) { answer.quotes = withQuotes(answer.quotes, quotes); });
}

} // namespace caveat
