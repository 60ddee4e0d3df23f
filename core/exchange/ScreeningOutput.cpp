#include "core/exchange/ScreeningOutput.h"

#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/evidence/Candidates.h"
#include "core/exchange/CsvWriter.h"
#include "core/stats/fit/FitText.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace caveat {
namespace {

/// A paper's text must not steer the terminal that shows it.
QString printable(QString text)
{
    std::ranges::replace_if(text, [](QChar c) { return c.category() == QChar::Other_Control; }, QChar(u' '));
    return text;
}

QJsonObject passageJson(const Passage &passage)
{
    const Quote &quote = passage.quote;
    QJsonObject json{{u"text"_s, quote.text},
                     {u"page"_s, quote.page ? QJsonValue(*quote.page) : QJsonValue()},
                     {u"section"_s, nameOf(passage.section)},
                     {u"heading"_s, passage.heading},
                     {u"denies"_s, passage.denies}};
    if (quote.line)
        json.insert("line"_L1, *quote.line);
    return json;
}

QJsonArray checksJson(const QList<FoundCheck> &checks)
{
    QJsonArray json;
    for (const FoundCheck &check : checks) {
        json << QJsonObject{{u"verdict"_s, nameOf(check.verdict)},
                            {u"text"_s, check.quote.text},
                            {u"page"_s, check.quote.page ? QJsonValue(*check.quote.page) : QJsonValue()},
                            {u"explanation"_s, check.explanation},
                            {u"confirmed"_s, false}};
    }
    return json;
}

QStringList checkLines(const QList<FoundCheck> &checks)
{
    QStringList lines;
    if (!checks.isEmpty())
        lines << u"  "_s + Tr::tr("Checks of reported scores (unconfirmed):");
    for (const FoundCheck &check : checks) {
        const QString verdict = verdictName(check.verdict);
        const QString heading =
            check.quote.page ? Tr::tr("%1 (page %2)").arg(verdict, QString::number(*check.quote.page)) : verdict;
        lines << u"    %1: %2"_s.arg(heading, check.explanation) << u"      “%1”"_s.arg(check.quote.text);
    }
    return lines;
}

QJsonObject screeningJson(const QString &file, const Expected<Screening> &screening)
{
    if (!screening)
        return {{u"file"_s, file}, {u"error"_s, screening.error().message}};
    QJsonObject topics;
    for (const auto [id, found] : screening->evidence.asKeyValueRange()) {
        QJsonArray passages;
        for (const Passage &passage : found.passages)
            passages << passageJson(passage);
        topics.insert(id.text, QJsonObject{{u"status"_s, nameOf(found.status)}, {u"passages"_s, passages}});
    }
    QJsonArray unreadPages;
    for (const int page : screening->unreadPages)
        unreadPages << page;
    return {{u"file"_s, file},
            {u"title"_s, screening->citation.title},
            {u"doi"_s, screening->citation.doi},
            {u"unread_pages"_s, unreadPages},
            {u"topics"_s, topics},
            {u"checks"_s, checksJson(screening->checks)}};
}

QList<CsvCell> screeningCells(const QList<Topic> &topics, const QString &file, const Expected<Screening> &screening)
{
    const Screening found = screening.value_or(Screening());
    const QString warning = found.unreadPages.isEmpty() ? QString() : unreadPagesText(file, found.unreadPages);
    QList<CsvCell> cells{file, found.citation.title, found.citation.doi,
                         screening ? warning : screening.error().message};
    for (const Topic &topic : topics)
        cells << (screening ? nameOf(found.evidence[topic.id].status) : QString());
    for (const Topic &topic : topics)
        cells << found.evidence[topic.id].passages.value(0).quote.text;
    // Failures come first, so this is the check that most needs a look.
    const FoundCheck check = found.checks.value(0);
    return cells << (found.checks.isEmpty() ? QString() : nameOf(check.verdict)) << check.explanation
                 << check.quote.text;
}

QStringList topicLines(const QList<Topic> &topics, const Evidence &evidence)
{
    QStringList denied;
    QStringList stated;
    QStringList notFound;
    for (const Topic &topic : topics) {
        const TopicEvidence found = evidence[topic.id];
        if (found.passages.isEmpty()) {
            notFound << u"    "_s + topic.name;
            continue;
        }
        const Passage &passage = found.passages.first();
        QStringList &lines = found.status == TopicStatus::Denied ? denied : stated;
        lines << u"    %1 (%2)"_s.arg(topic.name, placeOf(passage)) << u"      “%1”"_s.arg(passage.quote.text);
    }
    const auto under = [](const QString &heading, const QStringList &lines) {
        return lines.isEmpty() ? lines : QStringList{u"  "_s + heading} + lines;
    };
    return under(Tr::tr("The paper says it is not available, is future work or was not done:"), denied)
           + under(Tr::tr("No passage found:"), notFound) + under(Tr::tr("Stated:"), stated);
}

QString screeningText(const QList<Topic> &topics, const QString &file, const Expected<Screening> &screening)
{
    QStringList lines{file};
    if (screening) {
        for (const QString &line : {screening->citation.title, screening->citation.doi}) {
            if (!line.isEmpty())
                lines << u"  "_s + line;
        }
        if (!screening->unreadPages.isEmpty())
            lines << u"  "_s + unreadPagesText(file, screening->unreadPages);
        lines += screening->hasText ? checkLines(screening->checks) + topicLines(topics, screening->evidence)
                                    : QStringList{u"  "_s + Tr::tr("There is no text to search.")};
    } else {
        lines << u"  "_s + screening.error().message;
    }
    std::ranges::transform(lines, lines.begin(), printable);
    return lines.join(u'\n') + u"\n\n"_s;
}

} // namespace

QByteArray screeningHeader(ScreeningFormat format, const QList<Topic> &topics)
{
    if (format != ScreeningFormat::Csv)
        return {};
    QList<CsvCell> cells{u"file"_s, u"title"_s, u"doi"_s, u"error"_s};
    for (const QString &suffix : {QString(), u" passage"_s}) {
        for (const Topic &topic : topics)
            cells << QString(topic.id.text + suffix);
    }
    cells << u"unconfirmed check"_s << u"unconfirmed check explanation"_s << u"unconfirmed check passage"_s;
    return csvByteOrderMark.toByteArray() + csvRow(cells);
}

QByteArray screeningRecord(ScreeningFormat format, const QList<Topic> &topics, const QString &file,
                           const Expected<Screening> &screening)
{
    switch (format) {
    case ScreeningFormat::Json:
        return QJsonDocument(screeningJson(file, screening)).toJson(QJsonDocument::Compact) + '\n';
    case ScreeningFormat::Csv:
        return csvRow(screeningCells(topics, file, screening));
    case ScreeningFormat::Text:
        break;
    }
    return screeningText(topics, file, screening).toUtf8();
}

QByteArray cueListing(const QString &file, const Document &document, const CueBook &book, const QList<TopicId> &topics)
{
    const QList<QList<cues::Candidate>> candidates = cues::findCandidates({document}, book);
    QString listing;
    for (qsizetype i = 0; i < book.topics.size(); ++i) {
        if (!topics.contains(book.topics[i].id))
            continue;
        for (const cues::Candidate &candidate : candidates[i]) {
            const Sentence &sentence = document.sentences[candidate.sentence];
            const QStringList fields{printable(file),
                                     book.topics[i].id.text,
                                     QString::number(candidate.score, 'f', 1),
                                     nameOf(candidate.denies ? TopicStatus::Denied : TopicStatus::Stated),
                                     nameOf(sentence.section),
                                     printable(sentence.text),
                                     printable(candidate.cue->text)};
            listing += fields.join(u'\t') + u'\n';
        }
    }
    return listing.toUtf8();
}

} // namespace caveat
