#include "io/read/titles.h"

#include <unordered_map>

#include "base/formatted.h"
#include "io/read/cells.h"

namespace sudoku {
namespace {

using Words = std::vector<std::string_view>;

// A phrase is written without its spaces, hyphens and plural.
struct RuleName {
  std::string_view title;
  NamedRules rules;
  std::string_view sure;     // phrases that mean nothing else
  std::string_view twofold;  // those that are also a level, a symmetry or a program
  std::string_view common;   // everyday words, which count only alone or beside another name
};

constexpr RuleName kRuleNames[] = {
    {"Sudoku X", kDiagonalsRule, "", "diagonal diag", "x diagonale"},
    {"Windoku", kWindowsRule, "windoku", "", "window hyper nrc"},
    {"Windoku X", kWindowsRule | kDiagonalsRule, "windokux", "", ""},
    {kKillerName, 0, "killercage sumdoku", "killer", "cage"},
    {kJigsawName, 0, "jigsaw squiggly nonomino", "", "irregular"},
    {"Anti-diagonal Sudoku", 0, "antidiagonal", "", ""},
    {"Single-diagonal Sudoku", 0,
     "maindiagonal onediagonal singlediagonal positivediagonal negativediagonal", "", ""},
    {"Anti-king Sudoku", 0, "antiking", "kingmove", "king"},
    {"Anti-knight Sudoku", 0, "antiknight", "knight", ""},
    {"Anti-queen Sudoku", 0, "antiqueen", "", ""},
    {"Argyle Sudoku", 0, "", "", "argyle"},
    {"Arrow Sudoku", 0, "", "", "arrow"},
    {"Asterisk Sudoku", 0, "", "", "asterisk"},
    {"Between-lines Sudoku", 0, "betweenline", "", ""},
    {"Clone Sudoku", 0, "", "", "clone"},
    {"Consecutive Sudoku", 0, "", "", "consecutive"},
    {"Disjoint-groups Sudoku", 0, "disjoint", "", ""},
    {"Even-odd Sudoku", 0, "evenodd oddeven", "", "even odd parity"},
    {"Extra-regions Sudoku", 0, "extraregion girandola centerdot centredot", "", ""},
    {"German Whispers Sudoku", 0, "whisper", "", ""},
    {"Greater-than Sudoku", 0, "futoshiki", "greaterthan", "inequality inequalitie comparison"},
    {"Kropki Sudoku", 0, "kropki", "", ""},
    {"Little Killer Sudoku", 0, "littlekiller", "", ""},
    {"Non-consecutive Sudoku", 0, "nonconsecutive", "", ""},
    {"Palindrome Sudoku", 0, "", "", "palindrome"},
    {"Quadruple Sudoku", 0, "", "", "quadruple"},
    {"Renban Sudoku", 0, "renban", "", ""},
    {"Samurai Sudoku", 0, "", "samurai", ""},
    {"Sandwich Sudoku", 0, "", "", "sandwich"},
    {"Thermo Sudoku", 0, "thermo thermometer", "", ""},
    {"XV Sudoku", 0, "", "", "xv"},
};

constexpr std::string_view kPlainWords = "classic plain standard regular ordinary vanilla";

// These neither name a rule nor make a sentence of a title.
constexpr std::string_view kFillers =
    "a an the this is it has with and or for of s sudoku puzzle grid board variant rule rules "
    "constraint constraints apply normal default basic none x row rows col cols column columns box "
    "boxes block blocks subgrid subgrids mini hexadoku traditional original simple "
    "easy medium hard expert both two high wide";

// A name that has more other words than this before it is only mentioned.
constexpr int kMostWordsBefore = 2;

// With more words than this, a list of rules is prose.
constexpr size_t kMostWordsInAList = 7;

// Where words stand decides how much they must say to state a rule.
enum class Context : uint8_t {
  kValue,  // of a member or a column that is about something else
  kTitle,
  kRuleName,  // where a rule is expected, so that no name has a second meaning
};

enum class Sense : uint8_t { kSure, kTwofold, kCommon };

struct Match {
  const RuleName* name = nullptr;
  Sense sense = Sense::kCommon;
};

Match findName(std::string_view phrase) {
  static const auto kByPhrase = [] {
    std::unordered_map<std::string_view, Match> byPhrase;
    for (const RuleName& name : kRuleNames) {
      for (auto each : splitWords(name.sure, " ")) byPhrase[each] = {&name, Sense::kSure};
      for (auto each : splitWords(name.twofold, " ")) byPhrase[each] = {&name, Sense::kTwofold};
      for (auto each : splitWords(name.common, " ")) byPhrase[each] = {&name, Sense::kCommon};
    }
    return byPhrase;
  }();
  if (phrase.size() > 2 && phrase.ends_with('s')) phrase.remove_suffix(1);
  const auto found = kByPhrase.find(phrase);
  return found == kByPhrase.end() ? Match() : found->second;
}

// In lower case, with spaces between the words, even those of "isAntiKnight2" and "hypersudoku".
std::string spelledOut(std::string_view text) {
  std::string words;
  for (size_t at = 0; at < text.size(); ++at) {
    const char before = at > 0 ? text[at - 1] : ' ';
    const bool startsWord =
        isDigit(text[at]) != isDigit(before) ||
        (isUpper(text[at]) && (isLower(before) || (at + 1 < text.size() && isLower(text[at + 1]))));
    if (startsWord) words += ' ';
    words += isLetter(text[at]) || isDigit(text[at]) ? text[at] : ' ';
  }
  words = lowerCase(words);
  for (size_t at = 0; (at = words.find("sudoku", at)) < words.size(); at += 7)
    words.replace(at, 6, " sudoku ");
  return words;
}

// The words before and after a name may show that it speaks of a size, a technique, a blank or the
// pattern of the givens.
bool meansSomethingElse(std::string_view word, std::string_view before, std::string_view after) {
  if (word.starts_with("diag")) return contains(before, "symmetr") || contains(after, "symmetr");
  return word == "x" &&
         (isOneOf(after, "wing wings chain chains cycle cycles blank blanks empty") ||
          (isDigit(before[0]) && isDigit(after[0])));
}

// Adds what a clause claims, and returns how many of its words are not known.
int readClause(std::string_view clause, Context context, Title& title) {
  const std::string text = spelledOut(clause);
  const Words words = splitWords(text, " ");
  const auto wordAt = [&](size_t at) { return at < words.size() ? words[at] : " "; };
  const size_t wordCount =
      std::ranges::count_if(words, [](auto word) { return isLetter(word[0]); });
  int unknown = 0;
  bool isDenied = false;
  for (size_t at = 0; at < words.size(); ++at) {
    const std::string_view word = words[at];
    const std::string_view before = wordAt(at - 1);
    const Match pair = findName(std::string(word).append(wordAt(at + 1)));
    const auto [name, sense] = pair.name ? pair : findName(word);
    at += pair.name ? 1 : 0;
    const std::string_view after = wordAt(at + 1);
    if (!name || meansSomethingElse(word, before, after)) {
      const bool denies = isOneOf(word, "no not non without");
      const bool isPlain = isOneOf(word, kPlainWords);
      const bool isFiller = isPlain || isOneOf(word, kFillers);
      isDenied = denies || (isDenied && isFiller);
      title.saysPlain |= isPlain;
      unknown += denies || isFiller || isDigit(word[0]) ? 0 : 1;
      if (isOneOf(word, "also more next")) unknown += kMostWordsBefore;  // it is of other puzzles
      // As we write unusual boxes: "Boxes 3 high and 2 wide".
      if (word == "high") title.boxHeight = numberIn(cellOf(before));
      if (word == "wide") title.boxWidth = numberIn(cellOf(before));
      continue;
    }
    // "Sudoku Killer" may give a level, but "Killer Sudoku" does not.
    const bool isLevel = word.starts_with("killer") && after != "sudoku";
    const bool isNamed = isOneOf(before, "sudoku variant") ||
                         isOneOf(after, "sudoku rule on true") || findName(before).name ||
                         findName(after).name;
    const bool isAlone = wordCount == 1;
    const bool isSure = sense == Sense::kSure || (context == Context::kRuleName && unknown == 0) ||
                        (isNamed && !isLevel) ||
                        (isAlone && sense == Sense::kCommon && context == Context::kTitle &&
                         !isOneOf(word, "x hyper king"));
    const bool isHint = sense == Sense::kTwofold || isAlone || isOneOf(after, "board grid puzzle");
    if (isDenied || isOneOf(after, "false off")) {
      title.saysPlain = true;
    } else if (isSure || isHint) {
      title.claims.push_back(
          {std::string(name->title), name->rules, isSure && unknown <= kMostWordsBefore});
    }
  }
  return unknown;
}

// The value of "variant" or "rules". What it says is applied whole, or the puzzle is refused.
Title readRuleList(std::string_view value) {
  Title title;
  int unknown = 0;
  for (const std::string_view clause : splitWords(value, ",;"))
    unknown += readClause(clause, Context::kRuleName, title);
  if (unknown == 0) return title;
  // Prose that names no rule mostly spells out the classic ones.
  const bool isProse = title.claims.empty() && splitWords(value, " ").size() > kMostWordsInAList;
  title.claims.push_back({excerpt(value), 0, !isProse});
  return title;
}

Title weakened(Title title) {
  for (Claim& claim : title.claims) claim.binds = false;
  return title;
}

Title readWords(std::string_view text, Context context) {
  Title title;
  for (const std::string_view clause : splitWords(text, ",;:()[]|\t"))
    readClause(clause, context, title);
  return contains(text, "://") ? weakened(title) : title;
}

}  // namespace

void Title::add(const Title& more) {
  claims.insert(claims.end(), more.claims.begin(), more.claims.end());
  if (more.boxHeight > 0) boxHeight = more.boxHeight;
  if (more.boxWidth > 0) boxWidth = more.boxWidth;
  saysPlain |= more.saysPlain;
  isSetting |= more.isSetting;
}

bool namesRuleList(std::string_view name) {
  const std::string key = lowerCase(trimmed(name, " #%/*-\"'"));
  return key.ends_with("variant") || isOneOf(key, "variants rule rules ruleset constraints");
}

bool namesKind(std::string_view name) {
  const std::string key = lowerCase(trimmed(name, " #%/*-\"'"));
  return key.ends_with("type") || isOneOf(key, "kind mode");
}

Title readSetting(std::string_view name, std::string_view value) {
  value = trimmed(value.substr(0, 2 * kLongestExcerpt), " \t\"'.");
  std::string key = spelledOut(name);
  std::erase(key, ' ');
  Title title;
  if (isOneOf(key, "boxheight boxwidth blockheight blockwidth")) {
    (key.ends_with("width") ? title.boxWidth : title.boxHeight) = numberIn(cellOf(value));
  } else if (isOneOf(value, "true yes on") || (value == "1" && key.size() > 1)) {
    title = readWords(name, Context::kRuleName);
  } else if (isOneOf(value, "false no off 0 none null") || contains(key, "symmetr")) {
    title.saysPlain = namesRuleList(name) || readWords(name, Context::kRuleName).statesRules();
  } else if (namesRuleList(name)) {
    title = readRuleList(value);
  } else {
    const Context context = namesKind(name)              ? Context::kRuleName
                            : isOneOf(key, "title name") ? Context::kTitle
                                                         : Context::kValue;
    title = readWords(value, context);
    if (isOneOf(key, "difficulty level author source")) title = weakened(title);
    // The name may be a title too, as in "Sudoku X: Monday".
    if (key.size() > 1 && !value.empty()) title.add(readWords(name, Context::kValue));
  }
  title.isSetting = true;
  return title;
}

Title readTitle(std::string_view text) {
  if (std::ranges::none_of(text, isLetter)) return {};
  const size_t sign = text.find_first_of(":=");
  if (sign == std::string_view::npos || contains(text, "://"))
    return readWords(text, Context::kTitle);
  if (namesRuleList(text.substr(0, sign)) && text.find_first_of(":=", sign + 1) > text.size())
    return readSetting(text.substr(0, sign), text.substr(sign + 1));
  // There may be several settings, and other words between them.
  const bool isTight = std::ranges::count(text, '=') > 1 && !contains(text, " =");
  Title title;
  for (const std::string_view clause : splitWords(text, isTight ? ",;() " : ",;()")) {
    const size_t end = clause.find_first_of(":=");
    const bool hasValue = end < clause.size() && !consistsOf(clause.substr(end + 1), " \t\"'");
    title.add(hasValue ? readSetting(clause.substr(0, end), clause.substr(end + 1))
                       : readWords(clause, Context::kTitle));
  }
  return title;
}

}  // namespace sudoku
