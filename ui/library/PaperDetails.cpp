#include "ui/library/PaperDetails.h"

#include "core/base/Literals.h"
#include "core/workspace/Lookup.h"
#include "ui/common/TypingSaver.h"
#include "ui/common/Widgets.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpressionValidator>

namespace caveat {

PaperDetails::PaperDetails(Workspace &workspace)
    : m_workspace(workspace),
      m_form(new QFormLayout),
      m_documents(new QVBoxLayout),
      m_abstract(new Label({}, TextStyle::Small))
{
    m_form->setRowWrapPolicy(QFormLayout::WrapAllRows);
    m_form->setVerticalSpacing(3);
    addFields();
    m_abstract->setObjectName("abstract"_L1);
    m_abstract->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_abstract->setMinimumWidth(1); // or a long address in it would widen the pane
    QPushButton *attach = button(tr("Attach a file or supplement…"), "attach");
    connect(attach, &QPushButton::clicked, this, &PaperDetails::attachRequested);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 0, 0, 0);
    layout->addLayout(m_form);
    layout->addSpacing(8);
    layout->addWidget(new Label(tr("Documents"), TextStyle::Strong, Tone::Muted));
    layout->addLayout(m_documents);
    layout->addWidget(attach, 0, Qt::AlignLeft);
    layout->addSpacing(8);
    layout->addWidget(m_abstract);
    layout->addStretch();

    connect(&workspace, &Workspace::changed, this, &PaperDetails::refresh);
    connect(&workspace, &Workspace::reloaded, this, &PaperDetails::refresh);
    refresh();
}

template <typename Editor>
Editor *PaperDetails::addField(const QString &label, const char *name,
                               const std::function<QString(const Citation &)> &read,
                               const std::function<void(Citation &, const QString &)> &write)
{
    auto *editor = new Editor;
    editor->setObjectName(QLatin1StringView(name));
    editor->setAccessibleName(label);
    m_form->addRow(new Label(label, TextStyle::Small, Tone::Muted), editor);
    const auto store = [this, label, write](const QString &typed) {
        Citation citation = m_workspace.listed(m_paper).citation;
        write(citation, typed);
        m_workspace.edit(tr("change citation"), m_paper, citation, label);
    };
    m_fields.append({new TypingSaver(editor, store), read});
    return editor;
}

void PaperDetails::addFields()
{
    m_title =
        addField<QPlainTextEdit>(tr("Title"), "title", &Citation::title,
                                 [](Citation &citation, const QString &typed) { citation.title = typed.simplified(); });
    auto *authors = addField<QPlainTextEdit>(
        tr("Authors, one to a line"), "authors", [](const Citation &citation) { return citation.authors.join(u'\n'); },
        [](Citation &citation, const QString &typed) {
            citation.authors = typed.trimmed().split(QRegularExpression(uR"(\s*[\n;]\s*)"_s), Qt::SkipEmptyParts);
        });
    for (QWidget *field : std::initializer_list<QWidget *>{m_title, authors})
        field->setFixedHeight(fontMetrics().height() * 4 + 12);
    addField<QLineEdit>(tr("Journal"), "journal", &Citation::journal,
                        [](Citation &citation, const QString &typed) { citation.journal = typed.simplified(); });
    auto *year = addField<QLineEdit>(
        tr("Year"), "year",
        [](const Citation &citation) { return citation.year ? QString::number(*citation.year) : QString(); },
        [](Citation &citation, const QString &typed) {
            citation.year = typed.isEmpty() ? std::nullopt : std::optional(typed.toInt());
        });
    year->setValidator(new QRegularExpressionValidator(QRegularExpression(u"[0-9]{0,4}"_s), year));
    addField<QLineEdit>(tr("DOI"), "doi", &Citation::doi,
                        [](Citation &citation, const QString &typed) { citation.doi = bareDoi(typed); });
}

void PaperDetails::setPaper(const PaperId &paper)
{
    if (paper == m_paper)
        return;
    TypingSaver::commitAll(this);
    m_paper = paper;
    m_listed.reset();
    refresh();
}

void PaperDetails::editTitle()
{
    m_title->setFocus();
}

void PaperDetails::refresh()
{
    const Paper &paper = m_workspace.paper(m_paper);
    m_abstract->setTextOrHide(
        paper.publication.abstract.isEmpty() ? QString() : tr("Abstract: %1").arg(paper.publication.abstract));
    setEnabled(!m_paper.isNull());
    for (const Field &field : std::as_const(m_fields))
        field.saver->show(field.read(paper.citation));

    const QList<Attachment> documents = paper.documents(paper.latestRound());
    if (std::exchange(m_listed, documents) == documents)
        return;
    clearLayout(m_documents);
    for (const Attachment &attachment : documents) {
        auto *name = new Label(
            (attachment.role == DocumentRole::Main ? tr("Main text: %1") : tr("Supplement: %1")).arg(attachment.name));
        QSizePolicy narrow = name->sizePolicy();
        narrow.setHorizontalPolicy(QSizePolicy::Ignored);
        name->setSizePolicy(narrow);
        name->setToolTip(plainToolTip(attachment.name));
        QPushButton *remove = button(tr("Detach"), "detach");
        connect(remove, &QPushButton::clicked, this,
                [this, attachment] { m_workspace.erase(tr("detach file"), m_paper, attachment); });
        auto *line = new QHBoxLayout;
        line->addWidget(name, 1);
        line->addWidget(remove);
        m_documents->addLayout(line);
    }
}

} // namespace caveat
