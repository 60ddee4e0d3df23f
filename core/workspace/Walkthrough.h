#pragma once

#include "core/workspace/Workspace.h"

namespace caveat {

/// The user's way through the checklists of one paper: where they are, and the edits that they can make there.
class Walkthrough : public QObject
{
    Q_OBJECT

public:
    explicit Walkthrough(Workspace &workspace, QObject *parent = nullptr);

    Workspace &workspace() const { return m_workspace; }
    const Paper &paper() const { return m_workspace.paper(m_place.paper); }
    const Bookmark &place() const { return m_place; }
    /// One for each checklist begun, for the result being rated.
    const QList<Sheet> &sheets() const { return m_sheets; }
    /// Null on the paper's overview. These two last until the next signal.
    const Sheet *sheet() const;
    /// Null on the overview and on a checklist's own page.
    const Row *row() const;

    /// Goes to where the user stopped in that paper.
    void open(const PaperId &paper);
    void goTo(const Bookmark &place);
    void goTo(const ChecklistId &checklist, const ItemId &item = {});
    void setResult(const ResultId &result);
    /// Begins those not yet begun, and goes to the first open question among them.
    void begin(const QList<ChecklistPtr> &checklists);
    /// Erases the user's appraisal on the current checklist, with its answers.
    void discardChecklist();

    // These pass over what is switched off, run on into the next checklist, and are false with nowhere to go.
    bool next();
    bool previous();
    /// Also stops at "come back to this", and wraps round.
    bool nextUnanswered();
    bool isLastQuestion() const;

    /// Changes the current item's answer, if there is a current item.
    void editAnswer(const QString &description, const std::function<void(Answer &)> &change,
                    const QString &typedField = {});
    /// A null option takes the answer back.
    void choose(const OptionId &option);
    void pin(const QList<Quote> &quotes);

signals:
    /// The last moment to store what is being typed for this place.
    void aboutToMove();
    /// Follows `changed` when the place is another.
    void moved();
    void changed();

private:
    /// The items that apply, of every checklist, and the current one even if it does not.
    QList<const Row *> stops() const;
    bool goTo(const Row *target);
    /// Reads the sheets again, and falls back from a place that no longer exists.
    void settle(Bookmark wanted);

    Workspace &m_workspace;
    Bookmark m_place;
    QList<Sheet> m_sheets;
};

} // namespace caveat
