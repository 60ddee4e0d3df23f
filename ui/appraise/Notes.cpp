#include "ui/appraise/Notes.h"

#include "core/base/Literals.h"
#include "ui/common/TypingSaver.h"

#include <QCheckBox>
#include <QPlainTextEdit>
#include <QTabBar>

namespace caveat {

Notes::Notes(Walkthrough &walkthrough)
    : m_walkthrough(walkthrough),
      m_noteField(new QPlainTextEdit),
      m_note(addField(m_noteField, &Answer::note, tr("Note"))),
      m_comeBack(new QCheckBox(tr("Come back (B)")))
{
    setObjectName("notes"_L1);
    setDocumentMode(true);
    tabBar()->setAccessibleName(tr("Notes"));
    tabBar()->setDrawBase(false);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setFixedHeight(fontMetrics().height() * 11 / 2);
    m_noteField->setObjectName("note"_L1);

    auto *privateField = new QPlainTextEdit;
    privateField->setObjectName("privateNote"_L1);
    privateField->setPlaceholderText(tr("For your eyes only: no report shows it."));
    m_privateNote = addField(privateField, &Answer::privateNote, tr("Private note"));

    m_comeBack->setObjectName("comeBack"_L1);
    m_comeBack->setToolTip(tr("Come back to this, say when you have seen the supplement"));
    setCornerWidget(m_comeBack);
    connect(m_comeBack, &QCheckBox::clicked, this, [this](bool marked) {
        m_walkthrough.editAnswer(tr("come-back mark"), [marked](Answer &answer) { answer.comeBack = marked; });
    });

    connect(&walkthrough, &Walkthrough::aboutToMove, this, [this] { TypingSaver::commitAll(this); });
    connect(&walkthrough, &Walkthrough::changed, this, &Notes::refresh);
    connect(&walkthrough, &Walkthrough::moved, this, [this, privateField] {
        // The fields' own undo must not bring back another question's text.
        for (QPlainTextEdit *field : {m_noteField, privateField})
            field->document()->clearUndoRedoStacks();
    });
}

TypingSaver *Notes::addField(QPlainTextEdit *field, QString Answer::*text, const QString &name)
{
    field->setAccessibleName(name);
    addTab(field, name);
    return new TypingSaver(field, [this, text, name](const QString &typed) {
        m_walkthrough.editAnswer(tr("typing"), [&](Answer &answer) { answer.*text = typed; }, name);
    });
}

void Notes::startWriting()
{
    m_noteField->moveCursor(QTextCursor::End);
    currentWidget()->setFocus();
}

void Notes::refresh()
{
    const Row *row = m_walkthrough.row();
    if (!row)
        return;
    m_note->show(row->own.note);
    m_privateNote->show(row->own.privateNote);
    m_comeBack->setChecked(row->own.comeBack);
    const bool studyNote = row->inherited && !row->answer.note.isEmpty();
    m_noteField->setPlaceholderText(studyNote ? row->answer.note
                                              : tr("Goes into the report. W to write, Esc to leave."));
    setTabText(0, row->own.note.isEmpty() ? tr("Note") : tr("Note •"));
    setTabText(1, row->own.privateNote.isEmpty() ? tr("Private note") : tr("Private note •"));
}

} // namespace caveat
