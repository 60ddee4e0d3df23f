#include "ui/revision/Assessment.h"

#include "core/base/Literals.h"
#include "core/report/FollowUps.h"
#include "ui/common/Parts.h"
#include "ui/common/TypingSaver.h"

#include <QPlainTextEdit>
#include <QPushButton>
#include <QShortcut>

namespace caveat {

QString symbolOf(std::optional<Resolution> resolution)
{
    return resolution ? QString(u"✓◐✗"_s.at(int(*resolution))) : u"○"_s;
}

Assessment::Assessment() : m_next(primaryButton({}, "nextPoint"))
{
    auto *choices = new QHBoxLayout;
    const std::array keys{Qt::Key_R, Qt::Key_P, Qt::Key_N};
    for (const Resolution resolution : {Resolution::Resolved, Resolution::Partly, Resolution::Unresolved}) {
        const QKeySequence key(keys.at(size_t(resolution)));
        QPushButton *choice = button(tr("%1 %2 (%3)").arg(symbolOf(resolution), label(resolution), key.toString()),
                                     enumNames<Resolution>.at(size_t(resolution)));
        choice->setCheckable(true);
        choice->setMinimumSize(fontMetrics().height() * QSize(11, 2));
        new QShortcut(key, choice, choice, &QPushButton::click);
        connect(choice, &QPushButton::clicked, this, [this, resolution](bool checked) {
            m_note->commit();
            FollowUp followUp = m_followUp;
            followUp.resolution = checked ? std::optional(resolution) : std::nullopt;
            emit chosen(followUp);
        });
        m_choices.emplace(resolution, choice);
        choices->addWidget(choice);
    }
    choices->addStretch();
    m_next->setMinimumSize(fontMetrics().height() * QSize(8, 2));
    choices->addWidget(m_next);
    connect(m_next, &QPushButton::clicked, this, &Assessment::nextWanted);
    new QShortcut(Qt::CTRL | Qt::Key_Return, this, this, &Assessment::nextWanted);

    auto *field = new QPlainTextEdit;
    field->setObjectName("followUpNote"_L1);
    field->setAccessibleName(tr("Note to the authors"));
    field->setPlaceholderText(
        tr("Note to the authors: what was done, and what is still needed. It goes into the report."));
    field->setFixedHeight(fontMetrics().height() * 9 / 2);
    m_note = new TypingSaver(field, [this](const QString &text) {
        FollowUp followUp = m_followUp;
        followUp.note = text;
        emit typed(followUp);
    });

    QVBoxLayout *layout = column(this, 8);
    layout->addWidget(caption(tr("Your assessment")));
    layout->addWidget(field);
    layout->addLayout(choices);
}

void Assessment::showFollowUp(const FollowUp &followUp, bool isLast)
{
    m_followUp = followUp;
    for (const auto &[resolution, choice] : m_choices) {
        const bool current = followUp.resolution == resolution;
        QFont face = font();
        face.setBold(current);
        choice->setFont(face);
        choice->setChecked(current);
    }
    m_note->show(followUp.note);
    m_next->setText(isLast ? tr("To the report →") : tr("Next point →"));
}

} // namespace caveat
