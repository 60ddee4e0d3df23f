#pragma once

#include "core/base/Expected.h"

#include <QStringList>

namespace caveat {

// Each takes the words after its own name. A failure is printed by `main`, which then exits non-zero.
/// Takes all the words, since it has no name.
Expected<> runWindow(const QStringList &words);
Expected<> runChecklists(const QStringList &words);
Expected<> runImport(const QStringList &words);
Expected<> runExport(const QStringList &words);
Expected<> runList(const QStringList &words);
Expected<> runAnswer(const QStringList &words);
Expected<> runSummary(const QStringList &words);
Expected<> runReport(const QStringList &words);
Expected<> runShare(const QStringList &words);
Expected<> runMerge(const QStringList &words);
Expected<> runNumbers(const QStringList &words);
Expected<> runScreen(const QStringList &words);

} // namespace caveat
