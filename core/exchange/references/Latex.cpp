#include "core/exchange/references/Latex.h"

#include <QHash>
#include <QSet>

namespace caveat {
namespace {

/// The combining character of an accent command, or 0.
char16_t latexAccent(QStringView command)
{
    static const QHash<QStringView, char16_t> accents{{u"`", 0x300}, {u"'", 0x301}, {u"^", 0x302}, {u"~", 0x303},
                                                      {u"=", 0x304}, {u"u", 0x306}, {u".", 0x307}, {u"\"", 0x308},
                                                      {u"r", 0x30a}, {u"H", 0x30b}, {u"v", 0x30c}, {u"d", 0x323},
                                                      {u"c", 0x327}, {u"k", 0x328}, {u"b", 0x331}, {u"t", 0x361}};
    return accents.value(command);
}

/// The character that a command stands for, or 0. Most are also written with "text" before them.
char16_t latexSymbol(QStringView command)
{
    static const QHash<QStringView, char16_t> symbols = [] {
        // Each name is followed by its character.
        constexpr QStringView table =
            u"ssß oø OØ lł LŁ aeæ AEÆ oeœ OEŒ aaå AAÅ iı jȷ dhð DHÐ djđ DJĐ thþ THÞ ngŋ S§ P¶ alphaα betaβ gammaγ "
            u"deltaδ epsilonε varepsilonε zetaζ etaη thetaθ iotaι kappaκ lambdaλ muμ nuν xiξ piπ rhoρ sigmaσ tauτ "
            u"upsilonυ phiφ varphiφ chiχ psiψ omegaω GammaΓ DeltaΔ ThetaΘ LambdaΛ XiΞ PiΠ SigmaΣ PhiΦ PsiΨ OmegaΩ "
            u"endash– emdash— quoteleft‘ quoteright’ quotesingle' quotedbl\" quotedblleft“ quotedblright” less< "
            u"greater> lt< gt> le≤ leq≤ ge≥ geq≥ pm± times× sim~ approx≈ circ° degree° cdot· periodcentered· dots… "
            u"ldots… ellipsis… registered® trademark™ copyright© backslash\\ asciitilde~ asciicircum^ underscore_ "
            u"bar| vert| slash/ ampersand& percent% dollar$ pounds£ sterling£ euro€ braceleft{ braceright} lbrace{ "
            u"rbrace} rightarrow→ to→ infty∞ prime′ ellℓ questiondown¿ exclamdown¡ guillemotleft« guillemotright» "
            u"semicolon; minus− hyphen- bullet•";
        QHash<QStringView, char16_t> made;
        for (const QStringView entry : table.split(u' '))
            made.insert(entry.chopped(1), entry.back().unicode());
        return made;
    }();
    for (const QStringView prefix : {QStringView(u"text"), QStringView(u"up")}) {
        if (command.startsWith(prefix) && symbols.contains(command.sliced(prefix.size())))
            return symbols.value(command.sliced(prefix.size()));
    }
    return symbols.value(command);
}

bool isFontSwitch(QStringView command)
{
    static const QSet<QStringView> switches{u"it",      u"em",      u"bf",    u"rm",      u"sc",
                                            u"sl",      u"tt",      u"sf",    u"itshape", u"bfseries",
                                            u"scshape", u"upshape", u"relax", u"protect", u"small"};
    return switches.contains(command);
}

class LatexText
{
public:
    explicit LatexText(QStringView latex) : m_rest(latex) { m_text.reserve(latex.size()); }

    QString convert()
    {
        while (!m_rest.isEmpty()) {
            if (take(u"\\"))
                command();
            else if (!punctuation())
                put(takeCharacter());
        }
        return m_text.normalized(QString::NormalizationForm_C);
    }

private:
    bool take(QStringView start)
    {
        if (m_rest.front() != start.front() || !m_rest.startsWith(start))
            return false;
        m_rest = m_rest.sliced(start.size());
        return true;
    }

    QChar takeCharacter() { return std::exchange(m_rest, m_rest.sliced(1)).front(); }

    void put(QChar character)
    {
        if (m_accent && character.isSpace())
            return;
        // LaTeX takes the dot off an i before it puts an accent on.
        m_text += m_accent && character == u'ı' ? u'i' : character;
        if (m_accent)
            m_text += QChar(std::exchange(m_accent, 0));
    }

    /// Some programs write "$" and "~" as they are, so each counts as LaTeX only where it looks it.
    bool punctuation()
    {
        const QChar next = m_rest.front();
        if (next.isLetterOrNumber() || next == u' ')
            return false;
        if (m_accent && take(u"{}")) {
            m_text += m_accent == 0x303 ? u'~' : m_accent == 0x302 ? u'^' : u'\'';
            m_accent = 0;
            return true;
        }
        if (next == u'$' && (m_inFormula || opensFormula())) {
            m_inFormula = !m_inFormula;
            return take(u"$");
        }
        if (next == u'{' || next == u'}' || (m_inFormula && (next == u'^' || next == u'_')))
            return !takeCharacter().isNull();
        static constexpr std::array<std::pair<QStringView, char16_t>, 4> ligatures{
            {{u"---", u'—'}, {u"--", u'–'}, {u"``", u'“'}, {u"''", u'”'}}};
        for (const auto &[written, printed] : ligatures) {
            if (take(written)) {
                put(printed);
                return true;
            }
        }
        if (!m_text.isEmpty() && !m_text.back().isSpace() && m_text.back() != u'(' && take(u"~")) {
            put(u' ');
            return true;
        }
        return false;
    }

    bool opensFormula() const
    {
        const QStringView near = m_rest.mid(1, 200);
        const qsizetype close = near.indexOf(u'$');
        if (close < 0)
            return false;
        const QStringView inside = near.first(close);
        const bool isPrice =
            !inside.isEmpty() && inside.front().isDigit() && close + 1 < near.size() && near.at(close + 1).isDigit();
        return !isPrice && (!inside.contains(u' ') || std::ranges::any_of(inside, [](QChar c) {
            return QStringView(u"\\^_=<>").contains(c);
        }));
    }

    void command()
    {
        if (m_rest.isEmpty())
            return;
        const auto isLetter = [](QChar c) { return c.unicode() < 0x80 && c.isLetter(); };
        const qsizetype letters = std::ranges::find_if_not(m_rest, isLetter) - m_rest.begin();
        const QStringView name = m_rest.first(std::max<qsizetype>(letters, 1));
        m_rest = m_rest.sliced(name.size());
        const bool hasArgument = m_rest.startsWith(u'{') && !m_rest.startsWith(u"{}");

        if (const char16_t accent = latexAccent(name)) {
            m_accent = accent;
        } else if (const char16_t symbol = latexSymbol(name)) {
            put(symbol);
            // The space only ends the name of a letter, as in "Stra\ss e".
            if (name.size() <= 2 && QChar::isLetter(symbol) && symbol < 0x370 && m_rest.startsWith(u' '))
                takeCharacter();
        } else if (letters == 0) {
            if (!QStringView(u"-/!()").contains(name))
                put(QStringView(u"\\,;:").contains(name) ? u' ' : name.front());
        } else if (!hasArgument && !isFontSwitch(name)) {
            m_text += name;
        } else if (m_rest.startsWith(u' ')) {
            takeCharacter();
        }
    }

    QStringView m_rest;
    QString m_text;
    char16_t m_accent = 0; ///< waiting for its letter
    bool m_inFormula = false;
};

} // namespace

QString textOfLatex(QStringView latex)
{
    return LatexText(latex).convert();
}

} // namespace caveat
