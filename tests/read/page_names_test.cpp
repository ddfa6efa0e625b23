#include "doxygen/page_names.hpp"

#include <doctest/doctest.h>

namespace doxdiff {

TEST_CASE("page names decode with CASE_SENSE_NAMES either way") {
  CHECK(decode_page_name("_scatter_nd_layer_8hpp") == "ScatterNdLayer.hpp");
  CHECK(decode_page_name("ScatterNdLayer_8hpp") == "ScatterNdLayer.hpp");
  CHECK(decode_page_name("a_2x_2my__u-2_8h") == "a/x/my_u-2.h");
  CHECK(decode_page_name("Gr_xC3_xB6_xC3_x9Fe_8hpp") == "Größe.hpp");
  CHECK(decode_page_name("_x86_8h") == "X86.h");
  CHECK(decode_page_name("_xC3_x86_8h") == "Æ.h");
  CHECK(decode_class_page("structv_1_1_vec_3_01bool_00_012_01_4") == "v::Vec< bool, 2 >");
}

TEST_CASE("encoding and decoding agree on every escape") {
  const std::string name = "Ab_:/<>*&|.!,x {}?^%()+=$\\@][#\"~';`-ö";
  for (const NameCase name_case : {NameCase::kept, NameCase::folded}) {
    CHECK(decode_page_name(encode_page_name(name, name_case)) == name);
  }
}

TEST_CASE("a link gives its page, whatever the folder, extension or project") {
  CHECK(parse_href("$d1/d73/a_8h.xhtml#a12").page == "a_8h");
  CHECK(parse_href("$d1/d73/a_8h.xhtml#a12").anchor == "a12");
  CHECK(parse_href("ext.tag$ext_8h.html.html").foreign);
  CHECK(parse_href("$a_8h_source.html").listing);
  CHECK(parse_href("$a_8h_source.html").page == "a_8h");
}

TEST_CASE("a class whose name ends in Source is no listing") {
  CHECK_FALSE(parse_href("$structns_1_1_data_source.html").listing);
  CHECK_FALSE(parse_href("$classdata__source.html").listing);
}

TEST_CASE("a graph's name gives its kind and root") {
  CHECK(parse_graph_name("a_8h__dep__incl")->kind == GraphKind::included_by);
  CHECK(parse_graph_name("a_8h__incl")->page == "a_8h");
  CHECK(parse_graph_name("classA_a0f_icgraph")->anchor == "a0f");
  CHECK(parse_graph_name("inherit_graph_12")->kind == GraphKind::hierarchy);
  CHECK_FALSE(parse_graph_name("a00042"));
}

} // namespace doxdiff
