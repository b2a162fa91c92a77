// The only file that includes nlohmann/json, which is slow to compile. Its own tree keeps neither
// positions nor integers past 64 bits, so this builds another from its parser's events.
#include "bril/json/tree.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <unordered_set>

#include "bril/spelling.h"
#include "support/foreign_text.h"
#include "support/source.h"
#include "support/text.h"

namespace graph::bril {
namespace {

void drop_repeated_keys(std::vector<JsonValue>& members) {
  const auto ascends = [](const JsonValue& a, const JsonValue& b) { return a.key < b.key; };
  if (std::adjacent_find(members.begin(), members.end(), std::not_fn(ascends)) == members.end())
    return;
  std::unordered_set<std::string_view> later;
  const auto is_repeated = [&](const JsonValue& m) { return !later.insert(m.key).second; };
  members.erase(members.begin(),
                std::remove_if(members.rbegin(), members.rend(), is_repeated).base());
}

class TreeBuilder {
 public:
  TreeBuilder(std::string_view text, StringPool& pool, Diagnostics& diagnostics,
              const Harvest& harvest)
      : text_(text), pool_(pool), diagnostics_(diagnostics), harvest_(harvest), open_(1) {}

  JsonValue take() { return std::move(open_[0].children[0]); }

  bool null() { return add_scalar(ValueKind::null); }
  bool boolean(bool) { return add_scalar(ValueKind::boolean); }
  bool number_integer(std::int64_t) { return add_scalar(ValueKind::integer); }
  bool number_unsigned(std::uint64_t) { return add_scalar(ValueKind::integer); }
  static bool binary(const nlohmann::json::binary_t&) { return false; }

  bool number_float(double value, const std::string& spelling) {
    if (spelling.find_first_of(".eE") == std::string::npos) return add_scalar(ValueKind::integer);
    return add({ValueKind::real, pool_.keep(shortest_real(value)), take_scalar()});
  }

  bool string(std::string& value) {
    const Word word = take_string(value);
    return add({ValueKind::string, word.text, word.span});
  }

  bool key(std::string& name) {
    key_ = take_string(name).text;
    return true;
  }

  bool start_object(std::size_t) { return open(ValueKind::object); }
  bool start_array(std::size_t) { return open(ValueKind::array); }

  bool end_object() {
    drop_repeated_keys(open_.back().children);
    return end_array();
  }

  bool end_array() {
    JsonValue closed = std::move(open_.back());
    open_.pop_back();
    closed.span.end = taken_ = next_token() + 1;
    place(std::move(closed));
    return true;
  }

  bool parse_error(std::size_t read, const std::string&, const std::exception& error) {
    const Offset place = std::min(next_token(), static_cast<Offset>(read - 1));
    diagnostics_.error("syntax", Span::at(place), "this is not JSON: {}",
                       cause(text_.substr(place), error.what()));
    return false;
  }

 private:
  static std::string cause(std::string_view rest, std::string_view what) {
    if (rest.empty()) return "it stops short; was it written to its end?";
    if (rest.starts_with("Infinity") || rest.starts_with("-Infinity") || rest.starts_with("NaN"))
      return "it has no Infinity or NaN, though Python writes them; compute one with fdiv";
    if (rest.starts_with('\'')) return "its strings need double quotes; in Python, use json.dumps";
    if (first_character(rest).code > '~') return diagnose_character(rest, "");
    const std::size_t dash = what.find(" - ");
    what.remove_prefix(dash != std::string_view::npos ? dash + 3 : what.find("] ") + 2);
    return std::string(what.substr(0, std::min(what.find("; last read"), what.find(" parsing '"))));
  }

  // The parser has accepted each token by the time it is looked for, so finding it is simple.
  static bool is_filler(char c) {
    return c == ' ' || c == '\n' || c == ',' || c == ':' || c == '\t' || c == '\r';
  }

  [[nodiscard]] Offset next_token() const {
    Offset place = taken_;
    while (place < text_.size() && is_filler(text_[place])) ++place;
    return place;
  }

  Span take_scalar() {
    const auto ends_scalar = [](char c) { return is_filler(c) || c == ']' || c == '}'; };
    const Offset begin = taken_ = next_token();
    while (taken_ < text_.size() && !ends_scalar(text_[taken_])) ++taken_;
    return {begin, taken_};
  }

  Word take_string(std::string& value) {
    const Offset begin = next_token();
    for (taken_ = begin + 1; text_[taken_] != '"'; ++taken_)
      if (text_[taken_] == '\\') ++taken_;
    const std::string_view written = slice(text_, {begin + 1, taken_++});
    return {written == value ? written : pool_.keep(value), {begin, taken_}};
  }

  bool add_scalar(ValueKind kind) {
    const Span span = take_scalar();
    return add({kind, slice(text_, span), span});
  }

  bool add(JsonValue value) {
    value.key = std::exchange(key_, {});
    place(std::move(value));
    return true;
  }

  void place(JsonValue value) {
    if (!harvest_(std::span(open_).subspan(1), value))
      open_.back().children.push_back(std::move(value));
  }

  bool open(ValueKind kind) {
    const Offset begin = next_token();
    taken_ = begin + 1;
    open_.push_back({kind, {}, {begin, taken_}, std::exchange(key_, {})});
    if (open_.size() <= max_nesting + 1) return true;
    diagnostics_.error("too-deep", open_.back().span, "JSON may nest {} deep at most", max_nesting);
    return false;
  }

  std::string_view text_;
  StringPool& pool_;
  Diagnostics& diagnostics_;
  const Harvest& harvest_;
  std::vector<JsonValue> open_;  // the first holds the document
  std::string_view key_;
  Offset taken_ = 0;
};

void print_string(std::string_view text, std::string& out) {
  const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
  if (!std::all_of(text.begin(), text.end(), is_plain)) {
    out += nlohmann::json(text).dump(-1, ' ', true);
    return;
  }
  out += '"';
  out += text;
  out += '"';
}

/// `step` is what each level adds to the indentation.
void print(const JsonValue& value, std::size_t indent, std::size_t step, std::string& out) {
  if (value.kind == ValueKind::string) return print_string(value.text, out);
  const bool is_object = value.kind == ValueKind::object;
  if (!is_object && value.kind != ValueKind::array) {
    out += value.text;
    return;
  }
  out += is_object ? '{' : '[';
  for (const JsonValue& child : value.children) {
    if (&child != value.children.data()) out += ',';
    (out += '\n').append(indent + step, ' ');
    if (is_object) {
      print_string(child.key, out);
      out += ": ";
    }
    print(child, indent + step, step, out);
  }
  if (!value.children.empty()) (out += '\n').append(indent, ' ');
  out += is_object ? '}' : ']';
}

}  // namespace

std::optional<JsonValue> parse_json_tree(std::string_view text, StringPool& pool,
                                         Diagnostics& diagnostics, const Harvest& harvest) {
  TreeBuilder builder(text, pool, diagnostics, harvest);
  if (!nlohmann::json::sax_parse(text.begin(), text.end(), &builder)) return std::nullopt;
  return builder.take();
}

void print_json_tree(const JsonValue& value, std::size_t depth, std::string& out) {
  print(value, 2 * depth, 2, out);
}

std::string squeeze_json_tree(const JsonValue& value) {
  std::string out;
  print(value, 0, 0, out);
  std::erase_if(out, [](char c) { return c == ' ' || c == '\n'; });
  return out;
}

}  // namespace graph::bril
