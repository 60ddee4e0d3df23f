#pragma once

#include <QDialog>

class QListWidget;

namespace caveat {

class TermCard;
struct Term;

/// The searchable glossary, in a small window that can stay open beside the paper.
class GlossaryWindow : public QDialog
{
    Q_OBJECT

public:
    explicit GlossaryWindow(QWidget *parent);

private:
    void search(const QString &query);

    QListWidget *m_list;
    TermCard *m_term;
    QWidget *m_nothing;
    QList<const Term *> m_found;
};

} // namespace caveat
