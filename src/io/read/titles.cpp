#include "io/read/titles.h"

#include <unordered_map>

#include "io/read/cells.h"

namespace sudoku {
namespace {

enum class Sense : uint8_t {
  kSure,     // the phrase means nothing else
  kTwofold,  // it is also a level, a symmetry or a program
  kCommon,   // an everyday word, which counts only alone or beside another name
};

struct RuleName {
  std::string title;
  NamedRules rules = 0;
  Sense sense = Sense::kSure;
};

// Null if the phrase, which is in lower case and has no spaces or hyphens, names no rule.
const RuleName* findRuleName(std::string phrase) {
  static const auto kByPhrase = [] {
    using enum Sense;
    std::unordered_map<std::string, RuleName> all;
    // A rule that we lack is called by its own phrase.
    const auto add = [&](Sense sense, const char* phrases, std::string_view title = "",
                         NamedRules rules = 0) {
      for (const std::string_view each : splitWords(phrases, " "))
        all["-"_re.replacedIn(lowerCase(each), "")] = {
            title.empty() ? formatted("{} Sudoku", each) : std::string(title), rules, sense};
    };
    add(kTwofold, "diagonal diag", "Sudoku X", kDiagonalsRule);
    add(kCommon, "x diagonale", "Sudoku X", kDiagonalsRule);
    add(kSure, "windoku", "Windoku", kWindowsRule);
    add(kCommon, "window hyper nrc", "Windoku", kWindowsRule);
    add(kSure, "windokux", "Windoku X", kWindowsRule | kDiagonalsRule);
    add(kSure, "killercage sumdoku", kKillerName);
    add(kTwofold, "killer", kKillerName);
    add(kCommon, "cage", kKillerName);
    add(kSure, "jigsaw squiggly nonomino", kJigsawName);
    add(kCommon, "irregular", kJigsawName);
    add(kSure, "maindiagonal onediagonal singlediagonal positivediagonal negativediagonal",
        "Single-diagonal Sudoku");
    add(kSure,
        "Anti-diagonal Anti-king Anti-knight Anti-queen Between-line Center-dot Centre-dot "
        "Disjoint Even-odd Extra-region Futoshiki Girandola Kropki Little-killer Non-consecutive "
        "Odd-even Renban Thermo Thermometer Whisper");
    add(kTwofold, "Greater-than King-move Knight Samurai");
    add(kCommon,
        "Argyle Arrow Asterisk Clone Comparison Consecutive Even Inequalities Inequality King Odd "
        "Palindrome Parity Quadruple Sandwich XV");
    return all;
  }();
  if (phrase.size() > 2 && phrase.ends_with('s') && !kByPhrase.contains(phrase)) phrase.pop_back();
  return kByPhrase.contains(phrase) ? &kByPhrase.at(phrase) : nullptr;
}

constexpr std::string_view kPlainWords = "classic plain standard regular ordinary vanilla";

// These neither name a rule nor make a sentence of a title.
constexpr std::string_view kFillers =
    "a an the this is it has with and or for of s sudoku puzzle grid board variant rule rules "
    "constraint constraints apply normal default basic none x row rows col cols column columns box "
    "boxes block blocks subgrid subgrids mini hexadoku traditional original simple "
    "easy medium hard expert both two high wide";

constexpr int kMostWordsBefore = 2;  // a name that has more other words before it is only mentioned
constexpr size_t kMostWordsInAList = 7;  // with more, a list of rules is prose

// Where words stand decides how much they must say to state a rule.
enum class Context : uint8_t {
  kValue,  // of a member or a column that is about something else
  kTitle,
  kRuleName,  // where a rule is expected, so that no name has a second meaning
};

// In lower case, even those of "isAntiKnight2" and "hypersudoku".
std::vector<std::string> wordsIn(std::string_view text) {
  std::vector<std::string> words;
  for (
      const std::string_view word :
      R"(\d+|(?i:sudoku)|[A-Za-z](?:(?!sudoku)[a-z]){1,40}|[a-z]|(?:(?!SUDOKU)[A-Z](?![a-z])){1,40})"_re
          .allIn(text))
    words.push_back(lowerCase(word));
  return words;
}

// The words round a name may show that it speaks of the pattern of the givens, a technique, a blank
// or a size.
bool meansSomethingElse(std::string_view before, std::string_view word, std::string_view after) {
  return R"(symmetr\w* diag|diag\w* \w*symmetr| x ((wing|chain|cycle|blank)s?|empty)$|\d x \d)"_re
      .isIn(formatted("{} {} {}", before, word, after));
}

// Adds what a clause claims, and returns how many of its words are not known.
int readClause(std::string_view clause, Context context, Title& title) {
  const std::vector<std::string> words = wordsIn(clause);
  const auto wordAt = [&](size_t at) { return at < words.size() ? words[at] : " "; };
  const bool isAlone =
      std::ranges::count_if(words, [](auto& word) { return isLetter(word[0]); }) == 1;
  int unknown = 0;
  bool isDenied = false;
  for (size_t at = 0; at < words.size(); ++at) {
    const std::string& word = words[at];
    const std::string before = wordAt(at - 1);
    const RuleName* name = findRuleName(word + wordAt(at + 1));
    at += name ? 1 : 0;
    name = name ? name : findRuleName(word);
    const std::string after = wordAt(at + 1);
    if (!name || meansSomethingElse(before, word, after)) {
      const bool denies = isOneOf(word, "no not non without");
      const bool isFiller = isOneOf(word, kPlainWords) || isOneOf(word, kFillers);
      isDenied = denies || (isDenied && isFiller);
      title.saysPlain |= isOneOf(word, kPlainWords);
      unknown += denies || isFiller || isDigit(word[0]) ? 0 : 1;
      if (isOneOf(word, "also more next")) unknown += kMostWordsBefore;  // it is of other puzzles
      // As we write unusual boxes: "Boxes 3 high and 2 wide".
      if (word == "high") title.boxHeight = numberIn(cellOf(before));
      if (word == "wide") title.boxWidth = numberIn(cellOf(before));
      continue;
    }
    // "Sudoku Killer" may give a level, but "Killer Sudoku" does not.
    const bool isLevel = word.starts_with("killer") && after != "sudoku";
    const bool isNamed = isOneOf(before, "sudoku variant") || findRuleName(before) ||
                         isOneOf(after, "sudoku rule on true") || findRuleName(after);
    const bool isSure = name->sense == Sense::kSure || (isNamed && !isLevel) ||
                        (context == Context::kRuleName && unknown == 0) ||
                        (isAlone && name->sense == Sense::kCommon && context == Context::kTitle &&
                         !isOneOf(word, "x hyper king"));
    const bool isHint =
        name->sense == Sense::kTwofold || isAlone || isOneOf(after, "board grid puzzle");
    if (isDenied || isOneOf(after, "false off")) {
      title.saysPlain = true;
    } else if (isSure || isHint) {
      title.claims.push_back({name->title, name->rules, isSure && unknown <= kMostWordsBefore});
    }
  }
  return unknown;
}

// The value of "variant" or "rules" `isWhole`: all that it says is applied, or the puzzle is
// refused.
Title readWords(std::string_view text, Context context, bool isWhole = false) {
  Title title;
  int unknown = 0;
  for (const std::string_view clause : splitWords(text, ",;:()[]|\t"))
    unknown += readClause(clause, context, title);
  for (Claim& claim : title.claims) claim.binds &= !contains(text, "://");
  // Prose that names no rule mostly spells out the classic ones.
  const bool isProse = title.claims.empty() && splitWords(text, " ").size() > kMostWordsInAList;
  if (isWhole && unknown > 0) title.claims.push_back({excerpt(text), 0, !isProse});
  return title;
}

}  // namespace

void Title::add(const Title& more) {
  claims.insert(claims.end(), more.claims.begin(), more.claims.end());
  if (more.boxHeight > 0) boxHeight = more.boxHeight;
  if (more.boxWidth > 0) boxWidth = more.boxWidth;
  saysPlain |= more.saysPlain;
  isSetting |= more.isSetting;
}

bool names(Topic topic, std::string_view name) {
  static const Pattern kByTopic[] = {
      Pattern("(?i)puzzles?|quiz(zes)?|question|grid|board|unsolved|game|mission|problem|sudoku"),
      Pattern("(?i).*(solution|answer).*|solved.*"),
      Pattern("(?i)regions|areas|cages|killercages?|candidates"),
      Pattern("(?i).*variant|variants|rules?|ruleset|constraints"),
      Pattern("(?i).*type|kind|mode"),  // which may be a variant, or may be "daily"
      Pattern(
          "(?i)stats|steps|moves|hints|history|techniques|notes|errors|blanks|holes|empty_?cells"),
      Pattern("(?i).*id|.*(seed|hash|time).*")};
  return !name.empty() && kByTopic[static_cast<int>(topic)].matches(trimmed(name, " #%/*-\"'"));
}

Title readSetting(std::string_view name, std::string_view value) {
  value = trimmed(value.substr(0, 2 * kLongestExcerpt), " \t\"'.");
  const std::string key = R"([\W_]+)"_re.replacedIn(lowerCase(name), "");
  Title title;
  if (isOneOf(key, "boxheight boxwidth blockheight blockwidth")) {
    (key.ends_with("width") ? title.boxWidth : title.boxHeight) = numberIn(cellOf(value));
  } else if (isOneOf(value, "true yes on") || (value == "1" && key.size() > 1)) {
    title = readWords(name, Context::kRuleName);
  } else if (isOneOf(value, "false no off 0 none null") || contains(key, "symmetr")) {
    title.saysPlain =
        names(Topic::kRules, name) || readWords(name, Context::kRuleName).statesRules();
  } else if (names(Topic::kRules, name)) {
    title = readWords(value, Context::kRuleName, true);
  } else {
    title = readWords(value, names(Topic::kKind, name)    ? Context::kRuleName
                             : isOneOf(key, "title name") ? Context::kTitle
                                                          : Context::kValue);
    for (Claim& claim : title.claims)
      claim.binds &= !isOneOf(key, "difficulty level author source");
    // The name may be a title too, as in "Sudoku X: Monday".
    if (key.size() > 1 && !value.empty()) title.add(readWords(name, Context::kValue));
  }
  title.isSetting = true;
  return title;
}

Title readTitle(std::string_view text) {
  if (std::ranges::none_of(text, isLetter)) return {};
  const Words sides = splitWords(text, ":=");
  if (sides.size() < 2 || contains(text, "://")) return readWords(text, Context::kTitle);
  if (sides.size() == 2 && names(Topic::kRules, sides[0])) return readSetting(sides[0], sides[1]);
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
