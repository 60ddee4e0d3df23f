#include "core/evidence/Evidence.h"

#include "core/base/Files.h"
#include "core/base/Literals.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace caveat {

Evidence findEvidence(const QList<Document> &documents)
{
    const bool hasText = std::ranges::any_of(documents, &Document::hasText);
    Evidence evidence;
    for (const QJsonValue &topic : QJsonDocument::fromJson(resource(u"topics/topics.json"_s)).array()) {
        const QStringList words = topic["words"_L1].toVariant().toStringList();
        TopicEvidence &found = evidence[{topic["id"_L1].toString()}];
        for (const Document &document : documents) {
            for (qsizetype i = 0; i < document.sentences.size() && found.passages.size() < 3; ++i) {
                const Sentence &sentence = document.sentences[i];
                const auto holds = [&](const QString &word) {
                    return sentence.text.contains(word, Qt::CaseInsensitive);
                };
                if (sentence.section != SectionKind::References && std::ranges::any_of(words, holds))
                    found.passages << Passage{document.quote(i), sentence.section, sentence.heading};
            }
        }
        if (!hasText)
            found.status = TopicStatus::NoText;
        else if (!found.passages.isEmpty())
            found.status = TopicStatus::Stated;
    }
    return evidence;
}

} // namespace caveat
