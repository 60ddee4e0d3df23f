#pragma once

#include "core/workspace/Workspace.h"

#include <QWidget>

class QFormLayout;
class QVBoxLayout;

namespace caveat {

class Label;
class TypingSaver;

/// A paper's citation, to edit in place, and its documents.
class PaperDetails : public QWidget
{
    Q_OBJECT

public:
    explicit PaperDetails(Workspace &workspace);

    void setPaper(const PaperId &paper);
    void editTitle();

signals:
    void attachRequested();

private:
    struct Field
    {
        TypingSaver *saver;
        std::function<QString(const Citation &)> read;
    };

    template <typename Editor>
    Editor *addField(const QString &label, const char *name, const std::function<QString(const Citation &)> &read,
                     const std::function<void(Citation &, const QString &)> &write);
    void addFields();
    void refresh();

    Workspace &m_workspace;
    PaperId m_paper;
    QFormLayout *m_form;
    QVBoxLayout *m_documents;
    Label *m_abstract;
    QWidget *m_title = nullptr;
    QList<Field> m_fields;
    std::optional<QList<Attachment>> m_listed;
};

} // namespace caveat
