#pragma once

#include <QStringList>

namespace caveat {

/// The people in one cell of a table, whichever way the database joins them.
QStringList splitNames(const QString &cell);

/// "Griffin DK" as "Griffin, DK", without a database's id after it. Empty for "et al." and the like.
QString tidyName(const QString &name);

/// Of "de la Fuente, R", "de la Fuente R." or "Ricardo de la Fuente".
QString familyName(const QString &name);

} // namespace caveat
