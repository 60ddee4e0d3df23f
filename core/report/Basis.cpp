#include "core/report/Basis.h"

#include "core/appraisal/Wording.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"

#include <QLocale>
#include <QRegularExpression>

namespace caveat {
namespace {

QString checklistsUsed(const Findings &findings, const QList<Sheet> &sheets)
{
    QStringList used;
    for (const Sheet &study : sheets) {
        Progress progress;
        for (const Sheet &rated : findings.ratedSheetsOf(study))
            progress += rated.progress();
        used << Tr::tr("%1 (Caveat's version %2), %3 of %4 items answered")
                    .arg(study.name(), QString::number(study.checklist().version), QString::number(progress.done),
                         QString::number(progress.total));
    }
    return used.isEmpty() ? Tr::tr("No checklist was used.") : Tr::tr("Based on: %1.").arg(used.join("; "_L1));
}

QStringList documentsUsed(const Findings &findings, const Reading &reading)
{
    constexpr qsizetype mostNamed = 4;
    const QList<Attachment> documents = findings.paper.documents(findings.review.round);
    if (documents.isEmpty())
        return {Tr::tr("No document was read in Caveat.")};
    QStringList read;
    QStringList unread;
    for (const Attachment &document : documents) {
        (reading.documentsRead.contains(document.id.document) ? read : unread)
            << (document.role == DocumentRole::Main ? Tr::tr("the main text") : clipped(document.name, 60));
    }
    const auto named = [](QStringList names) {
        if (const auto more = static_cast<int>(names.size() - mostNamed); more > 1)
            names = names.first(mostNamed) << Tr::tr("%n more file(s)", nullptr, more);
        return QLocale().createSeparatedList(names);
    };
    QStringList sentences;
    if (!read.isEmpty())
        sentences << Tr::tr("Read: %1.").arg(named(read));
    if (!unread.isEmpty())
        sentences << Tr::tr("Not opened in Caveat: %1.").arg(named(unread));
    if (documents.last().role == DocumentRole::Main)
        sentences << Tr::tr("No supplement was examined.");
    return sentences;
}

} // namespace

QString basisOf(const Findings &findings, const QList<Sheet> &sheets)
{
    const Reading reading = findings.paper.readings.valueOr(findings.review);
    QStringList sentences{checklistsUsed(findings, sheets)};
    if (!findings.result.isNull())
        sentences << Tr::tr("It concerns one result: %1.").arg(clipped(findings.resultName(findings.result), 100));
    sentences << documentsUsed(findings, reading)
              << (reading.suggestionsShown
                      ? Tr::tr("Caveat suggested passages to look at; the answers are the reviewer's.")
                      : Tr::tr("No passages were suggested to the reviewer."));
    return sentences.join(u' ');
}

QString clipped(const QString &text, qsizetype length)
{
    QString line = text.simplified();
    if (line.size() <= length)
        return line;
    // Whole sentences read better, if they are most of what there is room for.
    static const QRegularExpression sentenceEnd(uR"((?<=\w{4}|\))[.?!] (?=\p{Lu}))"_s);
    if (const qsizetype end = line.left(length + 2).lastIndexOf(sentenceEnd); end > length / 2 && end + 3 <= length)
        return line.first(end + 1) + u" …"_s;
    const qsizetype space = line.lastIndexOf(u' ', length);
    line.truncate(space > length / 2 ? space : length);
    if (line.isEmpty())
        return line;
    if (line.back().isHighSurrogate())
        line.chop(1);
    return line + u'…';
}

report::Report headedReport(const Findings &findings, const ReportRequest &request, const report::Blocks &body,
                            qsizetype longestTitle)
{
    const QString kind = describe(request.kind).name;
    const QString title = clipped(displayTitle(findings.paper.citation), longestTitle);
    const QString author = request.signature(findings);
    QStringList facts{kind, QLocale().toString(request.date, Tr::tr("d MMMM yyyy")), clipped(author, 100)};
    facts.removeAll(QString());
    const report::Blocks head{report::Paragraph{{report::strong(facts.join(u" · "_s), report::Ink::Muted)}},
                              report::Heading{0, title}};
    return {Tr::tr("%1: %2").arg(kind, title), author, request.date, head + body};
}

} // namespace caveat
