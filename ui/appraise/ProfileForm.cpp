#include "ui/appraise/ProfileForm.h"

#include "core/base/Literals.h"
#include "ui/common/Parts.h"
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
    grid->addLayout(makeChoices(tr("Works on"), &Profile::data), 0, 0);
    grid->addLayout(makeChoices(tr("Predicts"), &Profile::tasks), 0, 1);
    grid->addLayout(makeChoices(tr("The study"), &Profile::stages), 1, 0, 1, 2);

    QVBoxLayout *layout = column(this);
    layout->addWidget(caption(tr("About the study")));
    layout->addWidget(line);
    layout->addLayout(grid);
    layout->addWidget(new Label(tr("Optional. Ticking these switches off questions that cannot apply."),
                                TextStyle::Small, Tone::Muted));
}

template <typename Enum>
QLayout *ProfileForm::makeChoices(const QString &heading, std::set<Enum> Profile::*field)
{
    QVBoxLayout *choices = column(nullptr, 1);
    choices->addWidget(new Label(heading, TextStyle::Small, Tone::Muted));
    for (int i = 0; i < std::ssize(enumNames<Enum>); ++i) {
        const auto value = static_cast<Enum>(i);
        auto *box = new QCheckBox(label(value));
        box->setObjectName("profile-"_L1 + nameOf(value));
        choices->addWidget(box);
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
    choices->addStretch();
    return choices;
}

} // namespace caveat
