#include "core/workspace/WordIndex.h"

#include "core/exchange/references/FieldText.h"

#include <QSet>

namespace caveat {

QStringList searchWords(const QString &text)
{
    const auto standsAlone = [](QChar c) { return c.unicode() >= 0x3040 && c.unicode() < 0xa000; };
    const auto endsWord = [&](QChar c) { return standsAlone(c) || !(c.isLetterOrNumber() || c.isMark()); };
    QSet<QStringView> spellings;
    for (auto start = text.begin(); start != text.end();) {
        const auto end = std::find_if(start, text.end(), endsWord);
        if (end != start || standsAlone(*start))
            spellings.insert({start, std::max(end, start + 1)});
        start = std::max(end, start + 1);
    }
    QStringList words;
    for (const QStringView spelling : std::as_const(spellings))
        words << matchingKey(spelling.toString());
    words.removeAll(QString());
    return words;
}

void WordIndex::put(const PaperId &paper, TextSource source, const QString &text)
{
    const QStringList words = searchWords(text);
    const size_t textHash = qHash(text);
    const QMutexLocker lock(&m_mutex);
    const auto number = static_cast<int>(m_entries.size());
    if (const auto [current, isFirst] = m_currentEntries.try_emplace({paper, source}, number); !isFirst) {
        if (m_entries.at(current->second).textHash == textHash)
            return;
        // Left in the lists of its words, since taking it out would mean keeping every text.
        m_entries.at(std::exchange(current->second, number)).isCurrent = false;
    }
    if (!m_paperNumbers.contains(paper)) {
        m_paperNumbers.insert(paper, static_cast<int>(m_papers.size()));
        m_papers << paper;
    }
    m_entries.push_back({m_paperNumbers.value(paper), source, textHash});
    for (const QString &word : words)
        m_entriesByWord[word].push_back(number);
}

SearchHits WordIndex::search(const QString &query) const
{
    const QStringList words = searchWords(query);
    const QMutexLocker lock(&m_mutex);
    std::vector<int> wordsFound(m_papers.size());
    std::vector<TextSources> sources(m_papers.size());
    for (int done = 0; done < words.size(); ++done) {
        std::vector<char> holdsWord(m_entries.size());
        for (auto word = m_entriesByWord.lower_bound(words.at(done));
             word != m_entriesByWord.end() && word->first.startsWith(words.at(done)); ++word) {
            for (const int entry : word->second)
                holdsWord[entry] = 1;
        }
        for (size_t i = 0; i < m_entries.size(); ++i) {
            if (const Entry &entry = m_entries[i]; holdsWord[i] && entry.isCurrent && wordsFound[entry.paper] >= done) {
                wordsFound[entry.paper] = done + 1;
                sources[entry.paper] |= entry.source;
            }
        }
    }
    SearchHits hits;
    for (qsizetype paper = 0; paper < m_papers.size(); ++paper) {
        if (wordsFound[paper] == words.size())
            hits.insert(m_papers.at(paper), sources[paper]);
    }
    return hits;
}

} // namespace caveat
