#include "ui/library/Welcome.h"

#include "core/base/Literals.h"
#include "ui/common/Widgets.h"

#include <QPainter>
#include <QPushButton>
#include <QSvgRenderer>
#include <QVBoxLayout>

namespace caveat {
namespace {

class Logo : public QWidget
{
public:
    Logo() { setFixedSize(fontMetrics().height() * QSize(5, 5)); }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        QSvgRenderer(u":/icons/caveat.svg"_s).render(&painter, rect());
    }
};

Label *centred(const QString &text, TextStyle style, std::optional<Tone> tone = {})
{
    auto *label = new Label(text, style, tone);
    label->setAlignment(Qt::AlignHCenter);
    return label;
}

Card *welcomeStep(const QString &heading, const QString &text)
{
    auto *card = new Card;
    auto *layout = new QVBoxLayout(card);
    layout->setContentsMargins(14, 12, 14, 12);
    layout->addWidget(new Label(heading, TextStyle::Strong));
    layout->addWidget(new Label(text, TextStyle::Body, Tone::Muted));
    layout->addStretch();
    return card;
}

} // namespace

Welcome::Welcome()
{
    const int line = fontMetrics().height();
    QPushButton *open = primaryButton(tr("Open a paper"), "openPaper");
    QPushButton *sample = button(tr("Try the sample"), "trySample");
    QPushButton *noFile = button(tr("Start without a file"), "startWithoutFile");
    connect(open, &QPushButton::clicked, this, &Welcome::paperWanted);
    connect(sample, &QPushButton::clicked, this, &Welcome::sampleWanted);
    connect(noFile, &QPushButton::clicked, this, &Welcome::paperWithoutFileWanted);
    setFocusProxy(open);

    auto *buttons = new QHBoxLayout;
    buttons->addStretch();
    for (QPushButton *choice : {open, sample, noFile}) {
        choice->setMinimumSize(line * 11, line * 5 / 2);
        buttons->addWidget(choice);
    }
    buttons->addStretch();

    auto *steps = new QHBoxLayout;
    steps->setSpacing(12);
    steps->addWidget(
        welcomeStep(tr("1  Read"),
                    tr("One question at a time, with the passage that may answer it already highlighted.")),
        1);
    steps->addWidget(
        welcomeStep(tr("2  Judge"), tr("Each question says why it matters. Caveat checks the arithmetic; you decide.")),
        1);
    steps->addWidget(
        welcomeStep(tr("3  Share"), tr("Leave with red flags, quotes and page numbers, charts and a report.")), 1);

    auto *page = new QWidget;
    page->setFixedWidth(line * 48);
    auto *layout = new QVBoxLayout(page);
    layout->setSpacing(10);
    layout->addWidget(new Logo, 0, Qt::AlignHCenter);
    layout->addWidget(centred(tr("Can you trust this paper?"), TextStyle::Title));
    layout->addWidget(
        centred(tr("Caveat walks you through the appraisal of a clinical machine-learning study."), TextStyle::Body));
    layout->addSpacing(line);
    layout->addLayout(buttons);
    layout->addWidget(
        centred(tr("Or drop a PDF, Word or JATS file, or an export of references, anywhere on this window."),
                TextStyle::Body, Tone::Muted));
    layout->addSpacing(line * 2);
    layout->addLayout(steps);
    layout->addWidget(
        centred(tr("Your work is saved as you go, and nothing leaves this computer."), TextStyle::Small, Tone::Muted));

    // Centred by stretches: an aligned widget is not asked how tall its wrapped text is.
    auto *middle = new QHBoxLayout;
    middle->addStretch();
    middle->addWidget(page);
    middle->addStretch();
    auto *outer = new QVBoxLayout(this);
    outer->addStretch(2);
    outer->addLayout(middle);
    outer->addStretch(3);
}

} // namespace caveat
