#include "core/document/text/Imprint.h"

#include "core/document/text/Pattern.h"

#include <QMap>

namespace caveat {

namespace {

QString trimmedDoi(QString doi)
{
    // What follows a DOI in the address of a figure, a supplement or a web page.
    static const Pattern suffix(
        R"((?i)(/full\b.*|/abstract|/pdf|/-/DC.*|/suppl.*|\.[gts]\d{3}|#.*|\?.*|&.*|doi:?|\.pdf|https?:.*|www\..*)$)");
    const auto endsLoosely = [&] {
        return QStringView(u".,;:]’”/").contains(doi.back())
               || (doi.endsWith(u')') && doi.count(u')') > doi.count(u'('));
    };
    for (int pass = 0; pass < 2; ++pass) {
        while (endsLoosely())
            doi.chop(1);
        doi = suffix.replacedIn(doi, "");
    }
    return doi;
}

QStringList doisIn(const QString &text)
{
    static const Pattern doi(R"(\b(10\.\d{4,9}/[!#-;=?-~]+))");
    // Data sets, software, funders and the copies in repositories have DOIs too.
    static const Pattern otherThing(
        R"(^10\.(5281|6084|5061|17632|13039|13026|7910|7937|24433|17605|17863|5167|3929|7892|48350)/)");
    static const Pattern otherPaper(
        R"((?i)\b(see (also|the|page|related)|(linked|related|companion|original) (article|paper|editorial|comment\w*)( can|:| at| is)|editorial comment|commentary (on|refers)|(erratum|correction) (to|for)|preprint (version|of this))\b)");
    if (!text.contains(u"10.") || !text.contains(u'/') || otherPaper.isIn(text))
        return {};
    QStringList dois;
    for (const QString &found : doi.allIn(text)) {
        const QString trimmed = trimmedDoi(found);
        if (trimmed.contains(u'/') && !trimmed.endsWith(u'-') && !trimmed.contains(u"(ISSN)")
            && !otherThing.isIn(trimmed))
            dois << trimmed;
    }
    return dois;
}

/// The DOI that the paper prints most, unless two are level.
QString doiOf(const Imprint &imprint)
{
    QMap<QString, int> votes;
    QMap<QString, QString> spellings;
    const auto count = [&](const QStringList &texts, int weight) {
        for (const QString &text : texts) {
            for (const QString &doi : doisIn(text)) {
                const bool standsAlone = text.size() < doi.size() + 30;
                votes[doi.toLower()] += weight + standsAlone;
                spellings.insert(doi.toLower(), doi);
            }
        }
    };
    count(imprint.frontMatter, 2);
    count(imprint.margins, 3);
    count(imprint.metadata, 6);

    // One that opens another is the same DOI: the longer has a web page's path, or the shorter was cut at a line's end.
    for (auto shorter = votes.begin(); shorter != votes.end(); ++shorter) {
        const auto longer = std::next(shorter);
        if (longer == votes.end() || !longer.key().startsWith(shorter.key()))
            continue;
        const bool hasPath = longer.key().at(shorter.key().size()) == u'/' && shorter.key().back().isDigit();
        const bool keepShorter = hasPath || *shorter > *longer;
        *(keepShorter ? shorter : longer) += std::exchange(*(keepShorter ? longer : shorter), 0);
    }
    const auto best = std::max_element(votes.cbegin(), votes.cend());
    return best != votes.cend() && std::count(votes.cbegin(), votes.cend(), *best) == 1 ? spellings.value(best.key())
                                                                                        : QString();
}

QString firstMatch(const Pattern &pattern, const QStringList &texts)
{
    for (const QString &text : texts) {
        if (QString found = pattern.firstIn(text); !found.isEmpty())
            return found;
    }
    return {};
}

/// Without the notes that date a copy, not the paper.
QStringList datingMargins(const Imprint &imprint)
{
    static const Pattern copied(R"((?i)downloaded|available in PMC|accessed|by guest|received|accepted)");
    QStringList margins = imprint.margins + imprint.edges;
    margins.removeDuplicates();
    margins.removeIf([](const QString &text) { return copied.isIn(text); });
    return margins;
}

std::optional<int> yearOf(const Imprint &imprint, const QStringList &margins)
{
    static const Pattern inCitation(R"(\b((?:19|20)\d\d)(?: [A-Z][a-z]+(?: \d+)? ?)?; ?\d+ ?[(:])");
    static const Pattern standingAlone(R"((?:^|[ (])((?:19[89]|20[0-4])\d)(?:[ ),;]|\.? |\.?$))");
    static const Pattern published(
        R"((?i)(?:published|posted|available online|publication date)[a-z :]{0,16}(?:\d\d?[a-z ,.]{1,12})?\b((?:19|20)\d\d)\b)");
    static const Pattern copyright(R"((?i)(?:©|copyright)[a-z ():©]{0,22}((?:19|20)\d\d)\b)");
    for (const QString &year : {firstMatch(inCitation, margins), firstMatch(standingAlone, margins),
                                firstMatch(inCitation, imprint.frontMatter), firstMatch(published, imprint.frontMatter),
                                firstMatch(copyright, imprint.frontMatter)}) {
        if (!year.isEmpty())
            return year.toInt();
    }
    return std::nullopt;
}

QString journalOf(const Imprint &imprint, const QStringList &margins)
{
    static const Pattern server(R"(\b(medRxiv|bioRxiv|arXiv)(?: preprint|:\d))");
    // A name, then a volume, a year, a DOI or the journal's web address.
    static const Pattern named(
        R"((?:^|et al\.?,? (?:/ )?|form as: |^\d+ )((?:npj|[A-Z])[A-Za-z&:\- ]{2,70}?)[.,]? ?(?:\| ?)?(?:\((?:19|20)\d\d\),? ?\d|(?:19|20)\d\d(?:[;.] ?\d|, \d| \| vol| [A-Z][a-z]+(?: \d+)? ?;)|\d+ \((?:19|20)\d\d\)|(?i:vol)(?i:ume|\.)? ?\d|\| (?:www\.|https?:)|, (?:doi:|https://doi)))");
    static const Pattern other(
        R"((?i)^(doi|page|copyright|received|accepted|published|citation|cite|january|february|march|april|may|june|july|august|september|october|november|december)\b|\bet al\b)");
    if (QString name = firstMatch(server, margins); !name.isEmpty())
        return name;
    QStringList brief = imprint.frontMatter;
    brief.removeIf([](const QString &text) { return text.size() > 160; });
    for (const QString &text : imprint.metadata + margins + brief) {
        if (QString name = named.firstIn(text).trimmed(); !name.isEmpty() && !other.isIn(name))
            return name;
    }
    return {};
}

bool isPersonsName(const QString &text)
{
    static const Pattern place(
        R"((?i)\b(universit|department|hospital|institut|school|college|cent(er|re)\b|division|faculty|laborator|medic|research|science|health|study|group|consortium|article|abstract|journal|learning|usa\b|united|author|access|the\b|of\b|for\b))");
    const QStringList words = text.split(u' ');
    const auto isNamePart = [](const QString &word) {
        const bool lettered = std::ranges::all_of(
            word, [](QChar c) { return c.isLetter() || c.isMark() || QStringView(u".-'’").contains(c); });
        return lettered && (word.front().isUpper() || word.size() <= 3 || word.contains(u'’') || word.contains(u'-'));
    };
    return words.size() >= 2 && words.last().front().isLetter() && words.size() <= 5
           && std::ranges::all_of(words, isNamePart) && text.front().isUpper() && !place.isIn(text);
}

} // namespace

void readImprint(const Imprint &imprint, Citation &citation)
{
    const QStringList margins = datingMargins(imprint);
    citation.doi = doiOf(imprint);
    citation.year = yearOf(imprint, margins);
    citation.journal = journalOf(imprint, margins);
}

QStringList authorsIn(QStringView byline)
{
    static const Pattern noise(R"(^Authors?:|\([^)]*\)|\S+@\S+|[0-9*∗†‡§¶#✉\x{FFFD}\x{E000}-\x{F8FF}])");
    static const Pattern separator(
        R"([;·•|&]|\band\b|\b(?:M\.?D|Ph\.?D|M\.?Sc?|MPH|B\.?Sc?|B\.?A|MBBS|MBChB|MBA|RN|DPhil|PharmD|DrPH|ScD|MHS|MEng|FRCP|FACC)\b\.?)");
    QStringList authors;
    qsizetype others = 0;
    for (const QString &part : separator.replacedIn(noise.replacedIn(byline, " "), ",").split(u',')) {
        const QString name = part.simplified();
        if (isPersonsName(name))
            authors << name;
        else if (name.contains(u' ') && (++others > 1 || authors.isEmpty()))
            break;
    }
    return authors;
}

bool isBanner(QStringView text)
{
    static const Pattern banner(
        R"((?i)^(original|research|review|brief|short|special|clinical|full.length|regular|open) ?(research|article|paper|investigation|report|communication|contribution|access|manuscript)s?\b.{0,45}$|^(the )?([a-z]+ ){0,3}journal (of|for)\b|^(university|universiteit|department|school|proceedings|annals|archives|frontiers) (of|in)\b|public access|author manuscript|accepted manuscript|funders group|journal pre-?proof|article in press|for peer review|research (portal|explorer|online|repository)\b|(institutional|open|digital) (repository|archive)|^this is (an?|the)\b.*(version|manuscript|file|copy|article|print)|^(running|short) (title|head)|contents lists available|journal homepage|https?://|www\.|@|©|\bdoi\b|^citation\b|^manuscript (draft|number)|^please (cite|note))");
    return banner.isIn(text);
}

QString tidyTitle(QStringView text)
{
    static const Pattern trimmings(
        R"(^(?i:(?:full |article |manuscript )?title(?: page)?) ?: ?|[ ,*∗☆★†‡✩⋆\x{FFFD}]+$)");
    return trimmings.replacedIn(text, "").simplified();
}

} // namespace caveat
