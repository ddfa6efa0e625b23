#include "cxx/names.hpp"
#include "diff/api/findings.hpp"

#include <tuple>

namespace doxdiff {

void Inspection::compare_class() {
  if (!m_new.is_class()) {
    return;
  }
  if (m_old.kind != m_new.kind && !m_old.is(Trait::keyword_unknown) &&
      !m_new.is(Trait::keyword_unknown)) {
    const bool union_involved =
        m_old.kind == SymbolKind::union_ || m_new.kind == SymbolKind::union_;
    fire(union_involved ? "kind-changed" : "class-keyword-changed",
         "now " + std::string(kind_name(m_new)) + ", was " + std::string(kind_name(m_old)));
  }
  if (differs(Trait::final_)) {
    fire(m_new.is(Trait::final_) ? "class-made-final" : "final-removed",
         m_new.is(Trait::final_) ? "now final" : "no longer final");
  }
  compare_bases();
  compare_member_order(SymbolKind::variable, "fields-reordered");
  compare_member_order(SymbolKind::function, "virtuals-reordered");
}

void Inspection::compare_bases() {
  if (!m_old.bases || !m_new.bases || m_old.bases == m_new.bases) {
    return;
  }
  const auto same_class = [&](const Base& before, const Base& after) {
    return m_types.same_type(m_symbols, Type(without_arguments(before.name)),
                             Type(without_arguments(after.name)));
  };
  const auto same_arguments = [&](const Base& before, const Base& after) {
    return before.name.ends_with('>') || after.name.ends_with('>') ||
           !differs(before.arguments, after.arguments);
  };
  // A tag file lists only the bases that it can link to.
  const auto hidden_in = [&](Side side, const Base& base) {
    return m_indexes[side].set().provenance.api == ApiSource::tag_file &&
           m_indexes[side].scope_named(base.name) == nullptr;
  };
  const auto doubt_about = [&](const Base& base) -> std::string {
    const bool is_parameter =
        any_of(m_new.template_parameters.value_or(std::vector<Parameter>()),
               [&](const Parameter& parameter) { return parameter.name == base.name; });
    return is_parameter && !m_comparison.same_reader()
               ? "Doxygen's versions and formats disagree on bases that are template parameters"
               : "";
  };
  const auto title = [](const Base& base) { return base.name + base.arguments.value_or(""); };
  std::vector<const Base*> added;
  for (const Base& base : *m_new.bases) {
    added.push_back(&base);
  }
  std::vector<const Base*> kept;
  for (const Base& before : *m_old.bases) {
    auto found = std::find_if(added.begin(), added.end(), [&](const Base* after) {
      return same_class(before, *after) && same_arguments(before, *after);
    });
    found = found != added.end() ? found
                                 : std::find_if(added.begin(), added.end(), [&](const Base* after) {
                                     return same_class(before, *after);
                                   });
    if (found == added.end()) {
      const bool still_ancestor =
          any_of(m_indexes.new_.ancestors_of(m_new),
                 [&](const Symbol* ancestor) { return ancestor->qualified_name() == before.name; });
      const bool listed_twice = any_of(kept, [&](const Base* after) {
        return same_class(before, *after) && (!after->arguments || !before.arguments);
      });
      if (!hidden_in(Side::new_, before) && !listed_twice) {
        fire(still_ancestor || before.access == Access::private_ ? "base-no-longer-direct"
                                                                 : "base-removed",
             (still_ancestor ? "derives only indirectly from " : "no longer derives from ") +
                 title(before),
             doubt_about(before));
      }
      continue;
    }
    const Base& after = **found;
    kept.push_back(*found);
    added.erase(found);
    if (!same_arguments(before, after)) {
      fire("base-arguments-changed", "derives from " + title(after) + ", was " + title(before),
           m_comparison.same_reader() ||
                   (m_new.template_parameters == std::vector<Parameter>() &&
                    !m_new.name.ends_with('>') && !m_comparison.versions_differ)
               ? ""
               : "Doxygen's versions and formats fill in a template's bases differently");
    }
    if (before.access != after.access && before.access != Access::unknown &&
        after.access != Access::unknown) {
      fire(after.access > before.access ? "base-access-reduced" : "access-widened",
           "base " + after.name + " is now " + std::string(to_string(after.access)));
    }
    if (before.is_virtual && after.is_virtual && before.is_virtual != after.is_virtual) {
      fire("base-virtuality-changed",
           "base " + after.name +
               (*after.is_virtual ? " is now virtual" : " is no longer virtual"));
    }
  }
  for (const Base* base : added) {
    if (!hidden_in(Side::old_, *base) && !any_of(*m_old.bases, [&](const Base& before) {
          return same_class(before, *base) && (!before.arguments || !base->arguments);
        })) {
      fire("base-added", "new base " + title(*base), doubt_about(*base));
    }
  }
  if (m_old.bases_ordered && m_new.bases_ordered && !std::is_sorted(kept.begin(), kept.end())) {
    fire("bases-reordered", "its bases are in another order");
  }
}

void Inspection::compare_member_order(SymbolKind kind, const std::string& rule) {
  // Only XML orders members across sections of different access.
  const bool by_line = m_indexes.old_.set().provenance.api == ApiSource::xml &&
                       m_indexes.new_.set().provenance.api == ApiSource::xml;
  const auto takes_slot = [&](const Symbol& member) {
    return member.kind == kind && member.order != 0 && !member.is(Trait::static_) &&
           !member.is(Trait::phantom) &&
           (member.files.empty() || has(m_old.files, member.files.front()) ||
            has(m_new.files, member.files.front())) &&
           !member.is(Trait::garbled) &&
           (kind == SymbolKind::variable ||
            (member.is(Trait::virtual_) && !member.is(Trait::override_)));
  };
  std::vector<SymbolPair> kept;
  const std::string new_scope = m_new.qualified_name();
  const std::string old_scope = m_old.qualified_name();
  for (const Symbol& before : m_indexes.old_.members_of(old_scope)) {
    const auto is_alike = [&](const Symbol& other) {
      return takes_slot(other) && before.parameters == other.parameters &&
             before.is(Trait::const_) == other.is(Trait::const_) &&
             (by_line || before.access == other.access);
    };
    if (!takes_slot(before)) {
      continue;
    }
    // Of two that look alike, as in the branches of an #if, nothing tells which is which.
    const std::span<const Symbol> after = m_indexes.new_.named(new_scope, before.name);
    if (count_if(after, is_alike) == 1 &&
        count_if(m_indexes.old_.named(old_scope, before.name), is_alike) == 1) {
      kept.push_back({&before, &*std::find_if(after.begin(), after.end(), is_alike)});
    }
  }
  const auto place = [&](const SymbolPair& pair) {
    return std::tuple(by_line ? Access::public_ : pair.old_->access, pair.old_->order,
                      pair.new_->order);
  };
  std::sort(kept.begin(), kept.end(),
            [&](const SymbolPair& a, const SymbolPair& b) { return place(a) < place(b); });
  const auto swapped = [&](const SymbolPair& a, const SymbolPair& b) {
    return std::get<0>(place(a)) == std::get<0>(place(b)) && a.new_->order > b.new_->order;
  };
  if (kind == SymbolKind::function &&
      std::adjacent_find(kept.begin(), kept.end(), swapped) != kept.end()) {
    // An override takes its base's slot, wherever it is declared.
    std::erase_if(kept, [&](const SymbolPair& pair) {
      return find_inherited(m_indexes, m_types, Side::new_, m_new, Side::new_, *pair.new_) !=
             nullptr;
    });
  }
  if (const auto found = std::adjacent_find(kept.begin(), kept.end(), swapped);
      found != kept.end()) {
    const bool all_private =
        found->new_->access == Access::private_ && (found + 1)->new_->access == Access::private_;
    fire(kind == SymbolKind::variable && all_private ? "private-layout-changed" : rule,
         (found + 1)->new_->name + " now comes before " + found->new_->name);
  }
}

} // namespace doxdiff
