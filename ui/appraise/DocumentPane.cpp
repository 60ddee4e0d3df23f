#include "ui/appraise/DocumentPane.h"

#include "core/base/Futures.h"
#include "core/base/Literals.h"
#include "ui/common/Parts.h"
#include "ui/reader/Reader.h"

#include <QComboBox>
#include <QPushButton>

namespace caveat {

DocumentPane::DocumentPane(Workspace &workspace)
    : m_workspace(workspace),
      m_reader(new Reader),
      m_chooser(new QComboBox),
      m_message(new QWidget),
      m_messageText(new Label({}, TextStyle::Body, Tone::Muted))
{
    m_chooser->setObjectName("document"_L1);
    m_chooser->setAccessibleName(tr("Document"));
    m_chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_chooser->setMinimumContentsLength(12);
    m_reader->addToolWidget(m_chooser);
    connect(m_chooser, &QComboBox::activated, this, &DocumentPane::open);
    connect(m_reader, &Reader::opened, this, [this] {
        if (!m_fetching)
            emit documentShown(m_wanted);
    });

    QPushButton *attach = button(tr("Attach a file…"), "attachHere");
    connect(attach, &QPushButton::clicked, this, &DocumentPane::attachRequested);
    m_messageText->setAlignment(Qt::AlignCenter);
    auto *layout = new QVBoxLayout(m_message);
    layout->addStretch();
    layout->addWidget(m_messageText);
    layout->addWidget(attach, 0, Qt::AlignHCenter);
    layout->addStretch();

    addWidget(m_message);
    addWidget(m_reader);
    open(-1);
}

qsizetype DocumentPane::indexOfDocument(const DocumentHash &document) const
{
    const auto found = std::ranges::find(m_documents, document, [](const Attachment &a) { return a.id.document; });
    return found == m_documents.end() ? -1 : found - m_documents.begin();
}

void DocumentPane::setDocuments(const QList<Attachment> &documents)
{
    if (std::exchange(m_documents, documents) == documents)
        return;
    m_chooser->clear();
    for (const Attachment &attachment : documents)
        m_chooser->addItem(attachment.role == DocumentRole::Main ? tr("Main text") : attachment.name);
    m_chooser->setVisible(documents.size() > 1);
    open(documents.isEmpty() ? -1 : std::max<qsizetype>(0, indexOfDocument(m_wanted)));
}

void DocumentPane::showQuote(const Quote &quote)
{
    const qsizetype index = indexOfDocument(quote.document);
    if (index < 0)
        return;
    open(index);
    if (m_fetching)
        m_wantedQuote = quote;
    else
        m_reader->showQuote(quote);
}

void DocumentPane::open(qsizetype index)
{
    m_chooser->setCurrentIndex(static_cast<int>(index));
    if (index < 0) {
        m_wanted = {};
        m_reader->clear();
        explain(tr("This paper has no file. You can appraise it as it is, from a printed copy, or attach one."));
        return;
    }
    const Attachment &attachment = m_documents.at(index);
    if (std::exchange(m_wanted, attachment.id.document) == attachment.id.document)
        return;
    m_fetching = true;
    m_wantedQuote.reset();
    m_reader->clearSelection();
    setCurrentWidget(m_reader);
    whenDone(m_workspace.document(attachment), this, [this, hash = m_wanted](const Expected<SourceFile> &file) {
        if (hash != m_wanted || !std::exchange(m_fetching, false))
            return;
        if (!file) {
            explain(file.error().message);
            return;
        }
        m_reader->open(*file);
        if (m_wantedQuote)
            m_reader->showQuote(*m_wantedQuote);
    });
}

void DocumentPane::explain(const QString &text)
{
    m_messageText->setText(text);
    setCurrentWidget(m_message);
}

} // namespace caveat
