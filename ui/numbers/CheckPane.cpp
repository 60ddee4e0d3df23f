#include "ui/numbers/CheckPane.h"

#include "core/appraisal/Wording.h"
#include "core/base/Literals.h"
#include "ui/common/Banner.h"
#include "ui/common/TypingSaver.h"
#include "ui/numbers/ToolPage.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QScopedValueRollback>

namespace caveat {
namespace {

constexpr auto checkNameKey = "name"_L1;

QString shortened(const QString &text)
{
    constexpr qsizetype longest = 320;
    const QString plain = text.simplified();
    return plain.size() <= longest ? plain : plain.left(longest) + u'…';
}

} // namespace

CheckPane::CheckPane(Workspace &workspace, ToolPage *page, const QString &title, const QString &purpose)
    : m_workspace(&workspace), m_page(page), m_sourceBanner(new Banner("checkSource"))
{
    QPushButton *another = button(tr("New check"), "newCheck");
    auto *header = new QGridLayout;
    header->setVerticalSpacing(2);
    header->addWidget(new Label(title, TextStyle::Heading), 0, 0);
    header->addWidget(new Label(purpose, TextStyle::Body, Tone::Muted), 1, 0);
    header->addWidget(another, 0, 1, 2, 1);
    header->setColumnStretch(0, 1);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    layout->addLayout(header);
    layout->addWidget(m_sourceBanner);
    layout->addWidget(page, 1);
    layout->addLayout(makeFooter());

    setFocusProxy(page);
    m_saveDelay.setInterval(400);
    connect(&m_saveDelay, &QTimer::timeout, this, &CheckPane::save);
    connect(another, &QPushButton::clicked, this, [this] {
        begin();
        m_page->setFocus();
    });
    connect(page, &ToolPage::changed, this, &CheckPane::followPage);
    connect(page, &ToolPage::typingEnded, this, &CheckPane::save);
    connect(&workspace, &Workspace::changed, this, &CheckPane::followWorkspace);
    connect(&workspace, &Workspace::reloaded, this, &CheckPane::followWorkspace);
    connect(&workspace, &Workspace::projectChanged, this, &CheckPane::followWorkspace);
    show({});
}

CheckPane::~CheckPane()
{
    // The fields lose the focus as they are destroyed, and must not call back then.
    m_page->disconnect(this);
    TypingSaver::commitAll(this);
    save();
}

QLayout *CheckPane::makeFooter()
{
    m_name = new QLineEdit;
    m_name->setObjectName("checkName"_L1);
    m_name->setAccessibleName(tr("Name of this check"));
    m_name->setPlaceholderText(tr("Name, such as “Table 4, test set”"));
    m_name->setFixedWidth(32 * fontMetrics().averageCharWidth() + 40);
    connect(m_name, &QLineEdit::textEdited, this, [this](const QString &name) {
        m_draft.name = name;
        noteEdit();
    });
    new TypingSaver(m_name, [this](const QString &) { save(); });

    m_state = new Label({}, TextStyle::Small, Tone::Muted);
    m_state->setObjectName("checkState"_L1);
    m_remove = button(tr("Remove check"), "removeCheck");
    connect(m_remove, &QPushButton::clicked, this, &CheckPane::remove);

    m_severity = new QComboBox;
    m_severity->setObjectName("flagSeverity"_L1);
    m_severity->setAccessibleName(tr("Severity of the flag"));
    for (const Severity severity : {Severity::Minor, Severity::Major, Severity::Critical})
        m_severity->addItem(u"%1 %2"_s.arg(symbol(severity), label(severity)));
    connect(m_severity, &QComboBox::activated, this, [this](int index) {
        m_chosenSeverity = static_cast<Severity>(index);
        refresh();
    });
    m_flag = primaryButton({}, "flagCheck");
    connect(m_flag, &QPushButton::clicked, this, &CheckPane::flag);

    auto *footer = new QHBoxLayout;
    footer->setSpacing(8);
    footer->addWidget(m_name);
    footer->addWidget(m_state, 1);
    footer->addWidget(m_remove);
    footer->addSpacing(16);
    footer->addWidget(m_severity);
    footer->addWidget(m_flag);
    return footer;
}

void CheckPane::setPaper(const PaperId &paper)
{
    if (paper == m_paper)
        return;
    save();
    m_otherDrafts.insert_or_assign(std::exchange(m_paper, paper), m_draft);
    if (const auto kept = m_otherDrafts.extract(paper)) {
        const Draft &draft = kept.mapped();
        if (draft.isUnsaved)
            show(draft);
        else
            showStored(draft.id);
        return;
    }
    CheckId latest = CheckId::create();
    if (!paper.isNull()) {
        for (const SavedCheck &check : m_workspace->paper(paper).checks.inOrder())
            latest = check.tool == m_page->tool() && storedCheck(check.id) ? check.id : latest;
    }
    showStored(latest);
}

void CheckPane::open(const CheckId &check)
{
    if (check == m_draft.id)
        return;
    save();
    showStored(check);
}

void CheckPane::begin(const QJsonObject &inputs, const Source &source)
{
    save();
    show({.inputs = inputs, .source = source, .isUnsaved = !inputs.isEmpty() || source.quote});
}

void CheckPane::hideEvent(QHideEvent *event)
{
    save();
    QWidget::hideEvent(event);
}

/// Only the user's own checks on the latest round are theirs to change.
std::optional<SavedCheck> CheckPane::storedCheck(const CheckId &id) const
{
    const SavedCheck *check = m_paper.isNull() ? nullptr : m_workspace->paper(m_paper).checks.find(id);
    return check && check->review == m_workspace->review(m_paper) ? std::optional(*check) : std::nullopt;
}

/// A flag has the id of its check, so that a second click updates it.
const Remark *CheckPane::storedFlag() const
{
    return m_paper.isNull() ? nullptr : m_workspace->paper(m_paper).remarks.find(RemarkId{m_draft.id.value});
}

std::optional<SavedCheck> CheckPane::currentCheck() const
{
    std::optional<SavedCheck> check = m_page->outcome();
    if (!check || m_paper.isNull())
        return std::nullopt;
    check->id = m_draft.id;
    check->review = m_workspace->review(m_paper);
    check->quote = m_draft.source.quote;
    check->position = m_stored ? m_stored->position : m_workspace->paper(m_paper).checks.nextPosition();
    if (const QString name = m_draft.name.simplified(); !name.isEmpty()) {
        check->inputs[checkNameKey] = name;
        check->title = tr("%1: %2").arg(name, check->title);
    }
    return check;
}

std::optional<Remark> CheckPane::currentFlag() const
{
    const std::optional<SavedCheck> check = currentCheck();
    if (!check)
        return std::nullopt;
    const Remark *stored = storedFlag();
    Remark remark = stored ? *stored
                           : Remark{.id = {check->id.value},
                                    .review = check->review,
                                    .severity = m_page->concern().value_or(Severity::Minor),
                                    .position = m_workspace->paper(m_paper).remarks.nextPosition()};
    remark.severity = m_chosenSeverity.value_or(remark.severity);
    remark.title = check->title;
    remark.detail = check->sentence;
    remark.working = check->working;
    if (check->quote)
        remark.quotes = withQuotes(remark.quotes, {*check->quote});
    return remark;
}

void CheckPane::show(const Draft &draft)
{
    m_saveDelay.stop();
    m_draft = draft;
    m_stored = storedCheck(draft.id);
    m_restored = draft.inputs;
    m_chosenSeverity.reset();
    {
        const QScopedValueRollback restoring(m_isRestoring, true);
        m_name->setText(draft.name);
        m_page->restore(draft.inputs);
    }
    m_draft.inputs = m_page->inputs();
    save();
    refresh();
    emit shownCheckChanged();
}

void CheckPane::showStored(const CheckId &id)
{
    SavedCheck check = storedCheck(id).value_or(SavedCheck());
    const QString name = check.inputs.take(checkNameKey).toString();
    // The id of a check that was undone is kept for redo, but not that of one which has become another review's.
    const bool isAnothers = check.id.isNull() && !m_paper.isNull() && m_workspace->paper(m_paper).checks.find(id);
    show({isAnothers ? CheckId::create() : id, check.inputs, name, {check.quote}});
}

void CheckPane::followWorkspace()
{
    if (storedCheck(m_draft.id) != m_stored)
        showStored(m_draft.id);
    else
        refresh();
}

void CheckPane::followPage()
{
    if (m_isRestoring)
        return;
    const QJsonObject before = std::exchange(m_draft.inputs, m_page->inputs());
    if (m_draft.inputs != before && m_draft.inputs != m_restored)
        return noteEdit();
    if (m_draft.isUnsaved)
        m_saveDelay.start();
    refresh();
}

void CheckPane::noteEdit()
{
    m_restored.reset();
    m_draft.source.caution.clear();
    m_draft.isUnsaved = true;
    // Not restarted by later keys, or steady typing would never be stored.
    if (!m_saveDelay.isActive())
        m_saveDelay.start();
    refresh();
}

void CheckPane::save()
{
    m_saveDelay.stop();
    if (!m_workspace || m_isRestoring || !m_draft.isUnsaved || !m_draft.source.caution.isEmpty())
        return;
    if (const std::optional<SavedCheck> check = currentCheck()) {
        m_draft.isUnsaved = false;
        m_stored = check;
        m_workspace->edit(tr("check of numbers"), m_paper, *check, u"check"_s);
        refresh();
    }
}

void CheckPane::confirm()
{
    m_draft.source.caution.clear();
    save();
    refresh();
}

void CheckPane::flag()
{
    confirm();
    if (const std::optional<Remark> remark = currentFlag()) {
        m_chosenSeverity.reset();
        m_workspace->edit(tr("flag"), m_paper, *remark);
    }
}

void CheckPane::remove()
{
    if (m_stored)
        m_workspace->erase(tr("removal of a check"), m_paper, *m_stored);
}

QString CheckPane::stateText() const
{
    if (m_paper.isNull())
        return tr("Open a paper to save checks with it.");
    if (!m_draft.source.caution.isEmpty())
        return tr("Unconfirmed, and not saved.");
    if (m_page->outcome())
        return m_draft.isUnsaved ? tr("Saving…") : tr("Saved with this paper.");
    return m_stored ? tr("The last result stays saved until there is a new one.")
                    : tr("It is saved with the paper once there is a result.");
}

void CheckPane::refresh()
{
    const std::optional<Remark> remark = currentFlag();
    const Remark *stored = storedFlag();
    const bool isFlagged = stored && (!remark || *remark == *stored);
    m_state->setText(stateText());
    m_name->setEnabled(!m_paper.isNull());
    m_remove->setEnabled(m_stored.has_value());
    m_severity->setEnabled(remark.has_value());
    if (remark)
        m_severity->setCurrentIndex(static_cast<int>(remark->severity));
    m_flag->setEnabled(remark && !isFlagged);
    m_flag->setText(isFlagged ? tr("Flagged") : stored ? tr("Update the flag") : tr("Add as a flag"));
    refreshSource();
}

void CheckPane::refreshSource()
{
    const auto &[quote, caution] = m_draft.source;
    QStringList lines;
    QList<Banner::Action> actions;
    if (!caution.isEmpty())
        lines << caution;
    if (quote) {
        lines << tr("“%1”").arg(shortened(quote->text));
        actions << Banner::Action{tr("Show in the paper"), "showCheckQuote",
                                  [this] { emit quoteRequested(*m_draft.source.quote); }};
    }
    if (!caution.isEmpty() && currentCheck())
        actions << Banner::Action{tr("Confirm and save"), "confirmCheck", [this] { confirm(); }};
    const QString text = lines.join(u'\n');
    if (text.isEmpty())
        m_sourceBanner->hide();
    else if (text != m_sourceBanner->text() || m_sourceBanner->isHidden() || !caution.isEmpty())
        m_sourceBanner->state(caution.isEmpty() ? Tone::Muted : Tone::Query, text, actions);
}

} // namespace caveat
