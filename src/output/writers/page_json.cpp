#include "output/writers/page_json.h"

#include <cmath>
#include <unordered_map>

#include "output/text/json.h"
#include "output/writers/appender.h"
#include "output/writers/scene.h"
#include "support/byte_search.h"

namespace graph {
namespace {

bool is_note(const Picture::Line& line) {
  return line.kind == Picture::Line::Kind::annotation || line.kind == Picture::Line::Kind::fault;
}

/// Whether a row goes on from the row above only because their line was too long.
bool is_wrapped(const Row& row) {
  if (!row.is_continuation || row.text.empty()) return false;
  const auto start = static_cast<std::size_t>(row.text.data() - row.line.text.data());
  return row.line.text[start - 1] != '\n';
}

bool is_plain_in_json(std::string_view text) {
  return !holds_byte(text,
                     [](auto c, auto) { return (c < ' ') | (c > '~') | (c == '"') | (c == '\\'); });
}

/// `is_plain` says that the piece is known to need no escape.
void put_piece(const Piece& piece, bool is_plain, Appender& out) {
  if (piece.token != nullptr) out.put("[");
  if (is_plain) {
    out.put("\"");
    out.put(piece.text);
    out.put("\"");
  } else {
    out.put(json_string(piece.text));
  }
  if (piece.token == nullptr) return;
  out.put(",\"");
  out.put(name_of(piece.token->kind));
  out.put("\"");
  if (piece.token->target != Picture::none) {
    out.put(",");
    out.put(piece.token->target);
  }
  out.put("]");
}

/// Pieces of code are most of a page, so they do not go through Json one by one.
void append_pieces(const Row& row, std::string& json) {
  const bool is_plain = is_plain_in_json(row.text);
  Appender out(json);
  out.put("[");
  for (const Piece& piece : row.pieces) {
    if (&piece != row.pieces.data()) out.put(",");
    put_piece(piece, is_plain, out);
  }
  out.put("]");
}

class PageWriter {
 public:
  PageWriter(const Picture& picture, Json& json)
      : picture_(picture), scene_(picture), json_(json) {}

  void write() {
    constexpr std::array kinds = {"flow", "tree", "calls"};
    const layout::Layout& layout = scene_.layout();
    json_.key("kind").string(picture_.is_list() ? "list"
                                                : kinds[static_cast<std::size_t>(picture_.kind)]);
    put_length("width", layout.size.width);
    put_length("height", layout.size.height);
    json_.key("remarks").array([&] {
      const std::string_view graph_kind = picture_.list_entry.graph_kind;
      if (!graph_kind.empty() && !picture_.is_list()) json_.string(graph_kind);
      for (const std::string& note : picture_.notes) json_.string(note);
    });
    put_strings("faults", picture_.faults);
    put_each("parameters", picture_.parameters,
             [&](const auto& parameter) { put_parameter(parameter.first, parameter.second); });
    put_each("loops", layout.loops, [&](const layout::Box& box) { put_box(box); });
    put_each("naturalLoops", picture_.loops,
             [&](const ListedLoop& each) { json_.object([&] { write_loop(each); }); });
    if (!picture_.excerpts.empty())
      put_each("sources", picture_.excerpts,
               [&](const SourceExcerpt& excerpt) { put_excerpt(excerpt); });
    put_each("blocks", picture_.nodes.ids(),
             [&](NodeId id) { json_.object([&] { write_node(id); }); });
    put_each("edges", picture_.edges,
             [&](const Picture::Edge& edge) { json_.object([&] { write_edge(edge); }); });
    put_each("captions", scene_.captions(),
             [&](const Scene::Caption& caption) { json_.array([&] { write_caption(caption); }); });
    if (picture_.links) write_links(*picture_.links);
    put_strings("globals", picture_.globals);
    put_strings("files", files_);
  }

 private:
  void put_each(std::string_view key, const auto& items, auto put) {
    json_.key(key).array([&] {
      for (const auto& item : items) put(item);
    });
  }

  void put_strings(std::string_view key, const auto& texts) {
    put_each(key, texts, [&](std::string_view text) { json_.string(text); });
  }

  void put_if_any(std::string_view key, std::string_view text) {
    if (!text.empty()) json_.key(key).string(text);
  }

  void put_lengths(std::initializer_list<Length> lengths) {
    for (const Length length : lengths) json_.number(static_cast<std::size_t>(length));
  }

  void put_length(std::string_view key, Length length) {
    json_.key(key);
    put_lengths({length});
  }

  void put_box(const layout::Box& box) {
    json_.array([&] { put_lengths({box.x, box.y, box.width, box.height}); });
  }

  void put_parameter(std::string_view name, std::uint32_t value) {
    json_.array([&] {
      json_.string(name);
      json_.string(name_of(CodeToken::Kind::value));
      json_.number(value);
    });
  }

  void put_file(std::string_view file) {
    const auto [entry, is_new] = file_numbers_.try_emplace(file, files_.size());
    if (is_new) files_.push_back(file);
    json_.number(entry->second);
  }

  void put_place(const SourcePlace& place) {
    json_.array([&] {
      put_file(place.file);
      json_.number(place.line);
      json_.number(place.column);
    });
  }

  void put_excerpt(const SourceExcerpt& excerpt) {
    json_.array([&] {
      put_file(excerpt.file);
      json_.number(excerpt.first_line);
      json_.array([&] {
        for (const std::string& line : excerpt.lines) json_.string(line);
      });
    });
  }

  void write_places(std::span<const SourcePlace> chain) {
    if (chain.empty()) return;
    json_.key("at");
    put_place(chain.back());
    if (chain.size() == 1) return;
    json_.key("inlined").array([&] {
      std::for_each(chain.rbegin() + 1, chain.rend(),
                    [&](const SourcePlace& place) { put_place(place); });
    });
  }

  template <class Ids>
  void put_ids(const Ids& ids) {
    json_.array([&] {
      for (const auto id : ids) json_.id(id);
    });
  }

  void write_links(const ValueLinks& links) {
    const auto put_lists = [&](std::string_view key, const auto& lists) {
      put_each(key, lists, [&](const auto& ids) { put_ids(ids); });
    };
    json_.key("flow").object([&] {
      put_lists("live", links.live_runs);
      put_lists("definers", links.definers);
      const Adjacency<dataflow::VertexId> needs(links.dependences.vertex_count,
                                                links.dependences.sure, Direction::backward);
      put_each("needs", needs.nodes(), [&](dataflow::VertexId id) { put_ids(needs[id]); });
      put_each("mayNeed", links.dependences.doubtful, [&](const auto& arc) {
        put_ids(std::array{arc.to, arc.from});
      });
    });
  }

  void write_loop(const ListedLoop& listed) {
    json_.key("header").id(listed.loop.header);
    json_.key("depth").number(listed.loop.depth);
    json_.key("blocks").number(listed.loop.size);
    if (listed.place.line != 0) write_places({&listed.place, 1});
  }

  void write_row(const Row& row) {
    pieces_.clear();
    append_pieces(row, pieces_);
    json_.key("text").raw(pieces_);
    put_if_any("look", classes_of(row.line.all_marks()));
    if (is_wrapped(row)) json_.key("wraps").boolean(true);
    if (is_note(row.line)) json_.key("isNote").boolean(true);
    if (row.line.detail == no_id<DetailId>) return;
    const Picture::Detail& detail = picture_.details[row.line.detail];
    write_places(picture_.places[detail.places]);
    if (picture_.links && !row.is_continuation) json_.key("id").id(detail.instruction);
    if (detail.defines != Picture::none && !row.is_continuation)
      json_.key("defines").number(detail.defines);
  }

  void write_node(NodeId id) {
    const Picture::Node& node = picture_.nodes[id];
    json_.key("name").string(node.heading.substr(0, node.heading.find('\n')));
    json_.key("box");
    put_box(scene_.layout().nodes[id]);
    put_strings("head", rows_of(node.heading));
    put_if_any("look", classes_of(node.marks));
    if (node.immediate_dominator != no_id<NodeId>) json_.key("idom").id(node.immediate_dominator);
    if (node.key != Picture::none) json_.key("key").number(node.key);
    if (node.frequency) json_.key("frequency").real(*node.frequency);
    if (node.rarity != Rarity::none)
      json_.key("rare").string(node.rarity == Rarity::cold ? "cold" : "unwind");
    put_if_any("symbol", node.symbol);
    json_.key("rows").array([&] {
      for_each_row(picture_, node, [&](const Row& row) { json_.object([&] { write_row(row); }); });
    });
  }

  void write_edge(const Picture::Edge& edge) {
    json_.key("from").id(edge.from);
    json_.key("to").id(edge.to);
    put_each("points", scene_.route_of(edge).points, [&](layout::Point point) {
      put_lengths({point.x, point.y});
    });
    put_if_any("look", scene_.classes_of(edge));
    put_if_any("title", scene_.describe(edge));
    if (!edge.weight) return;
    json_.key("width").real(scene_.stroke_width(edge));
    json_.key("share").real(std::round(10000.0 * *edge.weight) / 100);
  }

  void write_caption(const Scene::Caption& caption) {
    put_lengths({caption.baseline.x, caption.baseline.y});
    json_.string(caption.text);
    json_.string(caption.css_class);
  }

  const Picture& picture_;
  Scene scene_;
  Json& json_;
  std::string pieces_;  // of the row that is being written
  std::vector<std::string_view> files_;
  std::unordered_map<std::string_view, std::size_t> file_numbers_;
};

}  // namespace

void append_page_json(const Picture& picture, std::string& out) {
  std::string data;
  data.reserve(192 * (picture.lines.size() + picture.edges.size()) + 1024);
  Json json(data);
  json.object([&] { PageWriter(picture, json).write(); });
  // Within a script only '<' can start what ends it, and JSON has that only in strings.
  std::string_view rest = data;
  for (std::size_t at = 0; (at = rest.find('<')) != std::string_view::npos;
       rest.remove_prefix(at + 1))
    out.append(rest.substr(0, at)).append("\\u003c");
  out.append(rest);
}

}  // namespace graph
