#pragma once

#include "core/exchange/AnswerTables.h"
#include "core/workspace/Snapshot.h"

namespace caveat {

enum class ExportKind { Answers, Robvis, References };
template <>
inline constexpr std::array enumNames<ExportKind>{"answers", "robvis", "references"};

struct ExportRequest
{
    QString path; ///< its extension gives the format
    ExportKind kind = ExportKind::Answers;
    PrivateNotes privateNotes = PrivateNotes::LeftOut;

    // For robvis. By default: the most used checklist that has judgements; the consensus, or else the user, or else
    // whoever has rated most; and the first group of judgements that has a finished row.
    ChecklistId checklist;
    ReviewerId reviewer;
    QString group; ///< part of its name
};

/// For any thread. Writes all of the file or none, and says what it holds.
Expected<QString> exportPapers(const Snapshot &papers, const ExportRequest &request, const Operation &operation = {});

} // namespace caveat
