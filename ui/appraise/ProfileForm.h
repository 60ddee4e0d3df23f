#pragma once

#include "core/workspace/Walkthrough.h"

#include <QWidget>

namespace caveat {

/// The study in a line, and the few facts that switch questions off.
class ProfileForm : public QWidget
{
    Q_OBJECT

public:
    explicit ProfileForm(Walkthrough &walkthrough);

private:
    template <typename Enum>
    QLayout *makeChoices(const QString &heading, std::set<Enum> Profile::*field);

    Walkthrough &m_walkthrough;
};

} // namespace caveat
