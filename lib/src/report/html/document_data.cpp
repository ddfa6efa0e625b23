#include "report/html/document_data.hpp"

#include "model/document.hpp"
#include "model/word_diff.hpp"
#include "report/wording/edit_wording.hpp"
#include "report/wording/links.hpp"
#include "support/containers.hpp"
#include "support/paths.hpp"
#include "support/sequence_diff.hpp"
#include "support/text.hpp"

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>

namespace doxdiff {
namespace {

Json run_json(WordRun::Type type, std::string_view text) {
  return Json::array({static_cast<int>(type), text});
}

Json line_runs(const std::string& old_code, const std::string& new_code) {
  const Both<std::vector<std::string>> lines{split_lines(old_code), split_lines(new_code)};
  const std::vector<std::string_view> before(lines.old_.begin(), lines.old_.end());
  const std::vector<std::string_view> after(lines.new_.begin(), lines.new_.end());
  Json runs = Json::array();
  const auto add = [&](WordRun::Type type, std::span<const std::string_view> stretch) {
    for (const std::string_view line : stretch) {
      runs.push_back(run_json(type, line));
    }
  };
  walk_alignment(
      before, after,
      [&](Kept start, Kept size) {
        add(WordRun::Type::removed, std::span(before).subspan(start.before, size.before));
        add(WordRun::Type::added, std::span(after).subspan(start.after, size.after));
      },
      [&](Kept kept) { runs.push_back(run_json(WordRun::Type::kept, after[kept.after])); });
  return runs;
}

/// Words, or for code lines.
Json runs_of(const BlockPair& row) {
  const auto& [before, after] = row.blocks;
  if (!before || !after) {
    return Json::array({after ? run_json(WordRun::Type::added, after->text)
                              : run_json(WordRun::Type::removed, before->text)});
  }
  if (!row.is_edited) {
    return Json::array({run_json(WordRun::Type::kept, after->text)});
  }
  if (after->kind == BlockKind::code) {
    return line_runs(before->text, after->text);
  }
  return transformed(diff_words(before->text, after->text),
                     [](const WordRun& run) { return run_json(run.type, run.text); });
}

/// Empty where there are no bytes. A browser tells the other formats by their content.
std::string data_address(std::string_view file, const std::string& bytes) {
  namespace iterators = boost::archive::iterators;
  using Base64 =
      iterators::base64_from_binary<iterators::transform_width<std::string::const_iterator, 6, 8>>;
  const std::string type = lower_case(extension_of(file)) == "svg" ? "svg+xml" : "png";
  return bytes.empty() ? ""
                       : "data:image/" + type + ";base64," +
                             std::string(Base64(bytes.begin()), Base64(bytes.end()));
}

Json row_json(const BlockPair& row, const RenderOptions& options) {
  const Block& block = row.blocks.new_ ? *row.blocks.new_ : *row.blocks.old_;
  Json json{{"kind", to_string(block.kind)},
            {"level", block.level},
            {"edited", row.is_edited},
            {"runs", runs_of(row)}};
  for (const Side side : both_sides) {
    const std::optional<Block>& own = row.blocks[side];
    if (own && block.kind == BlockKind::image) {
      const std::string& site = side == Side::old_ ? options.old_url : options.new_url;
      json["pictures"].push_back({{"is_new", side == Side::new_},
                                  {"file", own->source},
                                  {"data", data_address(own->source, row.picture_bytes[side])},
                                  {"url", safe_link(site, own->source)}});
    }
    // Where the words are the same, it is the links that were edited.
    const bool has_other_links = row.is_edited && own && row.blocks[other(side)] &&
                                 row.blocks.old_->text == row.blocks.new_->text;
    for (const BlockLink& link :
         has_other_links ? std::span(own->links) : std::span<const BlockLink>()) {
      if (!has(row.blocks[other(side)]->links, link)) {
        const std::string target = link.target.substr(link.target.starts_with('@') ? 1 : 0);
        json["links"].push_back(
            run_json(side == Side::old_ ? WordRun::Type::removed : WordRun::Type::added,
                     link.text + " → " + target));
      }
    }
  }
  return json;
}

} // namespace

void add_documents(Json& report, const ChangeSet& changes, const RenderOptions& options) {
  Json documents = Json::array();
  for (const Change& change : changes.changes) {
    if (change.view && !change.view->rows.empty() && !change.accepted && change.kind == "page") {
      documents.push_back({{"id", change.id},
                           {"summary", change.edits.empty() ? "" : edits_in_brief(change)},
                           {"rows", transformed(change.view->rows, [&](const BlockPair& row) {
                              return row_json(row, options);
                            })}});
    }
  }
  report["documents"] = std::move(documents);
  report["replacements"] = transformed(changes.replacements, [](const Replacement& one) {
    return replacement_words(one, Markup::plain);
  });
}

} // namespace doxdiff
