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
        append(character, 0);
}

void FoldedText::append(QChar character, int offset)
{
    if (character.unicode() < 128) {
        appendKey(character.toLower(), offset, false);
    } else if (character.category() != QChar::Symbol_Modifier) { // an accent that is drawn apart from its letter
        const bool raised = character.decompositionTag() == QChar::Super;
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
    qsizetype length = 0;
    for (const PageText &page : std::as_const(m_pages))
        length += page.characters.size();
    m_body.text.keys.reserve(length);
    m_body.text.origins.reserve(length);

    for (const PageText &page : std::as_const(m_pages)) {
        for (Index *index : {&m_body, &m_furniture})
            index->pageStarts << index->text.keys.size();
        for (const PageText::Line &line : page.lines) {
            FoldedText &text = line.furniture ? m_furniture.text : m_body.text;
            for (int offset = line.begin; offset <= line.end; ++offset)
                text.append(page.characters[offset], offset);
        }
        const QStringView body = QStringView(m_body.text.keys).sliced(m_body.pageStarts.last());
        m_pagesWithWords += std::ranges::any_of(body, [](QChar key) { return key.isLetter(); });
    }
}

QList<TextRange> TextSearch::find(const QString &words, qsizetype limit) const
{
    const FoldedText wanted(words);
    QList<TextRange> inFurniture = m_furniture.find(wanted, limit);
    inFurniture.removeIf([this](const TextRange &range) {
        const QList<LinePart> lines = linesOf(m_pages, range);
        return lines.isEmpty() || !lines.first().line->furniture; // it runs from one such line into another
    });
    QList<TextRange> hits;
    std::ranges::merge(m_body.find(wanted, limit), inFurniture, std::back_inserter(hits), {}, &TextRange::begin,
                       &TextRange::begin);
    return hits.mid(0, limit);
}

QList<TextRange> TextSearch::Index::find(const FoldedText &wanted, qsizetype limit) const
{
    const qsizetype length = wanted.keys.size();
    // Otherwise "ROC" would be found in "for occlusion".
    const auto keepsWordsApart = [&](qsizetype start) {
        for (qsizetype index = 1; index < length; ++index) {
            if (text.origins[start + index].gap == FoldedText::Gap::Space
                && wanted.origins[index].gap == FoldedText::Gap::None)
                return false;
        }
        return true;
    };
    QList<TextRange> hits;
    qsizetype start = length == 0 ? -1 : text.keys.indexOf(wanted.keys);
    while (start >= 0 && hits.size() < limit) {
        const bool hit = keepsWordsApart(start);
        if (hit)
            hits << rangeOf(start, start + length);
        start = text.keys.indexOf(wanted.keys, start + (hit ? length : 1));
    }
    return hits;
}

TextRange TextSearch::Index::rangeOf(qsizetype begin, qsizetype end) const
{
    const auto pageOf = [this](qsizetype index) {
        return int(std::ranges::upper_bound(pageStarts, index) - pageStarts.begin()) - 1;
    };
    return {{pageOf(begin), text.origins[begin].offset}, {pageOf(end - 1), text.origins[end - 1].offset + 1}};
}

} // namespace caveat
