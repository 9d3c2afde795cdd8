// What is to be read, with each option as a person would type it.
#include "bokgi/inputs.h"

#include <cstdint>
#include <filesystem>
#include <optional>

#include "app/python/core.h"
#include "bokgi/text.h"

namespace bokgi::python {
namespace {

using Texts = std::vector<std::string>;

template <typename Value>
Value Get(const py::dict& options, const char* key) {
  return options[key].cast<Value>();
}

// Nothing for None.
template <typename Parse>
auto Named(const py::dict& options, const char* key, Parse parse) {
  const auto text = Get<std::optional<std::string>>(options, key);
  return text ? std::optional(parse(*text)) : std::nullopt;
}

template <typename Parse>
auto AllNamed(const py::dict& options, const char* key, Parse parse) {
  std::vector<decltype(parse(""))> values;
  for (const std::string& text : Get<Texts>(options, key)) values.push_back(parse(text));
  return values;
}

IndexRange Range(const py::dict& options, const char* key, std::int64_t least) {
  return RangeNamed(Get<std::string>(options, key), least);
}

ReadOptions ReadOptionsIn(const py::dict& options) {
  return {.format = Get<std::string>(options, "format"),
          .encoding = Get<std::string>(options, "encoding"),
          .game = Named(options, "game", GameNamed),
          .rule = Named(options, "rule", RuleNamed),
          .size = Get<std::optional<int>>(options, "size"),
          .rows_from_top = Get<bool>(options, "rows_from_top"),
          .first_figure = Named(options, "first_figure", SideNamed)};
}

Selection SelectionIn(const py::dict& options) {
  return {.players = Get<Texts>(options, "player"),
          .opponents = Get<Texts>(options, "against"),
          .black = Get<std::string>(options, "black"),
          .white = Get<std::string>(options, "white"),
          .event = Get<std::string>(options, "event"),
          .since = Get<std::string>(options, "since"),
          .until = Get<std::string>(options, "until"),
          .results = AllNamed(options, "result", WinnerNamed),
          .length = Range(options, "length", 0),
          .is_valid = Get<std::optional<bool>>(options, "valid"),
          .calls = AllNamed(options, "call", CallNamed),
          .openings = Get<Texts>(options, "opening"),
          .unique = Get<bool>(options, "unique"),
          .drops_starts = Get<bool>(options, "drop_starts")};
}

// Moves, a file's name, or a record.
std::optional<Record> PositionIn(const py::object& position, const ReadOptions& read) {
  if (position.is_none()) return std::nullopt;
  return py::isinstance<Record>(position) ? position.cast<Record>()
                                          : PositionNamed(position.cast<std::string>(), read);
}

void SetOptions(Inputs& inputs, const py::dict& options) {
  inputs.read = ReadOptionsIn(options);
  inputs.index = Range(options, "index", 1);
  inputs.selection = SelectionIn(options);
  inputs.selection.position = PositionIn(options["position"], inputs.read);
  inputs.jobs = Get<int>(options, "jobs");
}

}  // namespace

void BindInputs(py::module_& module) {
  py::class_<Inputs>(module, "Inputs")
      .def(py::init<>())
      .def("add_path",
           [](Inputs& it, const std::filesystem::path& path) { it.paths.push_back(path); })
      .def("add_content",
           [](Inputs& it, const std::string& name, const py::bytes& bytes,
              const std::string& format) { it.contents.push_back({name, bytes, format}); })
      .def("set_options", SetOptions)
      .def("position",
           [](const Inputs& it, const std::string& text) { return PositionNamed(text, it.read); });
}

}  // namespace bokgi::python
