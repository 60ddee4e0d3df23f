#include "core/document/TextSearch.h"

#include "core/base/Literals.h"

#include <algorithm>

namespace caveat {

namespace {

/// The key on a keyboard that stands for a typographer's character.
QChar asTyped(QChar character)
{
    static const QString printed = u"‘’“”·øłđı"_s;
    static const QString typed = u"''\"\".oldi"_s;
    const QChar folded = character.toCaseFolded();
    const qsizetype index = printed.indexOf(folded);
    return index < 0 ? folded : typed[index];
}

bool isSpacedFreely(QChar key)
{
    return key.isSymbol() || key == u'%' || key == u'/';
}

} // namespace

FoldedText::FoldedText(QStringView text)
{
    for (const QChar character : text)
        append(character, 0, false);
}

void FoldedText::append(QChar character, int offset, bool raised)
{
    if (character.unicode() < 128) {
        appendKey(character.toLower(), offset, raised);
    } else if (character.category() != QChar::Symbol_Modifier) { // an accent that is drawn apart from its letter
        raised = raised || character.decompositionTag() == QChar::Super;
        for (const QChar part : QString(character).normalized(QString::NormalizationForm_KD)) {
            if (!part.isMark())
                appendKey(asTyped(part), offset, raised);
        }
    }
}

void FoldedText::appendKey(QChar key, int offset, bool raised)
{
    if (key.isSpace()) {
        if (m_gap == Gap::None)
            m_gap = isSpacedFreely(keys.back()) ? Gap::Loose : Gap::Space;
    } else if (isHyphen(key) || key == u'−' || key.category() == QChar::Punctuation_Dash) {
        if (m_gap == Gap::None)
            m_gap = keys.back().isDigit() ? Gap::Space : Gap::Loose;
    } else {
        keys += key;
        origins << Origin{offset, m_gap == Gap::Space && isSpacedFreely(key) ? Gap::Loose : m_gap, raised};
        m_gap = Gap::None;
    }
}

TextSearch::TextSearch(PageTexts pages) : m_pages(std::move(pages))
{
    for (const PageText &page : std::as_const(m_pages)) {
        m_pageStarts << m_text.keys.size();
        for (const PageText::Line &line : page.lines) {
            if (line.furniture)
                continue;
            for (int offset = line.begin; offset < line.end; ++offset)
                m_text.append(page.characters[offset], offset, page.glyphs[offset].raised);
            m_text.append(u' ', line.end, false);
        }
    }
    m_text.keys.squeeze();
    m_text.origins.squeeze();
}

QList<TextRange> TextSearch::find(const QString &words, qsizetype limit) const
{
    const FoldedText wanted(words);
    const qsizetype length = wanted.keys.size();
    // Otherwise "ROC" would be found in "for occlusion".
    const auto keepsWordsApart = [&](qsizetype start) {
        for (qsizetype index = 1; index < length; ++index) {
            if (m_text.origins[start + index].gap == FoldedText::Gap::Space
                && wanted.origins[index].gap == FoldedText::Gap::None)
                return false;
        }
        return true;
    };
    QList<TextRange> hits;
    qsizetype start = length == 0 ? -1 : m_text.keys.indexOf(wanted.keys);
    while (start >= 0 && hits.size() < limit) {
        const bool hit = keepsWordsApart(start);
        if (hit)
            hits << rangeOf(start, start + length);
        start = m_text.keys.indexOf(wanted.keys, start + (hit ? length : 1));
    }
    return hits;
}

TextRange TextSearch::rangeOf(qsizetype begin, qsizetype end) const
{
    const auto pageOf = [this](qsizetype index) {
        return int(std::ranges::upper_bound(m_pageStarts, index) - m_pageStarts.begin()) - 1;
    };
    return {{pageOf(begin), m_text.origins[begin].offset}, {pageOf(end - 1), m_text.origins[end - 1].offset + 1}};
}

} // namespace caveat
