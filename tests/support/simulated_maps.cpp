#include "support/simulated_maps.hpp"

#include "doxygen/page_names.hpp"
#include "support/containers.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

#include <deque>
#include <set>
#include <utility>

namespace doxdiff::test {
namespace {

/// The standard distributions differ between libraries, and seeds must not.
std::size_t below(std::mt19937& random, std::size_t limit) {
  return random() % limit;
}

void add_once(std::mt19937& random, std::vector<std::string>& includes, const std::string& name) {
  if (!has(includes, name)) {
    includes.insert(
        includes.begin() + static_cast<std::ptrdiff_t>(below(random, includes.size() + 1)), name);
  }
}

/// Namesakes get the path below the folder that they share.
std::string page_of(const Project& project, const std::string& path) {
  std::string_view shared = directory_of(path);
  for (const auto& other : project) {
    while (base_name(other.first) == base_name(path) && !other.first.starts_with(shared)) {
      shared = directory_of(shared.substr(0, shared.size() - 1));
    }
  }
  return encode_page_name(path.substr(shared.size()), NameCase::kept);
}

class Picture {
public:
  Picture(const Project& project, const Project& links, const DrawingOptions& options,
          const std::string& root)
      : m_project(project), m_links(links), m_options(options) {
    discover(root, 0);
    choose_visible();
    mention(0);
    rank(0);
  }

  bool is_drawn() const {
    return m_boxes.size() > 1 && m_boxes[0].next.size() < m_options.most_nodes;
  }

  std::string map() const {
    std::string text =
        "<map id=\"" + m_boxes[0].name + "\" name=\"" + m_boxes[0].name + "\">\n" + area(0);
    std::set<std::size_t> written{0};
    for (const std::size_t from : m_mentioned) {
      for (const std::size_t to : m_mentioned) {
        if (has(m_boxes[from].next, to)) {
          text += written.insert(to).second ? area(to) : "";
          text += m_options.style == MapStyle::boxes_and_edges
                      ? R"(<area shape="poly" id="edge1_)" + id(from) + "_" + id(to) +
                            "\" coords=\"1,1,2,2\"/>\n"
                      : "";
        }
      }
    }
    return text + "</map>\n";
  }

private:
  struct Box {
    std::string name;
    std::size_t distance = 0;
    std::vector<std::size_t> next;
    bool visible = false;
    std::size_t row = 0;
  };

  /// As in Doxygen, a shorter way to a box does not shorten the way to what lies under it.
  std::size_t discover(const std::string& name, std::size_t distance) {
    const auto [entry, added] = m_places.try_emplace(name, m_boxes.size());
    const std::size_t place = entry->second;
    if (!added) {
      m_boxes[place].distance = std::min(m_boxes[place].distance, distance);
      return place;
    }
    m_boxes.push_back({name, distance});
    for (const std::string& linked :
         m_links.contains(name) ? m_links.at(name) : std::vector<std::string>()) {
      const std::size_t child = discover(linked, distance + 1);
      m_boxes[place].next.push_back(child);
    }
    return place;
  }

  void choose_visible() {
    std::size_t left = m_options.most_nodes;
    for (std::deque<std::size_t> queue{0}; !queue.empty() && left > 0; queue.pop_front()) {
      Box& box = m_boxes[queue.front()];
      if (!box.visible && box.distance <= m_options.deepest) {
        box.visible = true;
        --left;
        queue.insert(queue.end(), box.next.begin(), box.next.end());
      }
    }
  }

  void mention(std::size_t place) {
    if (m_boxes[place].visible && !has(m_mentioned, place)) {
      m_mentioned.push_back(place);
      for (const std::size_t child : m_boxes[place].next) {
        mention(child);
      }
    }
  }

  /// dot breaks cycles by a search of its own; this one goes against Doxygen's order on purpose.
  void rank(std::size_t root) {
    std::vector<std::size_t> finished;
    std::set<std::size_t> seen;
    const std::function<void(std::size_t)> visit = [&](std::size_t place) {
      if (m_boxes[place].visible && seen.insert(place).second) {
        std::for_each(m_boxes[place].next.rbegin(), m_boxes[place].next.rend(), visit);
        finished.insert(finished.begin(), place);
      }
    };
    visit(root);
    for (std::size_t i = 0; i < finished.size(); ++i) {
      for (std::size_t above = 0; above < i; ++above) {
        Box& box = m_boxes[finished[i]];
        if (has(m_boxes[finished[above]].next, finished[i]) || has(box.next, finished[above])) {
          box.row = std::max(box.row, m_boxes[finished[above]].row + 1);
        }
      }
    }
  }

  std::string id(std::size_t place) const {
    if (m_options.style == MapStyle::boxes_and_edges) {
      return "Node0" + short_name(static_cast<int>(place) + 1).substr(1);
    }
    return "node" + std::to_string(std::ranges::find(m_mentioned, place) - m_mentioned.begin() + 1);
  }

  std::string area(std::size_t place) const {
    const Box& box = m_boxes[place];
    const bool linked = place > 0 && m_project.contains(box.name);
    if (!linked && m_options.style == MapStyle::linked_boxes_only) {
      return {};
    }
    const std::vector corners{std::to_string(100 * place), std::to_string(75 * box.row),
                              std::to_string(100 * place + 80), std::to_string(75 * box.row + 27)};
    return R"(<area shape="rect" id=")" + id(place) +
           (linked ? "\" href=\"$" + page_of(m_project, box.name) + ".html" : "") +
           R"(" title=" " alt="" coords=")" + join(corners, ",") + "\"/>\n";
  }

  const Project& m_project;
  const Project& m_links;
  const DrawingOptions& m_options;
  std::vector<Box> m_boxes;
  std::map<std::string, std::size_t> m_places;
  std::vector<std::size_t> m_mentioned;
};

} // namespace

Project random_project(std::mt19937& random) {
  std::vector<std::string> headers;
  for (std::size_t i = 0, size = 10 + below(random, 20); i < size; ++i) {
    const std::string name = "/h" + std::to_string(i) + ".h";
    add_once(random, headers, "lib/part" + std::to_string(below(random, 3)) + name);
    if (below(random, 10) == 0) {
      add_once(random, headers, "lib/twin" + name);
    }
  }
  Project project;
  for (std::size_t i = 0; i < headers.size(); ++i) {
    std::vector<std::string>& includes = project[headers[i]];
    for (std::size_t count = below(random, 4); count > 0 && i + 1 < headers.size(); --count) {
      add_once(random, includes, headers[i + 1 + below(random, headers.size() - i - 1)]);
    }
    for (std::size_t count = below(random, 3); count > 0; --count) {
      add_once(random, includes, "system" + std::to_string(below(random, 4)));
    }
    if (i > 0 && below(random, 8) == 0) {
      add_once(random, includes, headers[below(random, i)]);
    }
    add_once(random, project["src/s" + std::to_string(i % 5) + ".cpp"],
             headers[below(random, 1 + i / 2)]);
  }
  return project;
}

Project edited(std::mt19937& random, const Project& project) {
  Project result = project;
  const auto any_header = [&] {
    const auto count =
        static_cast<std::size_t>(std::distance(result.begin(), result.lower_bound("src/")));
    return std::next(result.begin(), static_cast<std::ptrdiff_t>(below(random, count)))->first;
  };
  const std::string gone = any_header();
  result.erase(gone);
  for (auto& file : result) {
    std::erase_if(file.second,
                  [&](const std::string& name) { return name == gone || below(random, 16) == 0; });
  }
  for (const std::string& fresh :
       {std::string("lib/part0/fresh.h"), "lib/late/" + std::string(base_name(any_header()))}) {
    const std::string includer = any_header();
    if (base_name(fresh) != base_name(gone)) {
      result[fresh] =
          below(random, 2) == 0 ? std::vector{any_header()} : std::vector<std::string>();
      add_once(random, result[includer], fresh);
    }
  }
  for (int i = 0; i < 4; ++i) {
    const std::string includer = any_header();
    add_once(random, result[includer], any_header());
  }
  return result;
}

Project parse_project(const std::string& text) {
  Project project;
  for (const std::string_view line : split(text, '\n')) {
    const std::vector<std::string_view> words = split(line, ' ');
    project[std::string(words.front())] = {words.begin() + 1, words.end()};
  }
  return project;
}

std::map<std::string, std::string> draw_maps(const Project& project,
                                             const DrawingOptions& options) {
  Project includers;
  for (const auto& [path, includes] : project) {
    for (const std::string& name : includes) {
      includers[name].push_back(path);
    }
  }
  std::map<std::string, std::string> maps;
  for (const auto& file : project) {
    for (const Project* links : {&project, &std::as_const(includers)}) {
      if (const Picture picture(project, *links, options, file.first); picture.is_drawn()) {
        maps[page_of(project, file.first) +
             (links == &project ? "__incl.map" : "__dep__incl.map")] = picture.map();
      }
    }
  }
  return maps;
}

} // namespace doxdiff::test
