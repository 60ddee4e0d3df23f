#include "core/appraisal/Wording.h"

#include "core/base/Literals.h"
#include "core/base/Tr.h"

#include <QLocale>

namespace caveat {
namespace {

QString flagCounts(const QList<Point> &flags)
{
    QStringList counts;
    if (const int n = countAt(flags, Severity::Critical))
        counts << Tr::tr("%n critical flag(s)", nullptr, n);
    if (const int n = countAt(flags, Severity::Major))
        counts << Tr::tr("%n major flag(s)", nullptr, n);
    if (const int n = countAt(flags, Severity::Minor))
        counts << Tr::tr("%n minor flag(s)", nullptr, n);
    return QLocale().createSeparatedList(counts);
}

} // namespace

QString label(Severity severity)
{
    const std::array labels{Tr::tr("Minor"), Tr::tr("Major"), Tr::tr("Critical")};
    return labels.at(static_cast<size_t>(severity));
}

QString symbol(Severity severity)
{
    return QString(u"●▲✖"_s.at(static_cast<int>(severity)));
}

QString querySymbol()
{
    return u"?"_s;
}

QString strengthSymbol()
{
    return u"✓"_s;
}

QString displayName(const Reviewer &reviewer)
{
    return reviewer.name.isEmpty() ? Tr::tr("Unnamed reviewer") : reviewer.name;
}

QString displayTitle(const Citation &citation)
{
    return citation.title.isEmpty() ? Tr::tr("Untitled paper") : citation.title;
}

QString byline(const Citation &citation)
{
    QStringList parts{citation.authors.size() > 2 ? Tr::tr("%1 et al.").arg(citation.authors.first())
                                                  : QLocale().createSeparatedList(citation.authors),
                      citation.journal, citation.year ? QString::number(*citation.year) : QString()};
    parts.removeAll(QString());
    return parts.join(u" · "_s);
}

QString placeOf(const Quote &quote, const Paper &paper)
{
    QStringList parts;
    const QList<Attachment> attachments = paper.attachments.inOrder();
    const auto source =
        std::ranges::find(attachments, quote.document, [](const Attachment &a) { return a.id.document; });
    if (source == attachments.end())
        parts << Tr::tr("removed document");
    else if (source->role == DocumentRole::Supplement)
        parts << source->name;
    if (quote.page)
        parts << Tr::tr("p. %1").arg(*quote.page);
    if (quote.line)
        parts << Tr::tr("line %1").arg(*quote.line);
    return parts.join(", "_L1);
}

QString headline(const Item &item, const Option &option)
{
    if (option.meaning == Meaning::Met)
        return item.strength;
    // The item's own headline is written for a plain "no", and would overstate any other answer.
    const Option *no = item.option({u"no"_s});
    if (&option == (no ? no : item.firstMeaning(Meaning::Unmet)) && !item.flag.isEmpty())
        return item.flag;
    return Tr::tr("%1: %2").arg(option.label, item.title);
}

QString shortfall(const QString &title)
{
    return Tr::tr("Falls short: %1").arg(title);
}

QString headline(const Point &point)
{
    return point.remark ? point.remark->title : headline(*point.grounds.first().item, *point.grounds.first().option);
}

QString describe(const Ground &ground)
{
    const QString item = ground.checklist->itemLabel(*ground.item);
    if (ground.resultName.isEmpty())
        return Tr::tr("%1, %2: %3").arg(ground.checklist->name, item, ground.option->label);
    return Tr::tr("%1, %2: %3 (for %4)").arg(ground.checklist->name, item, ground.option->label, ground.resultName);
}

QString judgementText(const Row &row)
{
    if (row.departsFromRule())
        return Tr::tr("%1 (the rule suggests: %2)").arg(row.chosen->label, row.suggested->label);
    if (row.chosen)
        return row.chosen->label;
    return row.suggested ? Tr::tr("%1 (suggested, not confirmed)").arg(row.suggested->label) : Tr::tr("Not judged");
}

QString overview(const Summary &summary)
{
    if (summary.progress.done == 0 && summary.flags.isEmpty() && summary.queries.isEmpty())
        return Tr::tr("Nothing has been answered yet.");

    QStringList sentences;
    if (!summary.flags.isEmpty())
        sentences << Tr::tr("%1.").arg(flagCounts(summary.flags));
    const int critical = countAt(summary.queries, Severity::Critical);
    const int others = static_cast<int>(summary.queries.size()) - critical;
    if (critical > 0)
        sentences << Tr::tr("%n critical point(s) cannot be judged.", nullptr, critical);
    if (others > 0)
        sentences << (critical > 0 ? Tr::tr("%n lesser point(s) cannot be judged.", nullptr, others)
                                   : Tr::tr("%n point(s) cannot be judged.", nullptr, others));
    if (sentences.isEmpty())
        sentences << (summary.progress.isFinished() ? Tr::tr("The answers raise no flags.")
                                                    : Tr::tr("No flags so far."));
    if (summary.criticalUnanswered > 0)
        sentences << Tr::tr("%n critical question(s) not answered yet.", nullptr, summary.criticalUnanswered);
    return sentences.join(u' ');
}

QString completeness(const Summary &summary)
{
    const Progress &progress = summary.progress;
    if (progress.total == 0)
        return summary.sheets.isEmpty() ? Tr::tr("No checklist has been started.") : Tr::tr("No item applies.");
    if (progress.isFinished())
        return Tr::tr("All %n item(s) answered.", nullptr, progress.total);
    return Tr::tr("This appraisal is not finished: %1 of %2 items answered.").arg(progress.done).arg(progress.total);
}

QString describe(const Score &score, const Checklist &checklist)
{
    const QString value = QLocale().toString(score.value, 'f', checklist.scoring->decimals);
    return score.category.isEmpty() ? Tr::tr("%1 score: %2%").arg(checklist.name, value)
                                    : Tr::tr("%1 score: %2% (%3)").arg(checklist.name, value, score.category);
}

} // namespace caveat
