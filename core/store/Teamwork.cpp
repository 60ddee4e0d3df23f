#include "core/store/Teamwork.h"

#include "core/base/Tr.h"

namespace caveat {

int MergeReport::answers() const
{
    int total = 0;
    for (const Contribution &contribution : contributions)
        total += contribution.answers;
    return total;
}

QList<Reviewer> MergeReport::reviewers() const
{
    QList<Reviewer> all;
    for (const Contribution &contribution : contributions)
        all << contribution.reviewer;
    return all;
}

QStringList describe(const MergeReport &report)
{
    QStringList lines;
    if (report.matchedPapers > 0)
        lines << Tr::tr("%n paper(s) already in this project.", nullptr, report.matchedPapers);
    if (report.papersInRemoved > 0)
        lines << Tr::tr("You have removed %n of them from the library; restore them to see the work.", nullptr,
                        report.papersInRemoved);
    if (report.newPapers > 0)
        lines << Tr::tr("%n paper(s) new to this project.", nullptr, report.newPapers);
    if (report.changes == 0)
        lines << Tr::tr("Nothing is new: this project already has all of this work.");
    if (report.conflicts > 0)
        lines << Tr::tr("%n answer(s) changed in two places. Both versions are kept until someone chooses.", nullptr,
                        report.conflicts);
    if (report.removalsLeftOut > 0)
        lines << Tr::tr("%n removal(s) of a paper, document or result not taken over.", nullptr,
                        report.removalsLeftOut);
    if (report.privateNotesLeftOut > 0)
        lines << Tr::tr("%n private note(s) of other people left out.", nullptr, report.privateNotesLeftOut);
    return lines;
}

QString describe(const MergeReport::Contribution &contribution)
{
    if (contribution.answers == 0)
        return Tr::tr("no new answers");
    return Tr::tr("%1 on %2")
        .arg(Tr::tr("%n new or changed answer(s)", nullptr, contribution.answers),
             Tr::tr("%n paper(s)", nullptr, contribution.papers));
}

} // namespace caveat
