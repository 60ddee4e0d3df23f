#include "ui/appraise/ProfileForm.h"

#include "core/base/Literals.h"
#include "ui/appraise/Parts.h"
#include "ui/common/TypingSaver.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLineEdit>

namespace caveat {

ProfileForm::ProfileForm(Walkthrough &walkthrough) : m_walkthrough(walkthrough)
{
    auto *line = new QLineEdit;
    line->setObjectName("studyLine"_L1);
    line->setAccessibleName(tr("The study in one line"));
    line->setPlaceholderText(tr("The study in one line: who, predicting what, from what"));
    auto *saver = new TypingSaver(line, [this](const QString &typed) {
        Profile profile = m_walkthrough.paper().profile;
        profile.studyLine = typed.trimmed();
        m_walkthrough.workspace().edit(tr("typing"), m_walkthrough.paper().id, profile, u"studyLine"_s);
    });
    connect(&walkthrough, &Walkthrough::aboutToMove, saver, &TypingSaver::commit);
    connect(&walkthrough, &Walkthrough::changed, saver,
            [this, saver] { saver->show(m_walkthrough.paper().profile.studyLine); });

    auto *grid = new QGridLayout;
    grid->setVerticalSpacing(1);
    addChoices(grid, 0, tr("Works on"), &Profile::data);
    addChoices(grid, 1, tr("Predicts"), &Profile::tasks);
    addChoices(grid, 2, tr("The study"), &Profile::stages);

    QVBoxLayout *layout = column(this);
    layout->addWidget(caption(tr("About the study")));
    layout->addWidget(line);
    layout->addLayout(grid);
    layout->addWidget(new Label(tr("Optional. Ticking these switches off questions that cannot apply."),
                                TextStyle::Small, Tone::Muted));
}

template <typename Enum>
void ProfileForm::addChoices(QGridLayout *grid, int gridColumn, const QString &heading, std::set<Enum> Profile::*field)
{
    grid->addWidget(new Label(heading, TextStyle::Small, Tone::Muted), 0, gridColumn);
    for (int i = 0; i < std::ssize(enumNames<Enum>); ++i) {
        const auto value = static_cast<Enum>(i);
        auto *box = new QCheckBox(label(value));
        box->setObjectName("profile-"_L1 + nameOf(value));
        grid->addWidget(box, i + 1, gridColumn);
        connect(box, &QCheckBox::clicked, this, [this, field, value](bool ticked) {
            Profile profile = m_walkthrough.paper().profile;
            if (ticked)
                (profile.*field).insert(value);
            else
                (profile.*field).erase(value);
            m_walkthrough.workspace().edit(tr("profile"), m_walkthrough.paper().id, profile);
        });
        connect(&m_walkthrough, &Walkthrough::changed, box,
                [this, box, field, value] { box->setChecked((m_walkthrough.paper().profile.*field).contains(value)); });
    }
}

} // namespace caveat
