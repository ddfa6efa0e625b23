#include <doxdiff/compare.hpp>

#include <iostream>

int main(int argc, char** argv) {
  if (argc != 3) {
    return 2;
  }
  const doxdiff::ChangeSet result = compare(doxdiff::load(argv[1]), doxdiff::load(argv[2]));
  for (const doxdiff::Change& change : result.changes) {
    if (change.confirmed && change.rule == "header-added") {
      std::cout << change.name << "\n";
    }
  }
}
