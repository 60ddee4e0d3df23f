#pragma once

#include "core/workspace/Walkthrough.h"

#include <QTabWidget>

class QCheckBox;
class QPlainTextEdit;

namespace caveat {

class TypingSaver;

/// The current answer's note, private note and "come back to this" mark.
class Notes : public QTabWidget
{
    Q_OBJECT

public:
    explicit Notes(Walkthrough &walkthrough);

    void startWriting();

private:
    TypingSaver *addField(QPlainTextEdit *field, QString Answer::*text, const QString &name);
    void refresh();

    Walkthrough &m_walkthrough;
    QPlainTextEdit *m_noteField;
    TypingSaver *m_note;
    TypingSaver *m_privateNote = nullptr;
    QCheckBox *m_comeBack;
};

} // namespace caveat
