#pragma once

#include "core/workspace/Workspace.h"

#include <QStackedWidget>

class QComboBox;

namespace caveat {

class Label;
class Reader;

/// The reader, on whichever of a paper's documents is wanted.
class DocumentPane : public QStackedWidget
{
    Q_OBJECT

public:
    explicit DocumentPane(Workspace &workspace);

    Reader &reader() const { return *m_reader; }
    /// Stays on the document being read if it is among them.
    void setDocuments(const QList<Attachment> &documents);
    bool showsSupplement() const { return indexOfDocument(m_wanted) > 0; }
    /// Turns to the quote's document if need be.
    void showQuote(const Quote &quote);

signals:
    void attachRequested();
    void documentShown(const caveat::DocumentHash &document);

private:
    qsizetype indexOfDocument(const DocumentHash &document) const;
    void open(qsizetype index);
    void explain(const QString &text);

    Workspace &m_workspace;
    Reader *m_reader;
    QComboBox *m_chooser;
    QWidget *m_message;
    Label *m_messageText;
    QList<Attachment> m_documents;
    DocumentHash m_wanted;
    bool m_fetching = false;
    std::optional<Quote> m_wantedQuote;
};

} // namespace caveat
