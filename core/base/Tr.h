#pragma once

#include <QCoreApplication>

namespace caveat {

/// The translation context of code that has no class of its own: `Tr::tr("...")`.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(caveat::Tr)
};

} // namespace caveat
