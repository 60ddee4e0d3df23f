#pragma once

#include "core/base/Ids.h"

#include <QFlags>
#include <QHash>
#include <QMutex>

#include <map>

namespace caveat {

enum class TextSource { Citation = 1, Abstract = 2, Notes = 4, Documents = 8 };
using TextSources = QFlags<TextSource>;

/// For each paper found, where some of the words are.
using SearchHits = QHash<PaperId, TextSources>;

/// The words of a text, without case or accents. Each Chinese or Japanese character counts as a word.
QStringList searchWords(const QString &text);

/// Which papers hold which words. Safe to fill on one thread while another searches.
class WordIndex
{
public:
    /// Replaces what the paper had from that source.
    void put(const PaperId &paper, TextSource source, const QString &text);
    /// The papers that have, for every word of the query, a word that begins with it.
    SearchHits search(const QString &query) const;

private:
    struct Entry
    {
        int paper = 0;
        TextSource source = TextSource::Citation;
        size_t textHash = 0;
        bool isCurrent = true;
    };

    mutable QMutex m_mutex;
    QList<PaperId> m_papers;
    QHash<PaperId, int> m_paperNumbers;
    std::vector<Entry> m_entries;
    std::map<std::pair<PaperId, TextSource>, int> m_currentEntries;
    std::map<QString, std::vector<int>> m_entriesByWord;
};

} // namespace caveat
