// bokgi._core, which the package's Python wraps. bokgi/_core.pyi lists what it has.
#pragma once

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>
#include <pybind11/stl/filesystem.h>

#include <string>
#include <utility>
#include <vector>

#include "bokgi/inputs.h"

namespace bokgi::python {

namespace py = pybind11;

// Of messages, reports and pictures.
Language CurrentLanguage();

// As pybind11's gil_scoped_release, but a daemon thread that outlives the interpreter only stops.
class WithoutGil {
 public:
  WithoutGil();
  WithoutGil(const WithoutGil&) = delete;
  WithoutGil& operator=(const WithoutGil&) = delete;
  ~WithoutGil();
};

// For a call that runs WithoutGil. Throws what a signal's handler raises, as Ctrl-C's does.
bool CheckSignals(const Progress& progress);

// Runs `work` on the inputs without the GIL. Returns its result and the problems that it met.
template <typename Work>
auto Reading(Inputs inputs, Work work) {
  std::vector<Problem> problems;
  inputs.on_problem = [&](const Problem& problem) { problems.push_back(problem); };
  inputs.on_progress = CheckSignals;
  const WithoutGil released;
  auto result = work(inputs);
  return std::pair(std::move(result), std::move(problems));
}

// Each is in the file of its name.
void BindRecords(py::module_& module);
void BindInputs(py::module_& module);
void BindStreams(py::module_& module);
void BindReports(py::module_& module);

}  // namespace bokgi::python
