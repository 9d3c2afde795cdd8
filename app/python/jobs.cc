// What is to be read, and the operations on it.
#include <pybind11/stl.h>
#include <pybind11/stl/filesystem.h>

#include <algorithm>
#include <filesystem>
#include <string>
#include <utility>
#include <vector>

#include "app/operations/call.h"
#include "app/python/core.h"

namespace bokgi::python {
namespace {

using operations::Settings;
using operations::Spelling;

// Returns each result that was wanted, and the problems that are a part of those.
py::tuple RunJob(const std::string& name, const Inputs& inputs, const Settings& settings,
                 const std::vector<std::string>& wanted, int jobs, const py::function& on_problem) {
  const auto all = operations::Operations();
  const auto operation = std::ranges::find(all, name, &operations::Operation::name);
  if (operation == all.end()) throw py::key_error(name);

  operations::JobCall call = {inputs,
                              settings,
                              wanted,
                              {CurrentLanguage(), IsLanguageChosen(), jobs},
                              Spelling::kSnakeCase};
  call.inputs.on_problem = [&](const Problem& problem) {
    WithGil([&] { on_problem(Problem(problem)); });
  };
  call.inputs.on_progress = CheckSignals;
  operations::JobAnswer answer;
  {
    const WithoutGil released;
    answer = RunCall(*operation, call);
  }
  py::dict results;
  for (const auto& [form, sink] : answer.results) results[py::str(form)] = py::bytes(sink.text());
  return py::make_tuple(results, std::move(answer.counted));
}

}  // namespace

void BindJobs(py::module_& module) {
  py::class_<Inputs>(module, "Inputs")
      .def(py::init<>())
      .def("add_path",
           [](Inputs& it, const std::filesystem::path& path) { it.paths.push_back(path); })
      .def("add_content",
           [](Inputs& it, const std::string& name, const py::bytes& bytes,
              const std::string& format) { it.contents.push_back({name, bytes, format}); })
      .def("with_settings", [](Inputs it, const Settings& settings, int jobs) {
        it.jobs = jobs;
        return InputsWith(std::move(it), settings, Spelling::kSnakeCase);
      });
  module.def("operations", [] { return OperationsAsJson(operations::Operations()); });
  module.def("input_options", operations::InputOptionsAsJson);
  module.def("run", RunJob);
}

}  // namespace bokgi::python
