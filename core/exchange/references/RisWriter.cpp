#include "core/exchange/references/RisWriter.h"

#include "core/appraisal/Tags.h"
#include "core/appraisal/Wording.h"

#include <QRegularExpression>

namespace caveat {

QByteArray risOf(const QList<Paper> &papers)
{
    static const QRegularExpression pageRange(QStringLiteral("^(\\w+) ?[-–]+ ?(\\w+)$"));
    QByteArray bytes;
    const auto add = [&bytes](const char *tag, const QString &value) {
        if (const QByteArray line = value.simplified().toUtf8(); !line.isEmpty())
            bytes.append(tag).append("  - ").append(line).append("\r\n");
    };
    for (const Paper &paper : papers) {
        const Citation &citation = paper.citation;
        const Publication &publication = paper.publication;
        bytes += "TY  - JOUR\r\n";
        add("TI", citation.doi.isEmpty() ? displayTitle(citation) : citation.title);
        for (const QString &author : citation.authors)
            add("AU", author);
        add("PY", citation.year ? QString::number(*citation.year) : QString());
        add("T2", citation.journal);
        add("VL", publication.volume);
        add("IS", publication.issue);
        const QRegularExpressionMatch range = pageRange.match(publication.pages);
        add("SP", range.hasMatch() ? range.captured(1) : publication.pages);
        add("EP", range.captured(2));
        add("DO", citation.doi);
        add("PM", publication.pmid);
        add("AB", publication.abstract);
        for (const QString &keyword : publication.keywords + tagNames(paper))
            add("KW", keyword);
        bytes += "ER  - \r\n\r\n";
    }
    return bytes;
}

} // namespace caveat
