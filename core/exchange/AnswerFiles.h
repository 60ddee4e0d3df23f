#pragma once

#include "core/base/Expected.h"
#include "core/exchange/AnswerTables.h"

class QIODevice;

// Each writes rows as they come, so that a project of any size can be exported.
namespace caveat {

/// Passes on tables with no rows, and then the rows of each paper.
using AnswerSource = std::function<Expected<>(const std::function<void(const AnswerTables &)> &)>;

/// The table of answers alone.
Expected<> writeAnswersCsv(QIODevice &file, const AnswerSource &source);
/// A sheet for each table.
Expected<> writeAnswersXlsx(QIODevice &file, const AnswerSource &source);
/// With each answer's quotes inside it.
Expected<> writeAnswersJson(QIODevice &file, const AnswerSource &source);

} // namespace caveat
